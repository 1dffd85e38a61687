import { palette } from '../../../screens/_shared/palette.ts';
import type { Ramp } from './colour.ts';
import { box, oval, type Shape } from './shapes.ts';

/** A flat colour, a ramp to shade with, or a colour for each pixel. */
export type Paint = number | Ramp | ((x: number, y: number) => number);
/** Pictures by file name, without the extension. */
export type Gallery = Record<string, Picture>;

/** A grid of pixels that is painted without anti-aliasing and lit from the top left. */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray;
  /** Whether dots and stamps that leave one edge come back at the other, for tiles. */
  readonly wrap: 'none' | 'x' | 'both';

  constructor(width: number, height: number, wrap: Picture['wrap'] = 'none') {
    this.width = width;
    this.height = height;
    this.wrap = wrap;
    this.rgba = new Uint8ClampedArray(width * height * 4);
  }

  #offset(x: number, y: number): number {
    let [column, row] = [Math.floor(x), Math.floor(y)];
    if (this.wrap !== 'none') column = ((column % this.width) + this.width) % this.width;
    if (this.wrap === 'both') row = ((row % this.height) + this.height) % this.height;
    if (column < 0 || row < 0 || column >= this.width || row >= this.height) return -1;
    return (row * this.width + column) * 4;
  }

  alpha(x: number, y: number): number {
    const at = this.#offset(x, y);
    return at < 0 ? 0 : this.rgba[at + 3]!;
  }

  colour(x: number, y: number): number {
    const at = this.#offset(x, y);
    return at < 0 ? 0 : (this.rgba[at]! << 16) | (this.rgba[at + 1]! << 8) | this.rgba[at + 2]!;
  }

  has(x: number, y: number): boolean {
    return this.alpha(x, y) > 0;
  }

  dot(x: number, y: number, colour: number, alpha = 255): this {
    const at = this.#offset(x, y);
    if (at >= 0) this.rgba.set([colour >> 16, (colour >> 8) & 255, colour & 255, alpha], at);
    return this;
  }

  each(visit: (x: number, y: number) => void): this {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) visit(x, y);
    return this;
  }

  dash(x: number, y: number, length: number, colour: number, alpha = 255): this {
    for (let i = 0; i < length; i++) this.dot(x + i, y, colour, alpha);
    return this;
  }

  /** A ramp bevels the shape: a lit top left edge and a shadow `depth` pixels deep opposite. */
  fill(shape: Shape, paint: Paint, depth = 1): this {
    return this.each((x, y) => {
      const inside = (dx: number, dy: number): boolean => shape(x + 0.5 + dx, y + 0.5 + dy);
      if (!inside(0, 0)) return;
      if (typeof paint === 'number') this.dot(x, y, paint);
      else if (typeof paint === 'function') this.dot(x, y, paint(x, y));
      else if (!inside(0, -Math.ceil(depth / 2))) this.dot(x, y, paint[2]);
      else if (!inside(0, depth) || !inside(depth, 0)) this.dot(x, y, paint[0]);
      else this.dot(x, y, inside(-1, 0) ? paint[1] : paint[2]);
    });
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint): this {
    return this.fill(box(x, y, width, height), paint);
  }

  /** An ellipse shaded as a solid; `shape` lets another outline borrow that shading. */
  ball(cx: number, cy: number, rx: number, ry: number, ramp: Ramp, shape = oval(cx, cy, rx, ry)): this {
    return this.fill(shape, (x, y) => {
      const u = (x + 0.5 - cx) / rx;
      const v = (y + 0.5 - cy) / ry;
      const dither = rx > 14 ? ((x + y) % 2) * 0.07 : 0;
      if (Math.hypot(u + 0.36, v + 0.48) + dither < 0.38) return ramp[2];
      return Math.hypot(u + 0.2, v + 0.28) + dither < 0.98 ? ramp[1] : ramp[0];
    });
  }

  /** Paints ASCII rows separated by spaces. Letters missing from `key` stay as they are. */
  patch(left: number, top: number, rows: string, key: Record<string, number>): this {
    rows
      .trim()
      .split(/\s+/)
      .forEach((row, y) => {
        row.split('').forEach((letter, x) => {
          const colour = key[letter];
          if (colour !== undefined) this.dot(left + x, top + y, colour);
        });
      });
    return this;
  }

  outline(colour: number = palette.ink): this {
    const edge: [number, number][] = [];
    this.each((x, y) => {
      const touches = this.has(x - 1, y) || this.has(x + 1, y) || this.has(x, y - 1) || this.has(x, y + 1);
      if (touches && !this.has(x, y)) edge.push([x, y]);
    });
    for (const [x, y] of edge) this.dot(x, y, colour);
    return this;
  }

  /** Copies another picture's visible pixels, through `recolour` if given. */
  stamp(other: Picture, left = 0, top = 0, recolour?: (colour: number) => number): this {
    other.each((x, y) => {
      if (!other.has(x, y)) return;
      const colour = other.colour(x, y);
      this.dot(left + x, top + y, recolour ? recolour(colour) : colour, other.alpha(x, y));
    });
    return this;
  }

  /** Draws on a layer with its own outline, which separates it from what lies beneath. */
  part(draw: (layer: Picture) => void, edge: number = palette.ink): this {
    const layer = new Picture(this.width, this.height);
    draw(layer);
    return this.stamp(layer.outline(edge));
  }
}

/** Lays equal cells side by side. `sway` runs 0, 1, 0, -1 over four frames, for looping motion. */
export function strip(
  width: number,
  height: number,
  frames: number,
  draw: (cell: Picture, frame: number, sway: number) => void,
  wrap: Picture['wrap'] = 'none',
): Picture {
  const sheet = new Picture(width * frames, height);
  for (let frame = 0; frame < frames; frame++) {
    const cell = new Picture(width, height, wrap);
    draw(cell, frame, [0, 1, 0, -1][frame % 4]!);
    sheet.stamp(cell, frame * width);
  }
  return sheet;
}
