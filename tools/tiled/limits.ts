// Limits on a map. They are far above real use, and refuse a damaged file before it fills the memory.

/** Over all tile layers, at four bytes each. */
export const MAX_CELLS: number = 2 ** 25;
export const MAX_NESTING = 100;
/** The largest texture that every WebGL2 device in use takes. A larger image is cut up. */
export const MAX_IMAGE_SIDE = 4096;
