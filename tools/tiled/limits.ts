// Limits on a map. They are far above real use, and refuse a damaged file before it fills the memory.

/** Over all tile layers, at four bytes each. */
export const MAX_CELLS: number = 2 ** 25;
export const MAX_NESTING = 100;
