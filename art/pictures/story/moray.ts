import { palette as c } from '../../../screens/_shared/palette.ts';
import { type Ramp, ramps } from '../paint/colour.ts';
import type { Picture } from '../paint/picture.ts';
import { along, hoop, limb, oval, polygon, star, union, within } from '../paint/shapes.ts';
import { pen } from './pen.ts';

const HIDE: Ramp = [c.pine, c.green, c.lime];
const FIN: Ramp = [c.wine, c.coral, c.peach];

export function morayHead(p: Picture, x: number, y: number, scale: number, gape: number): void {
  const { piece, solid, mark } = pen(p, x, y, scale);
  piece(
    within(star(-3, 0, 33, 25, 11, gape / 40), (u, v) => u + v < 0),
    FIN,
  );
  if (scale > 0.7 && scale < 1) piece(limb(17, 17, -5, 8, -14, 28, -8, 50), HIDE);
  piece(polygon(0, 2, 38, 4, 32, 22 + gape, 0, 18), c.wine);
  mark(oval(16, 17 + gape / 2, 11, 4), c.coral);
  for (const u of [20, 26, 32])
    piece(polygon(u - 2, 22 + gape, u, 14 + gape, u + 2, 22 + gape), c.white, c.wine);
  piece(limb(9, 3.6, -4, 14, 12, 27 + gape, 35, 23 + gape), [c.green, c.lime, c.sand]);
  for (const u of [14, 21, 28, 35])
    piece(polygon(u - 2.4, 4, u, u > 30 ? 15 : 12, u + 2.4, 4), c.white, c.wine);
  solid(8, -2, 36, 22, HIDE, union(oval(-3, 0, 19, 20), limb(13, 6, 6, -7, 24, -5, 36, 0)));
  mark(union(oval(-13, -5, 2.4), oval(-8, -12, 2), oval(-16, 2, 1.5), oval(24, -7, 1.6)), c.lemon);
  mark(
    union(oval(36, -2, 1.4), limb(0.8, 0.8, 14, 6, 7, 8, 4, 3), limb(0.7, 0.7, 4, 0, 9, 2, 14, -0.5)),
    c.pine,
  );
  solid(9, -7, 6.4, 5.6, ramps.gold);
  mark(oval(10.5, -7, 1.8, 4.4), c.ink);
  mark(oval(7, -8, 1.4), c.white);
  piece(limb(1.8, 1.2, 1, -14, 9, -14, 17, -9.5), c.pine);
  piece(hoop(-9, 14, 4.6, 5.4, 2), ramps.gold);
  piece(star(-5, -20, 8, 3.6, 5, 0.3), ramps.shell);
  for (const [u, v] of [
    [5, -21],
    [11, -20],
    [-15, -16],
  ] as const)
    solid(u, v, 2.4, 2.4, ramps.steel);
}

/** Fills a square of 160 pixels times `scale`. */
export function moray(p: Picture, frame: number, scale: number): void {
  const { piece, solid, mark } = pen(p, 0, 0, scale);
  const tail = [112, 140, 156, 140, 122, 104, 144 + frame * 3, 84];
  const neck = [66, 134, 128, 112, 0, 98, 74, 48 + frame * 2];
  piece(limb(13, 6, ...tail), FIN);
  piece(limb(10, 2, ...tail), HIDE);
  piece(limb(15, 15, 24, 138, 22, 100, 64, 116), FIN);
  piece(limb(12, 12, 25, 140, 24, 104, 64, 119), HIDE);
  piece(limb(19, 19, ...neck.map((value, i) => (i % 2 ? value : value - 5))), FIN);
  const body = limb(19, 16, ...neck);
  p.part((q) => {
    const layer = pen(q, 0, 0, scale);
    layer.mark(body, (x, y) => {
      const [u, v] = [x / scale, y / scale];
      if (!body(u + 9, v)) return Math.floor(v / 3) % 3 ? c.sand : c.tan;
      if (!body(u + 14, v + ((x + y) % 2) * 2)) return c.pine;
      return body(u - 3, v - 2) ? c.green : c.lime;
    });
  });
  for (let i = 1; i < 12; i++) {
    const [x, y] = along(neck, i / 12);
    mark(oval(x - 3 - (i % 2) * 7, y, 2.4, 1.8), i % 3 ? c.pine : c.lemon);
  }
  solid(72, 142, 58, 17, HIDE, limb(12, 11, 26, 140, 60, 150, 116, 143));
  for (let i = 0; i < 9; i++) mark(oval(27 + i * 11, 140 + (i % 2) * 6, 2.6, 1.8), i % 2 ? c.lemon : c.pine);
  morayHead(p, 80 * scale, (44 + frame * 2) * scale, 1.25 * scale, frame * 3);
}
