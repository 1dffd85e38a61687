export type Point = readonly [x: number, y: number];
/** Says whether a position is inside a shape. Pixels are tested at their centres. */
export type Shape = (x: number, y: number) => boolean;

export function oval(cx: number, cy: number, rx: number, ry = rx): Shape {
  return (x, y) => ((x - cx) / rx) ** 2 + ((y - cy) / ry) ** 2 <= 1;
}

export function box(left: number, top: number, width: number, height: number): Shape {
  return (x, y) => x >= left && x < left + width && y >= top && y < top + height;
}

export function hoop(cx: number, cy: number, rx: number, ry: number, thickness: number): Shape {
  return without(oval(cx, cy, rx, ry), oval(cx, cy, rx - thickness, ry - thickness));
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y));
}

export function within(shape: Shape, clip: Shape): Shape {
  return (x, y) => clip(x, y) && shape(x, y);
}

export function without(shape: Shape, hole: Shape): Shape {
  return (x, y) => shape(x, y) && !hole(x, y);
}

function pairs(flat: readonly number[]): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, i) => [flat[i * 2]!, flat[i * 2 + 1]!]);
}

/** Corners are given as x, y, x, y, … */
export function polygon(...flat: number[]): Shape {
  const corners = pairs(flat);
  return (x, y) => {
    let inside = false;
    let [px, py] = corners.at(-1)!;
    for (const [qx, qy] of corners) {
      if (py > y !== qy > y && x < px + ((y - py) / (qy - py)) * (qx - px)) inside = !inside;
      [px, py] = [qx, qy];
    }
    return inside;
  };
}

/** The point at `t` (0 to 1) of a Bézier curve whose control points are x, y, x, y, … */
export function along(flat: readonly number[], t: number): Point {
  if (flat.length === 2) return [flat[0]!, flat[1]!];
  return along(
    flat.slice(2).map((next, i) => flat[i]! + (next - flat[i]!) * t),
    t,
  );
}

/** A round brush drawn along a Bézier curve, its radius going from `from` to `to`. */
export function limb(from: number, to: number, ...flat: number[]): Shape {
  const steps = 64;
  return union(
    ...Array.from({ length: steps + 1 }, (_, i) =>
      oval(...along(flat, i / steps), from + ((to - from) * i) / steps),
    ),
  );
}

export function star(cx: number, cy: number, outer: number, inner: number, points: number, turn = 0): Shape {
  return polygon(
    ...Array.from({ length: points * 2 }, (_, i) => {
      const angle = turn + (i * Math.PI) / points;
      const radius = i % 2 ? inner : outer;
      return [cx + Math.sin(angle) * radius, cy - Math.cos(angle) * radius];
    }).flat(),
  );
}

/** Moves a shape drawn around the origin. Turning the shape, not its pixels, keeps edges clean. */
export function placed(shape: Shape, cx: number, cy: number, scale = 1, angle = 0): Shape {
  const cos = Math.cos(angle) / scale;
  const sin = Math.sin(angle) / scale;
  return (x, y) => shape((x - cx) * cos + (y - cy) * sin, (y - cy) * cos - (x - cx) * sin);
}
