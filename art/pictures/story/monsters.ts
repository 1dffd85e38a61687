import { palette as c } from '../../../screens/_shared/palette.ts';
import { type Ramp, ramps } from '../paint/colour.ts';
import { type Gallery, type Picture, strip } from '../paint/picture.ts';
import { box, limb, oval, polygon, star, union, within, without } from '../paint/shapes.ts';
import { moray } from './moray.ts';
import { paired, type Pen, pen } from './pen.ts';

/** Drawn with the feet at the origin. */
type Design = (tools: Pen, frame: number) => void;

const BONE: Ramp = [c.tan, c.white, c.white];

function glare({ piece, mark }: Pen, x: number, y: number, colour: number = c.white): void {
  piece(paired(within(oval(x, y, 4, 4.4), (u, v) => v > y - 2.6 - (u - x) * 0.45)), colour);
  mark(paired(oval(x - 0.8, y + 0.8, 1.9, 2.4)), c.ink);
  mark(paired(box(x - 1, y - 1, 1, 1)), c.white);
}

const crab: Design = (tools, f) => {
  const { piece, solid, mark } = tools;
  for (const i of [0, 1, 2])
    piece(paired(limb(2.4, 1.2, 12, -16 + i * 3, 28 - i * 5, -18 + i * 4, 28 - i * 6, -3)), ramps.red);
  piece(paired(limb(3, 2.6, 14, -20, 25, -22, 22, -33 - f * 2)), ramps.red);
  piece(
    paired(without(oval(22, -39 - f * 2, 8, 10), polygon(21, -38, 17 - f * 2, -54, 25 + f * 2, -54))),
    ramps.shell,
  );
  piece(paired(box(5, -33 + f, 3, 9)), ramps.red);
  solid(0, -18 + f, 19, 12, ramps.shell);
  mark(within(oval(0, -8 + f, 13, 5), oval(0, -18 + f, 18, 11.5)), ramps.sand);
  mark(paired(union(oval(13, -21 + f, 1.6), oval(9, -25 + f, 1.2))), c.red);
  mark(limb(0.9, 0.9, -5, -16 + f, 0, -20 + f, 5, -16 + f), c.ink);
  glare(tools, 6.5, -34 + f);
};

const rat: Design = ({ piece, solid, mark }, f) => {
  piece(limb(2.4, 1, -14, -7, -38, -8, -18, -28, -27 + f * 3, -38), ramps.skin);
  solid(-4, -17, 16, 15 - f, ramps.stone);
  mark(oval(4, -14, 7, 9), ramps.steel);
  piece(union(oval(-8, -3.5, 7, 2.4), oval(9, -3.5, 6, 2.4)), ramps.skin);
  solid(12, -45 + f, 6, 7, ramps.stone);
  piece(oval(3, -26 + f, 11, 4.4), ramps.red);
  piece(box(17, -29 + f, 4, 6), c.white);
  solid(
    9,
    -35 + f,
    18,
    11,
    ramps.stone,
    union(oval(5, -35 + f, 11, 10), limb(8, 3, 9, -34 + f, 24, -31 + f)),
  );
  solid(-4, -44 + f, 7.5, 8, ramps.stone);
  mark(oval(-3.5, -43.5 + f, 4.4, 5), c.coral);
  solid(26, -32 + f, 2.6, 2.4, ramps.red);
  piece(oval(10, -36 + f, 2.8), c.lemon);
  mark(
    union(
      oval(11, -36 + f, 1.4, 2.2),
      limb(1, 1, 6, -41 + f, 14, -38 + f),
      limb(0.6, 0.6, 8, -30 + f, 12, -27 + f, 20, -28 + f),
    ),
    c.ink,
  );
  piece(limb(2.8, 2, -1, -20, 5, -14, 13, -18 - f), ramps.stone);
  solid(15, -18 - f, 2.6, 2.4, ramps.skin);
};

const bat: Design = (tools, f) => {
  const { piece, solid, mark } = tools;
  const tip = f ? -28 : -54;
  const wing = polygon(
    6,
    -36,
    18,
    -46 + f * 6,
    30,
    tip,
    30,
    -28 + f * 14,
    24,
    -32 + f * 10,
    20,
    -22 + f * 6,
    15,
    -27 + f * 3,
    7,
    -20,
  );
  piece(paired(wing), [c.plum, c.mauve, c.coral]);
  mark(
    paired(
      union(
        limb(1.3, 0.8, 7, -36, 18, -46 + f * 6, 29, tip),
        limb(0.6, 0.6, 18, -44 + f * 7, 20, -24 + f * 6),
      ),
    ),
    c.plum,
  );
  piece(paired(limb(1.4, 1.4, 4, -20, 5, -14)), c.gold);
  piece(paired(polygon(2, -40, 11, -53, 12, -35)), ramps.violet);
  mark(paired(polygon(6, -41, 10, -48, 10, -39)), c.coral);
  solid(0, -30, 12.5, 13, ramps.violet);
  glare(tools, 5.5, -33, c.lemon);
  mark(oval(0, -24, 5, 2.4), c.ink);
  mark(paired(polygon(1.5, -26, 5, -26, 3.4, -21)), c.white);
};

const jelly: Design = (tools, f) => {
  const { piece, solid, mark } = tools;
  for (const x of [-15, 15, -8, 8, 0])
    piece(
      limb(2.8, 1.2, x, -28, x + 9 - f * 18, -18, x - 9 + f * 18, -12, x * 1.3, -4 - Math.abs(x) / 3),
      x % 8 ? ramps.lilac : ramps.ice,
    );
  piece(union(...[-18, -9, 0, 9, 18].map((x) => oval(x, -27 - f, 5.4, 4))), ramps.lilac);
  solid(
    0,
    -38,
    23,
    20,
    [c.sea, c.sky, c.foam],
    within(oval(0, -33, 22 - f, 23 + f * 2), (_, y) => y < -28 - f),
  );
  mark(union(oval(-10, -48, 3.4, 2), oval(-15, -43, 1.4)), c.white);
  glare(tools, 8, -38 - f);
  mark(oval(0, -32 - f, 2, 1.6), c.deep);
};

const urchin: Design = (tools, f) => {
  const { piece, solid, mark } = tools;
  piece(star(0, -30, 29 - f * 2, 14, 15, 0.21), [c.plum, c.mauve, c.coral]);
  piece(star(0, -30, 26 + f * 3, 13, 15), ramps.violet);
  solid(0, -29, 16, 15, [c.night, c.plum, c.violet]);
  glare(tools, 6.5, -31 + f, c.gold);
  piece(oval(0, -21, 5, 1.6 + f), c.wine);
  mark(paired(polygon(0.5, -23.5, 4, -23.5, 2.2, -19.5)), c.white);
};

function skull({ piece, solid, mark }: Pen, y: number, f: number): void {
  piece(oval(0, y + 12 + f, 7.5, 4), BONE);
  solid(0, y, 15, 15, BONE, union(oval(0, y, 13, 11), box(-7, y + 6, 14, 6)));
  mark(
    paired(
      union(
        oval(5.6, y + 2, 4, 4.2),
        polygon(0, y + 5, 2, y + 9, 0, y + 9),
        box(1, y + 10, 1, 5),
        box(5, y + 10, 1, 4),
      ),
    ),
    c.ink,
  );
  mark(paired(oval(5, y + 2.6, 1.6)), c.foam);
  piece(polygon(-11, y - 5, -21, y - 8 + f * 2, -17, y - 2, -19, y + 5), ramps.red);
  piece(
    within(oval(0, y - 2, 14, 11.5), (u, v) => v < y - 4 + (u * u) / 90),
    ramps.red,
  );
  mark(union(oval(-6, y - 8, 1.4), oval(1, y - 10, 1.4), oval(7, y - 7, 1.4)), c.white);
}

function cutlass({ piece, solid }: Pen, x: number, y: number, length: number): void {
  piece(
    polygon(x - 2, y, x - 1, y - length * 0.6, x - 3, y - length, x + 5, y - length * 0.75, x + 3, y),
    ramps.steel,
  );
  piece(oval(x, y, 5.4, 1.8), ramps.gold);
  solid(x, y + 4, 3, 3, BONE);
}

const skeleton: Design = (tools, f) => {
  const { piece, solid, mark } = tools;
  piece(union(limb(1.8, 1.8, -6, -24, -9, -16, -8, -8), oval(-8, -16, 3)), BONE);
  piece(union(box(-12, -11, 8, 8), oval(-10, -4.5, 7, 3)), ramps.wood);
  piece(polygon(3, -22, 11, -22, 9, -2, 6, -2), ramps.tan);
  piece(paired(polygon(0, -36, 9, -36, 13, -19, 9, -22, 6, -18, 2, -21, 0, -27)), ramps.blue);
  piece(
    union(
      limb(1.9, 1.7, -11, -54 + f, -24, -46, -18, -35),
      oval(-18, -34, 3),
      limb(1.9, 1.7, 11, -54 + f, 17, -38, 23, -44 + f),
    ),
    BONE,
  );
  piece(oval(0, -47 + f, 10, 12), c.night);
  mark(
    union(box(-1, -58, 2, 24), ...[0, 1, 2, 3].map((i) => box(-8 + i, -54 + i * 4 + f, 16 - i * 2, 2))),
    c.white,
  );
  piece(paired(polygon(5, -59 + f, 14, -57 + f, 15, -50 + f, 12, -49, 13, -35, 10, -39, 7, -36)), [
    c.night,
    c.deep,
    c.sea,
  ]);
  piece(box(-9, -36, 18, 3), ramps.red);
  solid(0, -34.5, 2.6, 2.4, ramps.gold);
  cutlass(tools, 23, -49 + f, 32);
  skull(tools, -73 + f, f);
};

/** The skeleton in the field's proportions. */
const guard: Design = (tools, f) => {
  tools.piece(
    paired(union(box(4, -12, 4, 9), box(4, -6, 8, 4), limb(2, 2, 10, -25, 19, -19, 18, -15))),
    c.white,
  );
  tools.piece(box(-10, -28, 20, 17), (_, y) => (y > 24 ? c.sea : y % 2 ? c.white : c.night));
  cutlass(tools, 21, -22 + f * 2, 26);
  skull(tools, -42 + f * 2, 0);
};

const cat: Design = ({ piece, solid, mark }, f) => {
  piece(limb(3, 3, 8, -7, 26, -6, 16, -20, 22 + f * 4, -26), ramps.shell);
  solid(0, -14, 12, 12, ramps.shell);
  mark(oval(0, -14, 5, 8), c.white);
  piece(paired(oval(5, -4, 3.6, 2.4)), c.white);
  piece(union(oval(0, -31, 14, 10), paired(polygon(3, -38, 13, -48, 14, -32))), ramps.shell);
  mark(oval(0, -25, 6, 4), c.white);
  mark(paired(box(4, f ? -32 : -34, f ? 6 : 4, f ? 2 : 4)), c.ink);
  mark(union(box(-2, -28, 4, 2), paired(box(8, -42, 4, 4))), c.coral);
  mark(box(-2, -40, 4, 4), c.red);
};

function idling(design: Design, width: number, height: number, scale: number): Picture {
  return strip(width, height, 2, (p, frame) => design(pen(p, width / 2, height, scale), frame));
}

export function fieldMonsters(): Gallery {
  const small = Object.entries({ cat, crab, rat, guard }).map(
    ([name, design]) => [name, idling(design, 32, 32, 0.5)] as const,
  );
  return { ...Object.fromEntries(small), moray: strip(64, 64, 2, (p, frame) => moray(p, frame, 0.4)) };
}

export function battleMonsters(): Gallery {
  const large = Object.entries({ crab, rat, bat, jelly, urchin }).map(
    ([name, design]) => [name, idling(design, 64, 64, 1)] as const,
  );
  return {
    ...Object.fromEntries(large),
    skeleton: idling(skeleton, 64, 96, 1),
    moray: strip(160, 160, 2, (p, frame) => moray(p, frame, 1)),
  };
}
