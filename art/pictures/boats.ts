import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps } from './paint/colour.ts';
import { Picture, strip, type Gallery } from './paint/picture.ts';
import { box, limb, oval, polygon, within } from './paint/shapes.ts';

const key = {
  k: c.ink,
  w: c.white,
  s: c.silver,
  p: c.peach,
  c: c.coral,
  r: c.red,
  b: c.sea,
  h: c.wood,
  g: c.gold,
  y: c.sky,
};

/** Each player's colours: the roof, the hull from dark to light, and the funnel. */
const LIVERIES = {
  first: { roof: ramps.red, hull: [c.wine, c.red, c.white], funnel: ramps.gold },
  friend: { roof: ramps.green, hull: [c.green, c.lime, c.white], funnel: ramps.white },
} as const;

function ship(player: keyof typeof LIVERIES, cell: Picture, frame: number, sway: number): void {
  const livery = LIVERIES[player];
  const p = new Picture(40, 32);
  p.part((q) =>
    q.rect(7, 8, 5, 12, livery.funnel).rect(7, 10, 5, 2, livery.roof[1]).rect(6, 7, 7, 1, c.slate),
  );
  p.part((q) => {
    q.rect(12, 12, 10, 9, ramps.white).rect(11, 10, 12, 2, livery.roof);
    q.patch(14, 13, 'wy.wyy yb.ybb bb.bbb', key);
  });
  p.part((q) =>
    q.patch(
      25,
      5,
      `
    .wwwww.. wwwwwws. .bbbbbb. hhppppp. hppkpkp. hppkpkp. .cppppp. ..rrrr.p .wwrwwbp pbbbbb.. pwwwws.. .bbbbb.. .bb.bb.. .bb.bb..`,
      key,
    ),
  );
  p.part((q) => {
    const hull = polygon(2, 20, 22, 21, 31, 19, 39, 16, 37, 24, 32, 29, 6, 29, 3, 26);
    q.fill(hull, livery.hull, 3);
    q.fill(within(hull, box(0, 27, 40, 2)), c.storm);
    for (const x of [7, 15, 23]) q.patch(x, 23, '.kk. kssk kssk .kk.', key);
    q.patch(31, 22, 'wg gg', key);
  });
  cell.stamp(p, 0, frame >> 1);
  cell.ball(8 - frame, 4.5 - frame * 0.4, 1.6 + frame * 0.4, 1.6 + frame * 0.3, ramps.white);
  if (frame < 2) cell.fill(oval(3 - frame, 2.5, 2.2 - frame * 0.7), c.silver);
  bowWave(cell, 29, sway);
}

function bowWave(p: Picture, y: number, sway: number): void {
  for (let x = 2; x < p.width - 3; x++) {
    const lift = Math.sin(x * 0.7 + sway * 1.6) > 0.2 ? 0 : 1;
    p.dot(x, y + lift, c.white).dot(x, y + lift + 1, c.foam);
  }
}

function skiff(cell: Picture, frame: number, sway: number): void {
  const p = new Picture(44, 36);
  p.part((q) => q.rect(26, 1, 2, 24, ramps.wood).fill(polygon(28, 1, 38, 2 + sway, 28, 4), c.red));
  p.part((q) => {
    q.fill(polygon(19, 5, 36, 5, 34 - sway, 12, 36, 20, 18, 20, 16 - sway, 12), ramps.iron, 2);
    q.patch(22, 8, '.wwwww. wwwwwww wkkwkkw wkkwkkw .wwkww. ..wsw.. w.....w .wwsww. w.....w', key);
  });
  p.part((q) => q.fill(limb(2, 3, 5, 18, 13, 21), ramps.stone).rect(2, 15, 2, 6, ramps.gold));
  p.part((q) => {
    const hull = polygon(1, 22, 12, 24, 32, 24, 34, 20, 43, 20, 41, 28, 37, 33, 11, 33, 5, 29);
    q.fill(hull, [c.bark, c.wood, c.gold], 2).fill(within(hull, box(0, 29, 44, 1)), c.bark);
    for (const x of [12, 20, 28]) q.patch(x, 26, 'rkkr rkkr', key);
    q.patch(37, 23, 'gg gg', key);
  });
  cell.stamp(p, 0, frame >> 1);
  bowWave(cell, 33, sway);
}

export function boats(): Gallery {
  return {
    ship: strip(40, 32, 4, (...args) => ship('first', ...args)),
    friend: strip(40, 32, 4, (...args) => ship('friend', ...args)),
    skiff: strip(44, 36, 4, skiff),
  };
}
