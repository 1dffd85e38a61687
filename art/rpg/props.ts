import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, type Ramp, ramps } from '../pictures/paint/colour.ts';
import { box, limb, oval, polygon, union, within } from '../pictures/paint/shapes.ts';
import { pane } from '../tilesets/buildings.ts';
import { grain } from '../tilesets/terrain.ts';
import { grounded, prop, type Prop } from '../tilesets/tileset.ts';

function tree(leaves: Ramp): Prop {
  return grounded(
    prop('^^ ^^ ##', (p) => {
      p.fill(polygon(27, 56, 37, 56, 38, 84, 45, 92, 19, 92, 26, 84), ramps.wood, 3);
      for (let i = 21; i >= 0; i--) {
        const far = Math.sqrt(i / 21) * 20;
        p.ball(32 + Math.cos(i * 2.4) * far, 42 + Math.sin(i * 2.4) * far * 1.15, 11, 10, leaves);
      }
    }),
    26,
  );
}
export const maple = tree([c.red, c.orange, c.gold]);
export const birch = tree([c.orange, c.gold, c.lemon]);

export const fir = grounded(
  prop('^ #', (p) => {
    p.rect(13, 52, 6, 9, ramps.wood);
    for (const [top, half] of [
      [26, 15],
      [14, 12],
      [3, 9],
    ])
      p.part(
        (q) =>
          q.fill(
            polygon(16, top, 16 + half, top + half * 1.9, 16 - half, top + half * 1.9),
            [c.night, c.pine, c.green],
            3,
          ),
        c.night,
      );
  }),
);

/** A thatched cottage, four tiles square. */
function cottage(door: Ramp): Prop {
  return prop('^^^^ #### #### ####', (p) => {
    p.rect(7, 70, 114, 57, (x, y) =>
      mix(grain(x >> 1, y) < 0.06 ? c.sand : c.white, c.mauve, y < 84 ? 0.35 : 0.06),
    );
    p.rect(7, 118, 114, 9, (x, y) => (y % 5 === 2 || (x + (y > 122 ? 5 : 0)) % 10 === 0 ? c.slate : c.grey));
    for (const x of [6, 64, 117]) p.rect(x, 70, 5, 57, ramps.wood);
    for (const x of [13, 83]) pane(p, x, 90);
    p.part((q) =>
      q.fill(union(oval(48, 100, 11, 10), box(37, 100, 22, 26)), door, 2).rect(53, 108, 2, 2, c.gold),
    );
    p.part((q) =>
      q.fill(
        within(oval(64, 72, 62, 58), (x, y) => y < 76 + Math.abs(Math.sin(x / 5)) * 3),
        (x, y) => {
          const course = (y + Math.floor(grain(x, 3) * 4)) % 15;
          return mix(
            course > 12 ? c.wood : mix(c.tan, c.gold, grain(x, y >> 3) * 0.6),
            c.bark,
            Math.max(0, x - 80) / 130,
          );
        },
      ),
    );
    p.part((q) => q.rect(86, 12, 14, 26, ramps.red).rect(84, 8, 18, 6, ramps.stone));
  });
}
export const bakery = cottage(ramps.red);
export const home = cottage(ramps.blue);

export const oven = grounded(
  prop('^^ ##', (p) => {
    p.rect(38, 12, 10, 22, ramps.stone);
    p.part((q) =>
      q.fill(within(oval(32, 58, 28, 36), box(0, 0, 64, 61)), (x, y) =>
        y % 6 === 0 || (x + Math.floor(y / 6) * 5) % 10 === 0 ? c.wine : x > 46 ? c.red : c.coral,
      ),
    );
    p.fill(within(oval(32, 58, 14, 19), box(0, 0, 64, 61)), ramps.stone).fill(
      within(oval(32, 58, 10, 15), box(0, 0, 64, 58)),
      c.ink,
    );
  }),
  30,
);

export const stall = grounded(
  prop('^^^ #.# ccc', (p) => {
    for (const x of [5, 88]) p.rect(x, 16, 3, 70, ramps.wood);
    p.rect(3, 72, 90, 8, ramps.tan).rect(5, 80, 86, 12, (x) => (x % 9 ? c.wood : c.bark));
    [ramps.red, ramps.green, ramps.gold, ramps.blue].forEach((ramp, i) =>
      p.part((q) =>
        q.ball([16, 28, 68, 80][i], 71, 4.5, 5, ramp).rect([15, 27, 67, 79][i], 63, 3, 4, c.sand),
      ),
    );
    p.fill(
      (x, y) => x > 1 && x < 95 && y > 3 && y < 19 + Math.abs(Math.sin((x * Math.PI) / 8)) * 4,
      (x, y) => mix((x >> 3) % 2 ? c.sand : c.violet, c.night, y > 15 ? 0.2 : 0),
    );
  }),
  46,
);

export const pumpkin = grounded(
  prop('#', (p) => {
    p.rect(15, 7, 3, 6, ramps.green);
    for (const x of [10, 22, 16]) p.part((q) => q.ball(x, 20, 7, 9, ramps.shell), c.red);
  }),
);

export const haystack = grounded(
  prop('#', (p) =>
    p.fill(within(oval(16, 27, 14, 24), box(0, 0, 32, 30)), (x, y) =>
      mix(x > 21 ? c.orange : c.gold, c.lemon, grain(x, y >> 2) * 0.7),
    ),
  ),
);

export const caveMouth = prop('##### ##.##', (p) => {
  for (const [x, y, r] of [
    [20, 46, 19],
    [140, 46, 19],
    [48, 36, 28],
    [112, 36, 28],
    [80, 33, 31],
  ])
    p.part(
      (q) =>
        q.ball(x, y, r, r, ramps.stone).fill(
          within(oval(x, y, r), (u, v) => v < y - r * 0.55 + Math.sin(u / 2) * 2),
          ramps.ice,
        ),
      c.storm,
    );
  p.fill(oval(80, 58, 17, 32), c.ink);
  for (const x of [71, 79, 87]) p.fill(limb(2, 0.4, x, 30, x, 38 + (x % 3)), c.foam);
});

export const iceSpike = grounded(
  prop('^ #', (p) => {
    p.fill(polygon(6, 60, 15, 20, 24, 60), ramps.ice, 4).part(
      (q) => q.fill(polygon(18, 61, 24, 42, 30, 61), ramps.ice, 2),
      c.sea,
    );
  }),
);

export const snowdrift = prop('.', () => {});
snowdrift.frames[0].fill(union(oval(13, 20, 11, 5), oval(21, 17, 8, 5)), [c.sky, c.foam, c.white], 2);

export const leaves = prop('.', () => {});
[c.orange, c.red, c.gold, c.orange].forEach((colour, i) =>
  leaves.frames[0].patch(3 + i * 7, 3 + ((i * 11) % 24), '.ll. llls .ls.', { l: colour, s: c.wood }),
);
