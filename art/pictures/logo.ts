import { palette as c } from '../../screens/_shared/palette.ts';
import { anchorShape, chain } from './anchor.ts';
import { banded, ramps } from './paint/colour.ts';
import { Picture } from './paint/picture.ts';
import { box, limb, oval, placed, polygon, union, within, without, type Shape } from './paint/shapes.ts';

/** Slab letters on a grid 40 units high. */
const letters: Record<string, { width: number; shape: Shape }> = {
  A: {
    width: 38,
    shape: without(
      union(polygon(12, 0, 26, 0, 36, 40, 2, 40), box(0, 34, 38, 6), box(8, 0, 12, 5)),
      union(polygon(19, 11, 22.5, 23, 15.5, 23), polygon(14, 30, 24, 30, 22, 41, 16, 41)),
    ),
  },
  N: {
    width: 37,
    shape: union(
      box(2, 0, 10, 40),
      box(25, 0, 10, 40),
      polygon(2, 0, 14, 0, 35, 40, 23, 40),
      box(0, 0, 10, 6),
      box(0, 34, 15, 6),
      box(22, 0, 15, 6),
    ),
  },
  C: {
    width: 33,
    shape: union(
      without(oval(18, 20, 18, 20.5), union(oval(19, 20, 7, 11.5), box(20, 15, 20, 11), box(33, 0, 9, 40))),
      box(26, 1, 7, 14),
    ),
  },
  H: {
    width: 37,
    shape: union(
      box(2, 0, 11, 40),
      box(24, 0, 11, 40),
      box(2, 16, 30, 8),
      ...[0, 22].flatMap((x) => [box(x, 0, 15, 6), box(x, 34, 15, 6)]),
    ),
  },
  O: { width: 36, shape: without(oval(18, 20, 18, 20.5), oval(18, 20, 6.5, 11.5)) },
  R: {
    width: 36,
    shape: without(
      union(
        box(2, 0, 11, 40),
        box(0, 0, 20, 6),
        oval(20, 12, 14, 12),
        polygon(13, 20, 27, 20, 36, 40, 23, 40),
        box(0, 34, 16, 6),
      ),
      within(oval(16, 12.5, 7, 5), box(13, 0, 20, 40)),
    ),
  },
  S: {
    width: 31,
    shape: union(
      limb(4.6, 5.4, 25, 7, 6, -2, -3, 15, 15, 20),
      limb(5.4, 4.6, 15, 20, 34, 25, 24, 42, 5, 33),
      box(23, 1, 7, 12),
      box(0, 27, 7, 12),
    ),
  },
  W: {
    width: 52,
    shape: union(
      polygon(
        1,
        0,
        13,
        0,
        18,
        22,
        22,
        4,
        30,
        4,
        34,
        22,
        39,
        0,
        51,
        0,
        41,
        40,
        30,
        40,
        26,
        25,
        22,
        40,
        11,
        40,
      ),
      box(0, 0, 16, 6),
      box(36, 0, 16, 6),
    ),
  },
  Y: {
    width: 38,
    shape: union(
      polygon(1, 0, 13, 0, 19, 14, 25, 0, 37, 0, 25, 24, 25, 40, 13, 40, 13, 24),
      box(0, 0, 16, 6),
      box(22, 0, 16, 6),
      box(9, 34, 20, 6),
    ),
  },
};

function word(p: Picture, text: string, left: number, top: number, face: number[], side: number): void {
  const layer = new Picture(p.width, p.height);
  let pen = left;
  for (const [i, letter] of text.split('').entries()) {
    const { width, shape } = letters[letter]!;
    const line = top + Math.round(((i - (text.length - 1) / 2) / 3) ** 2 * 4);
    const front = placed(shape, pen, line);
    layer.part((q) => {
      for (let drop = 4; drop > 0; drop--) q.fill(placed(shape, pen + (drop >> 1), line + drop), side);
      q.fill(front, (x, y) =>
        front(x - 0.5, y + 0.5) && front(x + 0.5, y - 1.5) ? banded(face, (y - line) / 40, x, y, 2) : c.white,
      );
    });
    pen += width + 4;
  }
  p.stamp(layer.outline());
}

export function logo(): Picture {
  const p = new Picture(400, 110);
  chain(p, [52, 19, 100, 30, 50, 100, 150, 90], 14, 1.7);
  chain(p, [290, 90, 350, 108, 400, 96, 386, 36], 16, 1.7);
  p.part((q) => q.fill(placed(anchorShape, 45, 52, 4.2, Math.PI / 2 + 0.2), ramps.steel, 3).outline());
  word(p, 'ANCHORS', 90, 5, [c.lemon, c.gold, c.orange], c.wine);
  word(p, 'AWAY', 136, 58, [c.white, c.foam, c.shallow], c.deep);
  return p;
}
