/** A quarter of a tile: full, notched at its tip, edged at the tile's end (top or bottom) or side, or rounded. */
export type Corner = 'f' | 'n' | 'e' | 's' | 'r';
/** The outline of a terrain in one tile: its top left, top right, bottom left and bottom right quarters. */
export type Shape = `${Corner}${Corner}${Corner}${Corner}`;

export function isShape(text: string): text is Shape {
  return /^[fnesr]{4}$/.test(text);
}

/** How many pixels inside its terrain's edge a pixel of a tile lies. An edge that is not `square` is wavy. */
export function depthAt(shape: Shape, square: boolean, x: number, y: number): number {
  const [radius, wobble] = square ? [0, 0] : [16, 1];
  const [u, v] = [Math.min(x + 0.5, 31.5 - x), Math.min(y + 0.5, 31.5 - y)];
  const corner = shape[(x < 16 ? 0 : 1) + (y < 16 ? 0 : 2)];
  const wave = wobble * (Math.sin((x * Math.PI) / 8) + Math.cos((y * Math.PI) / 8)) * 0.7;
  if (corner === 'f') return 32;
  if (corner === 'n') return Math.hypot(u, v) + wave;
  if (corner !== 'r') return (corner === 'e' ? v : u) + wave;
  return (u < radius && v < radius ? radius - Math.hypot(radius - u, radius - v) : Math.min(u, v)) + wave;
}
