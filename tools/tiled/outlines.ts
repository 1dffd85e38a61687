// The shapes drawn in Tiled's Collision Editor, each as a closed outline of straight lines.

import type { Point } from '../../runtime/math/numbers.ts';
import { cos, sin } from '../../runtime/math/trigonometry.ts';
import type { Entry } from './entry.ts';

/** Degrees from one point to the next around a curve. */
const CURVE_STEP = 22.5;

/** A rectangle whose corners are quarters of an ellipse. */
function rounded(width: number, height: number, radiusX: number, radiusY: number): Point[] {
  return [0, 90, 180, 270].flatMap((start) =>
    Array.from({ length: radiusX > 0 ? 1 + 90 / CURVE_STEP : 1 }, (_, i) => ({
      x: (start === 0 || start === 270 ? width - radiusX : radiusX) + radiusX * cos(start + i * CURVE_STEP),
      y: (start < 180 ? height - radiusY : radiusY) + radiusY * sin(start + i * CURVE_STEP),
    })),
  );
}

function pointsOf(shape: Entry): Point[] {
  const listed = (key: string): Point[] =>
    shape.list(key).map((point) => ({ x: point.number('x'), y: point.number('y') }));
  if (shape.has('polygon')) return listed('polygon');
  // A line goes out and comes back, so that it stops a box from both sides.
  if (shape.has('polyline')) return [...listed('polyline'), ...listed('polyline').slice(1, -1).toReversed()];
  const [width, height] = [shape.number('width', 0), shape.number('height', 0)];
  if (shape.has('text') || (width === 0 && height === 0)) return [];
  if (shape.bool('ellipse')) return rounded(width, height, width / 2, height / 2);
  const radius = shape.bool('capsule') ? Math.min(width, height) / 2 : 0;
  return rounded(width, height, radius, radius);
}

/** From the tile's top left corner. Points and text have no outline. */
export function outlinesOf(tile: Entry | undefined): Point[][] {
  return (tile?.child('objectgroup')?.list('objects') ?? []).flatMap((shape) => {
    const rotation = shape.number('rotation', 0);
    const [cosine, sine] = rotation ? [cos(rotation), sin(rotation)] : [1, 0];
    // Rounded, so that the side of a turned rectangle is exactly level.
    const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;
    const outline = pointsOf(shape).map(({ x, y }) => ({
      x: tidy(shape.number('x', 0) + x * cosine - y * sine),
      y: tidy(shape.number('y', 0) + x * sine + y * cosine),
    }));
    return outline.length > 1 ? [outline] : [];
  });
}

/** Whether one of these outlines goes through all four corners of a tile of this size, to within a pixel. */
export function fillsTile(outlines: readonly Point[][], width: number, height: number): boolean {
  const corners = rounded(width, height, 0, 0);
  const isNear = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) < 1 && Math.abs(a.y - b.y) < 1;
  return outlines.some((outline) =>
    corners.every((corner) => outline.some((point) => isNear(point, corner))),
  );
}
