// docs/yarn.md states these. The limit on a file's size is that of a stage.

export const MAX_LINE_CHARACTERS: number = 20_000;
/** Of options, `<<if>>` and `<<once>>` inside one another. */
export const MAX_BLOCK_DEPTH: number = 100;
/** Each bracket, call and operator is a level, so `1 + 2 + 3` has two. */
export const MAX_EXPRESSION_DEPTH: number = 100;
/** The values and operators in a smart variable, with those of the smart variables that it reads. */
export const MAX_SMART_TERMS: number = 2000;
/** Later faults mostly follow from the first ones. */
export const MAX_FAULTS: number = 100;
