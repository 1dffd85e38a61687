import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, type Ramp, ramps } from '../pictures/paint/colour.ts';
import { type Gallery, type Picture, strip } from '../pictures/paint/picture.ts';
import { box, limb, oval, polygon, star, union, within } from '../pictures/paint/shapes.ts';
import { paired, type Pen, pen } from '../pictures/story/pen.ts';
import { backcloth } from '../pictures/story/portraits.ts';

/** Drawn with the feet at the origin. `bob` is 0 or 1. */
type Design = (tools: Pen, bob: number) => void;

const SNOW: Ramp = [c.sky, c.foam, c.white];
const SCALES: Ramp = [c.pine, c.teal, c.shallow];

function eyes({ mark }: Pen, x: number, y: number): void {
  mark(paired(oval(x, y, 2.2, 3)), c.ink);
  mark(union(box(x - 1, y - 2, 1.4, 1.4), box(-x - 1, y - 2, 1.4, 1.4)), c.white);
}

const snowpuff: Design = (tools, bob) => {
  const { piece, solid, mark } = tools;
  piece(paired(oval(9, -3.5, 6, 2.6)), ramps.shell);
  piece(paired(polygon(6, -36 + bob, 16, -52 + bob, 17, -32 + bob)), ramps.ice);
  solid(
    0,
    -22 + bob,
    23,
    20,
    SNOW,
    union(star(0, -22 + bob, 22, 18, 14, bob * 0.2), oval(0, -22 + bob, 20, 18)),
  );
  eyes(tools, 7, -23 + bob);
  mark(paired(limb(0.9, 0.9, 3, -27 + bob, 11, -30 + bob)), c.sea);
  mark(paired(oval(13, -17 + bob, 3, 1.8)), c.peach);
  mark(oval(0, -15 + bob, 3, 2 + bob), c.wine);
};

const toadstool: Design = (tools, bob) => {
  const { piece, solid, mark } = tools;
  piece(paired(oval(8, -3.5, 6, 2.6)), ramps.wood);
  piece(paired(limb(2.4, 2, 10, -18, 19, -16 - bob * 4)), ramps.sand);
  solid(0, -19, 13, 16, ramps.sand);
  eyes(tools, 5.5, -20);
  mark(limb(0.8, 0.8, -4, -11, 0, -15, 4, -11), c.bark);
  solid(0, -38 + bob, 27, 18, ramps.violet, within(oval(0, -31 + bob, 27, 23), box(-30, -60, 60, 33 + bob)));
  mark(
    union(
      oval(-13, -39 + bob, 5, 4),
      oval(4, -46 + bob, 5, 3.4),
      oval(16, -35 + bob, 4, 3.4),
      oval(0, -33 + bob, 3, 2),
    ),
    c.lime,
  );
};

const dragon: Design = ({ piece, solid, mark }, bob) => {
  const y = -78 + bob * 2;
  piece(
    paired(polygon(20, -52, 40, -88 - bob * 3, 60, -66, 58, -42, 48, -50, 42, -36, 34, -42)),
    ramps.lilac,
  );
  piece(paired(limb(2.6, 1.6, 20, -52, 36, -104 - bob * 3, 60, -66)), SCALES);
  piece(limb(10, 2, -20, -13, -58, 0, -55, -32 - bob * 2), SCALES);
  solid(0, -33, 33, 30, SCALES);
  mark(oval(0, -27, 20, 22), (_, v) => (v % 7 ? c.sand : c.tan));
  for (const side of [-1, 1]) solid(side * 24, -9, 13, 7, SCALES);
  mark(paired(union(oval(18, -5, 2), oval(24, -4.5, 2), oval(30, -5, 2))), c.white);
  piece(polygon(10, -54, 24, -54, 29, -24, 16, -22), (_, v) => (v % 8 < 4 ? c.red : c.white));
  piece(oval(0, -55, 26, 8), (u) => (u % 10 < 5 ? c.red : c.white));
  piece(paired(limb(5.5, 4.5, 29, -44, 28, -34, 17, -35)), SCALES);
  piece(paired(limb(5, 1.4, 14, y - 14, 24, y - 20, 22, y - 32)), ramps.sand);
  piece(paired(polygon(20, y - 8, 36, y - 6, 24, y + 6)), SCALES);
  solid(0, y, 25, 21, SCALES);
  piece(paired(oval(11, y - 4, 6, 6.5)), c.white);
  mark(paired(oval(10, y - 2, 3, 3.6)), c.ink);
  mark(paired(within(oval(11, y - 4, 6.4, 7), (u, v) => v < y - 7 + (u - 11) * 0.35)), c.pine);
  solid(0, y + 11, 18, 10, [c.teal, mix(c.teal, c.shallow, 0.6), c.foam]);
  solid(0, y + 6, 9, 5.5, ramps.red);
  mark(paired(oval(4, y + 7, 1.6)), c.wine);
  mark(limb(0.9, 0.9, -9, y + 17, 0, y + 13, 9, y + 17), c.ink);
  piece(limb(1.2, 2.4, 5, y + 10, 5, y + 14 + bob * 3), ramps.ice, c.sea);
};

const hen: Design = ({ piece, solid, mark }, bob) => {
  mark(paired(box(2, -4, 1.2, 4)), c.orange);
  solid(0, -10, 9, 7, ramps.white, union(oval(0, -10, 9, 6.5), polygon(-12, -19, -3, -13, -8, -7)));
  piece(oval(6 + bob * 2, -23 + bob * 7, 2.6, 2), c.red);
  piece(polygon(9 + bob * 2, -20 + bob * 7, 13 + bob * 2, -18 + bob * 7, 9 + bob * 2, -16 + bob * 7), c.gold);
  piece(oval(6 + bob * 2, -18 + bob * 7, 4), ramps.white);
  mark(box(7 + bob * 2, -19 + bob * 7, 1, 2), c.ink);
};

const basket: Design = ({ piece, mark }, isOpen) => {
  if (isOpen) piece(box(-11, -27, 22, 11), ramps.tan);
  piece(polygon(-12, -16, 12, -16, 10, -2, -10, -2), (u, v) => (((u >> 1) + (v >> 1)) % 2 ? c.tan : c.wood));
  if (isOpen) mark(box(-10, -16, 20, 4), c.ink);
  else
    piece(union(box(-13, -19, 26, 6), oval(0, -19, 12, 4)), (u, v) =>
      ((u >> 2) + (v >> 2)) % 2 ? c.red : c.white,
    );
};

function sheet(design: Design, size: number, scale: number = 1): Picture {
  return strip(size, size, 2, (p, bob) => design(pen(p, size / 2, size - 1, scale), bob));
}

export function monsters(): Gallery {
  return { snowpuff: sheet(snowpuff, 64), toadstool: sheet(toadstool, 64), dragon: sheet(dragon, 128) };
}

export function fieldCreatures(): Gallery {
  const face = backcloth(c.violet);
  dragon(pen(face, 32, 103, 0.9), 0);
  return {
    dragon: sheet(dragon, 80, 0.62),
    'dragon-face': face,
    hen: sheet(hen, 32),
    basket: sheet(basket, 32),
    snowpuff: sheet(snowpuff, 32, 0.56),
  };
}
