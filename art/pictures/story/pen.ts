import type { Ramp } from '../paint/colour.ts';
import type { Paint, Picture } from '../paint/picture.ts';
import { oval, placed, type Shape } from '../paint/shapes.ts';

export interface Pen {
  /** An outlined shape. */
  readonly piece: (shape: Shape, paint: Paint, edge?: number) => void;
  /** An outlined ellipse, shaded as a solid. */
  readonly solid: (x: number, y: number, rx: number, ry: number, ramp: Ramp, shape?: Shape) => void;
  /** A shape without an outline. */
  readonly mark: (shape: Shape, paint: Paint) => void;
}

/** Draws around an origin at any scale, so that one design serves both the field and a battle. */
export function pen(p: Picture, cx: number, cy: number, scale: number): Pen {
  const at = (shape: Shape): Shape => placed(shape, cx, cy, scale);
  return {
    piece: (shape, paint, edge) => p.part((q) => q.fill(at(shape), paint, scale < 0.7 ? 1 : 2), edge),
    solid: (x, y, rx, ry, ramp, shape = oval(x, y, rx, ry)) =>
      p.part((q) => q.ball(cx + x * scale, cy + y * scale, rx * scale, ry * scale, ramp, at(shape))),
    mark: (shape, paint) => p.fill(at(shape), paint),
  };
}

/** Adds a shape's reflection about the origin. */
export function paired(shape: Shape): Shape {
  return (x, y) => shape(Math.abs(x), y);
}
