import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, ramps, type Ramp } from '../pictures/paint/colour.ts';
import { Picture } from '../pictures/paint/picture.ts';
import { box, limb, oval, polygon, within } from '../pictures/paint/shapes.ts';
import { grain } from './terrain.ts';
import { grounded, prop, type Prop } from './tileset.ts';

function foliage(p: Picture, cx: number, cy: number, radius: number, ramp: Ramp): void {
  p.fill(oval(cx, cy, radius, radius * 0.9), ramp[0]);
  for (let i = 26; i >= 0; i--) {
    const far = Math.sqrt(i / 26) * radius * 0.76;
    const [x, y] = [cx + Math.cos(i * 2.4) * far, cy + Math.sin(i * 2.4) * far * 0.9];
    const shade = Math.max(0, (x - cx + (y - cy) * 2) / radius) * 0.4;
    p.ball(x, y, radius * 0.3, radius * 0.27, [
      ramp[0],
      mix(ramp[1], ramp[0], 0.15 + shade),
      mix(ramp[2], ramp[1], 0.2 + shade),
    ]);
  }
}

function leafy(ramp: Ramp): Prop {
  return grounded(
    prop('^^ ^^ ##', (p) => {
      p.fill(polygon(25, 60, 39, 60, 39, 84, 47, 92, 17, 92, 25, 84), ramps.wood, 4).rect(
        30,
        76,
        1,
        11,
        c.bark,
      );
      foliage(p, 32, 48, 29, ramp);
      foliage(p, 32, 29, 21, ramp);
    }),
    27,
  );
}
export const tree = leafy(ramps.green);
export const blossom = leafy([c.mauve, c.peach, c.white]);
export const bush = grounded(prop('#', (p) => foliage(p, 16, 16, 14, ramps.green)));

function bloom(petal: number): Prop {
  const thing = prop('.', () => {}, 4);
  thing.frames.forEach((p, frame) => {
    for (const [x, y] of [
      [3, 4],
      [19, 8],
      [9, 18],
      [23, 21],
    ] as const) {
      p.patch(x, y + 4, 'g.g.g .ggg. ..g..', { g: c.pine }).patch(
        x + (frame >> 1),
        y,
        '.ppp. ppypp ppypp .ppp.',
        { p: petal, y: c.gold },
      );
    }
  });
  return thing;
}
export const daisies = bloom(c.white);
export const poppies = bloom(c.red);
export const cabbages = prop('.', (p) => {
  for (const y of [9, 24])
    p.rect(1, y - 2, 30, 8, ramps.wood)
      .ball(8, y - 1, 6, 5, ramps.green)
      .ball(23, y - 1, 6, 5, ramps.green);
});
export const fence = prop('#', (p) => {
  p.rect(0, 14, 32, 3, c.silver).rect(0, 23, 32, 3, c.silver);
  for (const x of [5, 21]) p.fill(polygon(x, 11, x + 3, 6, x + 6, 11, x + 6, 30, x, 30), ramps.white);
});
export const crate = grounded(
  prop('#', (p) => {
    p.rect(3, 3, 26, 9, ramps.tan)
      .rect(3, 12, 26, 18, ramps.tan)
      .rect(6, 15, 20, 12, (x) => (x % 5 ? c.wood : c.bark));
    p.fill(limb(1.5, 1.5, 7, 26, 25, 16), c.tan).dash(4, 7, 24, c.wood);
  }),
);
export const barrel = grounded(
  prop('#', (p) => {
    p.fill(within(oval(16, 17, 12, 19), box(0, 6, 32, 24)), (x) =>
      x % 5 === 0 || x > 24 ? c.bark : x < 12 ? c.tan : c.wood,
    );
    p.rect(4, 13, 24, 2, c.grey)
      .rect(5, 23, 22, 2, c.slate)
      .fill(oval(16, 6, 10, 4), c.tan)
      .fill(oval(16, 6, 8, 2.5), c.wood);
  }),
);
export const net = prop('^^ ##', (p) => {
  p.rect(3, 22, 4, 39, ramps.wood).rect(57, 22, 4, 39, ramps.wood).rect(3, 25, 58, 2, c.tan);
  for (const x of [16, 32, 48]) p.ball(x, x === 32 ? 56 : 53, 3, 3, ramps.shell);
});
for (const p of net.frames)
  p.fill(
    (x, y) =>
      x > 7 && x < 57 && oval(32, 34, 32, 20)(x, y) && y > 27 && ((x + y) % 6 === 0 || (x - y) % 6 === 0),
    c.pine,
  );
export const signpost = grounded(
  prop('#', (p) => {
    p.rect(14, 16, 4, 14, ramps.wood)
      .rect(3, 4, 26, 16, ramps.tan)
      .dash(7, 9, 18, c.bark)
      .dash(7, 12, 12, c.bark)
      .dash(7, 15, 15, c.bark);
  }),
  9,
);
export const streetLamp = grounded(
  prop('^ #', (p) => {
    p.rect(14, 24, 4, 34, ramps.iron)
      .rect(11, 55, 10, 6, ramps.iron)
      .rect(10, 14, 12, 13, ramps.iron)
      .rect(12, 15, 8, 10, [c.gold, c.lemon, c.white]);
    p.fill(polygon(16, 6, 25, 15, 7, 15), ramps.iron);
  }),
  9,
);
export const bench = grounded(
  prop('##', (p) => {
    p.rect(8, 6, 4, 24, ramps.iron)
      .rect(52, 6, 4, 24, ramps.iron)
      .rect(4, 6, 56, 4, ramps.tan)
      .rect(4, 11, 56, 4, ramps.tan)
      .rect(3, 18, 58, 7, ramps.tan);
  }),
  29,
);
export const boulder = grounded(
  prop('#', (p) =>
    p
      .ball(15, 18, 13, 12, ramps.stone, polygon(2, 26, 5, 12, 13, 6, 24, 10, 29, 25, 18, 30))
      .ball(25, 26, 5, 4, ramps.stone),
  ),
);
export const shells = prop('.', (p) =>
  p
    .patch(5, 6, '...o... ...o... ooooooo .ooooo. .oo.oo. o.....o', { o: c.coral })
    .ball(23, 23, 3, 3, ramps.sand),
);
export const piles = prop('.', (p) =>
  p.rect(0, 0, 32, 5, ramps.wood).rect(12, 4, 8, 11, ramps.wood).dash(11, 15, 10, c.foam),
);
export const bollard = prop('.', (p) =>
  p
    .rect(1, 10, 7, 15, ramps.wood)
    .fill(oval(4.5, 10, 3.5, 2.5), c.tan)
    .rect(1, 16, 7, 3, c.sand),
);
export const rowboat = prop('##', (p) => {
  p.fill(oval(32, 19, 30, 11), ramps.blue, 3)
    .fill(oval(32, 14, 30, 10), ramps.white)
    .fill(oval(32, 14, 26, 7), (_, y) => (y % 3 ? c.wood : c.bark));
  p.rect(20, 7, 5, 14, ramps.tan)
    .rect(39, 7, 5, 14, ramps.tan)
    .fill(limb(1, 2, 14, 11, 52, 26), c.sand);
});
export const stall = grounded(
  prop('^^^ ###', (p) => {
    p.rect(6, 20, 3, 40, ramps.wood)
      .rect(87, 20, 3, 40, ramps.wood)
      .rect(6, 40, 84, 11, ramps.ice)
      .rect(5, 50, 86, 11, ramps.wood);
    for (let x = 18; x < 84; x += 15)
      p.ball(x, 45, 5, 3, grain(x, 1) < 0.5 ? ramps.blue : ramps.shell).fill(
        polygon(x + 3, 45, x + 8, 42, x + 8, 48),
        c.slate,
      );
    p.fill(
      (x, y) => x > 2 && x < 94 && y > 10 && y < 28 + Math.abs(Math.sin((x * Math.PI) / 8)) * 4,
      (x, y) => mix((x >> 3) % 2 ? c.white : c.teal, c.night, y > 24 ? 0.2 : 0),
    );
  }),
  45,
);
