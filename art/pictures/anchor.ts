import { ramps } from './paint/colour.ts';
import { type Picture } from './paint/picture.ts';
import { along, box, hoop, limb, oval, placed, polygon, union, type Shape } from './paint/shapes.ts';

/** An anchor about 18 units long around the origin, its crown pointing right. */
export const anchorShape: Shape = union(
  hoop(-6, 0, 3, 3, 1.7),
  box(-4, -1, 11, 2),
  limb(1, 1, -2, -4, -2, 4),
  limb(1.2, 1.2, 3.5, -6.5, 8.6, -3.5, 8.6, 3.5, 3.5, 6.5),
  polygon(0, -8.4, 6.5, -7.6, 3, -3.2),
  polygon(0, 8.4, 6.5, 7.6, 3, 3.2),
  polygon(6, -3, 9.4, 0, 6, 3),
);

/** Links along a Bézier curve, face-on and edge-on by turns. */
export function chain(p: Picture, curve: number[], links: number, size: number): void {
  const link = (i: number, shape: Shape): void => {
    const [x, y] = along(curve, i / links);
    const [nx, ny] = along(curve, i / links + 0.01);
    p.part((q) => q.fill(placed(shape, x, y, size, Math.atan2(ny - y, nx - x)), ramps.steel));
  };
  for (let i = 0; i <= links; i += 2) link(i, hoop(0, 0, 4, 2.8, 1.5));
  for (let i = 1; i <= links; i += 2) link(i, oval(0, 0, 3.4, 1));
}
