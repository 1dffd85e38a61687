import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, ramps, type Ramp } from '../pictures/paint/colour.ts';
import { box, hoop, limb, oval, polygon, union } from '../pictures/paint/shapes.ts';
import { flame } from './furniture.ts';
import { grounded, prop, type Prop } from './tileset.ts';

const limestone: Ramp = [c.storm, mix(c.slate, c.grey, 0.5), mix(c.grey, c.silver, 0.4)];

/** Surrounds a prop with pulsing light. */
function glowing(thing: Prop, colour: number): Prop {
  thing.frames.forEach((p, frame) => {
    const radius = p.width / 2 - [0, 1, 2, 1][frame]!;
    p.each((x, y) => {
      const far = Math.hypot(x + 0.5 - p.width / 2, y + 0.5 - p.height / 2) / radius;
      if (far < 1 && !p.has(x, y)) p.dot(x, y, colour, Math.ceil((1 - far) * 4) * 19);
    });
  });
  return thing;
}

/** Crystals and torches stand in the middle of three tiles by three, the rest being their light. */
function crystals(ramp: Ramp): Prop {
  return glowing(
    prop(
      '... .#. ...',
      (p, frame) => {
        for (const [x, top, lean] of [
          [40, 43, -4],
          [56, 40, 4],
          [48, 28, 0],
        ] as const) {
          const tip = x + lean;
          p.part(
            (q) =>
              q.fill(polygon(x - 4, 61, tip - 5, top + 7, tip, top, tip + 5, top + 7, x + 4, 61), (u, v) => {
                const side = u - x - (lean * (61 - v)) / (61 - top);
                return side < -1 ? ramp[2] : side < 2 ? ramp[1] : ramp[0];
              }),
            ramp[0],
          );
        }
        p.patch(47, 34 + frame * 5, '.w. www .w.', { w: c.white });
      },
      4,
    ),
    ramp[1],
  );
}
export const blueCrystals = crystals([c.teal, c.shallow, c.foam]);
export const violetCrystals = crystals(ramps.lilac);
export const torch = glowing(
  prop(
    '... ... ...',
    (p, frame) => {
      p.rect(46, 45, 4, 14, ramps.wood).rect(43, 46, 10, 3, ramps.stone);
      flame(p, 48, 41, frame);
    },
    4,
  ),
  c.orange,
);
export const campfire = glowing(
  prop(
    '... .#. ...',
    (p, frame) => {
      p.fill(union(limb(2, 2, 38, 58, 58, 52), limb(2, 2, 38, 52, 58, 58)), ramps.wood);
      flame(p, 45, 51, frame);
      flame(p, 51, 50, (frame + 1) % 4);
    },
    4,
  ),
  c.orange,
);
export const spring = glowing(
  prop(
    '... .#. ...',
    (p, frame) => {
      p.fill(oval(48, 52, 17, 12), ramps.stone, 4)
        .fill(oval(48, 49, 13, 7), c.shallow)
        .fill(hoop(48, 49, 4 + frame * 3, 2 + frame * 1.5, 1), c.foam);
      p.fill(oval(48, 42, 2, 7), c.foam).ball(48, 36, 5 + (frame % 2), 3, ramps.ice);
    },
    4,
  ),
  c.lime,
);
export const stalagmite = grounded(
  prop('^ #', (p) => {
    p.fill(polygon(5, 60, 12, 36, 15, 18, 19, 38, 26, 60, 16, 62), limestone, 4).part((q) =>
      q.fill(polygon(19, 61, 25, 42, 30, 60), limestone, 2),
    );
  }),
);
export const mushrooms = prop('.', (p) => {
  for (const [x, y, r] of [
    [10, 14, 5],
    [22, 21, 4],
  ] as const)
    p.rect(x - 1, y, 2, 6, c.silver).ball(x, y, r, 3, [c.teal, c.shallow, c.foam]);
});
export const pebbles = prop('.', (p) =>
  p.ball(9, 21, 4, 3, limestone).ball(22, 11, 3, 2, limestone).ball(19, 25, 2, 2, limestone),
);
export const bones = prop('.', (p) =>
  p.patch(
    7,
    13,
    '.ww...w..w.......w www..w..w..w....ww w.wwwwwwwwwwwwwww. www..w..w..w....ww .ww...w..w.......w',
    { w: c.silver },
  ),
);

function stairs(up: boolean): Prop {
  return prop('.', (p) => {
    p.rect(0, 0, 32, 32, limestone);
    for (let i = 0; i < 5; i++) {
      const tread = up ? mix(c.sand, c.slate, i * 0.2) : mix(c.ink, c.grey, i * 0.22);
      p.rect(4, 2 + i * 6, 24, 6, tread).rect(4, 6 + i * 6, 24, 2, mix(tread, c.ink, 0.5));
    }
  });
}
export const stairsUp = stairs(true);
export const stairsDown = stairs(false);
export const carving = grounded(
  prop('#', (p) => {
    p.fill(union(oval(16, 11, 12, 10), box(4, 11, 24, 19)), ramps.stone, 2);
    p.fill(limb(1.6, 1, 19, 8, -3, 12, 34, 17, 11, 21), c.teal)
      .dash(8, 25, 6, c.storm)
      .dash(16, 25, 8, c.storm);
  }),
);
export const eggs = prop('#', (p) => {
  p.fill(oval(16, 22, 15, 8), (x, y) => ((x + y * 2) % 5 < 2 ? c.green : c.pine));
  for (const [x, y] of [
    [16, 11],
    [9, 18],
    [23, 18],
    [16, 22],
  ] as const)
    p.part((q) => q.ball(x, y, 5, 6, [c.shallow, c.foam, c.white]).rect(x, y, 2, 2, c.teal), c.deep);
});
