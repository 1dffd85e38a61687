// A word of a command is only text. The schema of the field that it fills says what value it stands for.

import { type $ZodType, safeParse } from 'zod/v4/core';
import { acceptedValues, definitionOf } from '../../../runtime/stages/zod-internals.ts';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const CONSTANTS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
]);

/** The schema inside any `optional`, `default`, `lazy` or the like, or at the start of a pipe. */
function innermost(schema: $ZodType): $ZodType {
  const { type, innerType, getter, in: input } = definitionOf(schema);
  const inner = type === 'lazy' ? (getter as () => $ZodType)() : (innerType ?? input);
  return inner ? innermost(inner as $ZodType) : schema;
}

function accepts(schema: $ZodType, value: unknown): boolean {
  try {
    return safeParse(schema, value, { jitless: true }).success;
  } catch {
    // An author's refinement threw. Checking the stage reports that.
    return false;
  }
}

export function isRequired(schema: $ZodType): boolean {
  return !accepts(schema, undefined);
}

/** `text` is what `ref.text()` makes, and a `constant` can have only one value. */
export function kindOfField(schema: $ZodType): 'boolean' | 'string' | 'text' | 'list' | 'constant' | 'other' {
  const inner = innermost(schema);
  const { type, options } = definitionOf(inner);
  if (type === 'boolean' || type === 'string') return type;
  if (type === 'array' || type === 'tuple') return 'list';
  if (type === 'literal' && [...acceptedValues(inner)!].length === 1) return 'constant';
  const branches = type === 'union' ? (options as $ZodType[]).map((each) => definitionOf(each).type) : [];
  return branches.join() === 'string,record' ? 'text' : 'other';
}

/** The words that a field takes, if it takes only certain ones. */
export function optionsOfField(schema: $ZodType): string[] {
  const inner = innermost(schema);
  return definitionOf(inner).type === 'enum' ? [...acceptedValues(inner)!].map(String) : [];
}

/** What a command's first field is when no word fills it: `<<heal>>` is true, and `<<music>>` is null. */
export function valueOfNoWord(schema: $ZodType): unknown {
  const inner = innermost(schema);
  if (kindOfField(schema) === 'constant') return [...acceptedValues(inner)!][0];
  // The field cannot be left out even if it has a default, because it is what names the step.
  const fallback = isRequired(schema) ? undefined : definitionOf(schema).defaultValue;
  return fallback ?? [null, true].find((value) => accepts(schema, value));
}

/** A word that the schema has no use for stays text, for the check of the stage to refuse. */
export function valueOfWord(word: string, schema: $ZodType, isQuoted: boolean): unknown {
  if (word === 'null' && !isQuoted && accepts(schema, null)) return null;
  const inner = innermost(schema);
  const { type, element, items, options } = definitionOf(inner);
  if (type === 'string') return word;
  if (type === 'enum' || type === 'literal')
    return [...acceptedValues(inner)!].find((value) => String(value) === word) ?? word;
  if (type === 'array' || type === 'tuple') {
    return (word === '' ? [] : word.split(',')).map((text, i) => {
      const itemSchema = (element ?? (items as $ZodType[])[i]) as $ZodType | undefined;
      return itemSchema ? valueOfWord(text.trim(), itemSchema, false) : text;
    });
  }
  if (isQuoted && accepts(inner, word)) return word;
  if (type === 'union') {
    const fitting = (options as $ZodType[])
      .map((option) => valueOfWord(word, option, isQuoted))
      .filter((value) => accepts(inner, value));
    // Text that is `5` must not become a list of one, just because a list would fit too.
    const single = fitting.find((value) => typeof value === 'number' || typeof value === 'boolean');
    return single ?? (fitting.includes(word) ? word : (fitting[0] ?? word));
  }
  return NUMBER.test(word) ? Number(word) : (CONSTANTS.get(word) ?? word);
}
