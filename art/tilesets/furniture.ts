import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, ramps, type Ramp } from '../pictures/paint/colour.ts';
import { Picture } from '../pictures/paint/picture.ts';
import { box, hoop, limb, oval, polygon, union } from '../pictures/paint/shapes.ts';
import { pane } from './buildings.ts';
import { grain, type Terrain } from './terrain.ts';
import { grounded, prop, type Prop } from './tileset.ts';

const wares = [ramps.red, ramps.blue, ramps.green, ramps.gold, ramps.violet];

/** The upper and lower tile of a papered, panelled wall. */
export function wallpaper(colour: number): Record<'upper' | 'lower', Terrain> {
  const paper = (x: number): number => mix(colour, c.white, x % 16 < 8 ? 0.14 : 0);
  return {
    upper: {
      flags: ['solid'],
      paint: (_, x, y) => mix(paper(x), c.ink, y < 3 ? 0.4 : y < 7 ? 0.2 : 0),
    },
    lower: {
      flags: ['solid'],
      paint: (_, x, y) =>
        y < 12
          ? paper(x)
          : y < 14
            ? c.tan
            : y > 29
              ? c.ink
              : y < 16 || y > 26 || x % 8 === 0
                ? c.bark
                : c.wood,
    },
  };
}

export function flame(p: Picture, x: number, y: number, frame: number): void {
  const tip = x + [0, 2, 0, -2][frame]!;
  p.fill(union(oval(x, y, 5), polygon(x - 5, y - 1, tip, y - 12 - (frame % 2), x + 5, y - 1)), c.orange);
  p.fill(oval(x, y, 3, 4 + (frame % 2)), c.gold).fill(oval(x, y + 1, 2), c.white);
}

export const casement = prop('. .', (p) => {
  pane(p, 7, 15);
  p.rect(2, 13, 6, 24, ramps.red).rect(24, 13, 6, 24, ramps.red).rect(1, 11, 30, 2, c.bark);
});
export const chart = prop('.. ..', (p) => {
  p.rect(7, 10, 50, 30, ramps.brass)
    .rect(10, 13, 44, 24, c.shallow)
    .ball(20, 22, 7, 5, ramps.green)
    .ball(44, 29, 6, 4, ramps.sand);
  p.patch(28, 17, 'r.r.r....r.r ......r...r. .........r.r', { r: c.wine });
});
export const lifebuoy = prop('. .', (p) =>
  p.fill(hoop(16, 25, 11, 11, 5), (x, y) =>
    Math.abs(x - 15.5) < 3 || Math.abs(y - 24.5) < 3 ? c.red : c.white,
  ),
);
export const bed = prop('# #', (p) => {
  p.rect(2, 2, 28, 59, ramps.wood).rect(4, 10, 24, 44, c.silver).rect(7, 12, 18, 10, ramps.white);
  p.rect(3, 25, 26, 29, (x, y) => (((x + 1) >> 2) % 2 === (y >> 2) % 2 ? c.sea : c.shallow))
    .rect(3, 24, 26, 5, ramps.white)
    .rect(2, 54, 28, 7, ramps.tan);
});

export function counter(columns: number): Prop {
  return prop('c'.repeat(columns), (p) => {
    p.rect(1, 16, p.width - 2, 15, (x, y) => (x % 16 < 2 || y < 20 || y > 28 ? c.bark : c.wood)).rect(
      1,
      2,
      p.width - 2,
      15,
      [c.wood, mix(c.tan, c.sand, 0.4), c.sand],
    );
    p.part((q) => q.ball(16, 8, 4, 4, ramps.brass).rect(p.width - 26, 5, 14, 8, ramps.white), c.bark);
  });
}

function shelving(item: (p: Picture, x: number, y: number, ramp: Ramp) => void, step: number): Prop {
  return prop('## ##', (p) => {
    p.rect(2, 4, 60, 56, ramps.wood).rect(1, 2, 62, 6, ramps.tan);
    for (const y of [11, 27, 43]) {
      p.rect(5, y, 54, 13, mix(c.bark, c.ink, 0.5)).dash(4, y + 13, 56, c.tan);
      for (let x = 6; x <= 59 - step; x += step) item(p, x, y, wares[Math.floor(grain(x, y) * 5)]!);
    }
  });
}
export const books = shelving(
  (p, x, y, ramp) => p.rect(x, y + 1 + (x % 3), 4, 12 - (x % 3), ramp).dash(x + 1, y + 6, 2, c.sand),
  4,
);
export const bottles = shelving(
  (p, x, y, ramp) => p.ball(x + 5, y + 9, 4, 4, ramp).rect(x + 4, y + 2, 2, 4, c.foam),
  10,
);
export const hearth = prop(
  '## ## ##',
  (p, frame) => {
    p.rect(9, 0, 46, 50, (x, y) =>
      y % 7 === 0 || (x + Math.floor(y / 7) * 6) % 12 === 0 ? c.slate : c.grey,
    );
    p.rect(4, 48, 56, 38, ramps.stone)
      .rect(2, 44, 60, 6, ramps.tan)
      .fill(union(oval(32, 66, 19, 11), box(13, 66, 38, 18)), c.ink);
    for (const i of [0, 2, 1]) flame(p, 24 + i * 8, 76 - (i % 2) * 3, (frame + i) % 4);
    p.rect(17, 79, 30, 4, ramps.wood).rect(2, 84, 60, 8, ramps.stone);
  },
  4,
);
export const table = grounded(
  prop('##', (p) => {
    p.rect(7, 18, 4, 12, ramps.wood)
      .rect(53, 18, 4, 12, ramps.wood)
      .rect(3, 3, 58, 19, ramps.tan)
      .rect(18, 3, 28, 21, (x, y) => ((x >> 2) % 2 === (y >> 2) % 2 ? c.coral : c.white));
    p.part(
      (q) =>
        q
          .fill(oval(32, 11, 8, 5), c.white)
          .ball(32, 10, 5, 3, ramps.tan)
          .rect(8, 6, 6, 8, ramps.brass)
          .rect(8, 5, 6, 2, c.white),
      c.bark,
    );
  }),
  29,
);
export const stool = grounded(
  prop('#', (p) =>
    p.rect(9, 18, 3, 11, ramps.wood).rect(20, 18, 3, 11, ramps.wood).ball(16, 16, 9, 6, ramps.red),
  ),
  10,
);
export const fern = grounded(
  prop('^ #', (p) => {
    p.fill(polygon(8, 47, 24, 47, 21, 61, 11, 61), ramps.shell, 2);
    for (const [x, y] of [
      [3, 36],
      [29, 36],
      [7, 25],
      [25, 25],
      [16, 18],
    ] as const)
      p.fill(limb(3, 1, 16, 45, 16, y, x, y), ramps.green);
  }),
  10,
);
export const sacks = grounded(
  prop('#', (p) =>
    p
      .ball(16, 20, 12, 10, ramps.tan)
      .fill(oval(16, 11, 10, 5), c.sand)
      .ball(12, 10, 4, 4, ramps.red)
      .ball(19, 9, 4, 4, ramps.red),
  ),
);
export const ledger = grounded(
  prop('#', (p) => {
    p.rect(12, 16, 8, 12, ramps.wood)
      .rect(7, 26, 18, 4, ramps.wood)
      .rect(2, 3, 28, 17, ramps.red)
      .rect(4, 3, 24, 14, ramps.white)
      .rect(15, 3, 2, 19, c.gold);
    for (const y of [6, 9, 12]) p.dash(6, y, 7, c.slate).dash(19, y, 7, c.slate);
  }),
);
export const lamp = grounded(
  prop(
    '^^^ ### ###',
    (p, frame) => {
      p.fill(oval(48, 79, 44, 14), ramps.iron, 5).fill(oval(48, 72, 32, 11), ramps.brass, 4);
      p.fill(oval(48, 44, 27, 30), (x, y) => {
        const far = Math.hypot(x - 48, y - 44);
        return far < 8
          ? c.white
          : [c.lemon, c.white, c.lemon, c.gold][(Math.floor(far / 3) + 4 - frame) % 4]!;
      });
      p.fill(union(hoop(48, 44, 28, 31, 3), hoop(48, 44, 16, 31, 2)), ramps.brass)
        .ball(48, 14, 18, 7, ramps.brass)
        .ball(48, 6, 4, 4, ramps.brass);
    },
    4,
  ),
  46,
);
