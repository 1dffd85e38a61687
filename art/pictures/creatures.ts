import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps } from './paint/colour.ts';
import { type Picture, strip, type Gallery } from './paint/picture.ts';
import { box, hoop, limb, oval, polygon, star, union, within, without } from './paint/shapes.ts';

const key = { k: c.ink, w: c.white, r: c.red, g: c.gold, c: c.coral, d: c.wine };

function crab(p: Picture, frame: number, sway: number): void {
  for (const side of [-1, 1]) {
    const x = (reach: number): number => 12 + side * reach;
    const lift = sway * side;
    p.fill(limb(0.8, 0.7, x(5), 16, x(10), 15, x(10), 19 + lift), c.red);
    p.fill(limb(0.8, 0.7, x(4), 18, x(7), 19, x(6.5), 21.5 - lift), c.red);
    p.fill(limb(1, 1, x(5), 15, x(8), 13, x(8), 9), c.red);
    const gap = polygon(x(8), 8 + lift, x(7 - (frame % 2) * 2), 1, x(10), 1);
    p.fill(without(oval(x(7.8), 7 + lift, 3.3, 4.2), gap), ramps.shell);
  }
  p.outline().part((q) => q.ball(12, 15.5, 7, 4.6, ramps.shell));
  p.part((q) => q.patch(8, 9, 'www..www kkw..kkw kkw..kkw', key));
  p.patch(9, 16, '.kkk. k...k', key);
}

function jelly(p: Picture, frame: number, sway: number): void {
  for (let i = 0; i < 4; i++) {
    const x = 6 + i * 4;
    const bend = Math.sin(((frame + i) * Math.PI) / 2) * 3;
    p.fill(limb(1.1, 0.7, x, 13, x + bend, 17, x - bend, 19, x + 1, 21 - sway), i % 2 ? c.lilac : c.foam);
  }
  p.outline().part((q) => {
    q.ball(
      12,
      10,
      9 + sway,
      8 - sway,
      ramps.lilac,
      within(oval(12, 11, 9 + sway, 9 - sway), box(0, 0, 24, 13)),
    );
    for (let i = -2; i <= 2; i++) q.ball(12 + i * (3.7 + sway * 0.4), 13, 2, 1.7, ramps.ice);
    q.patch(6, 8, 'kw...kw kk...kk c..k...c', key);
  });
}

function fish(p: Picture, _frame: number, sway: number): void {
  p.fill(polygon(19, 9, 27, 3 + sway, 25, 9, 27, 14 + sway), ramps.gold);
  p.ball(11.5, 9.5, 10.5, 3.8, [c.teal, c.green, c.lime]);
  p.fill(within(oval(11.5, 9.5, 10.5, 3.8), box(0, 11, 28, 4)), c.white).outline();
  p.part((q) =>
    q.fill(polygon(9, 9, 13, 2 + sway * 2, 22, 2 + sway * 2, 15, 9.5), (x, y) =>
      (x + y) % 3 ? c.lemon : c.gold,
    ),
  );
  p.patch(4, 7, '.ww kkw kkw', key).dash(2, 11, 2, c.ink);
}

function puffer(p: Picture, _frame: number, sway: number): void {
  const r = 9 + sway * 0.8;
  p.fill(star(14, 14, r + 4, r - 2, 12), ramps.sand).outline();
  p.part((q) => {
    q.ball(14, 14, r, r, ramps.gold);
    q.ball(13, 14, r, r, ramps.sand, within(oval(14, 14, r), oval(12, 22, 11, 6)));
    q.patch(15, 7, 'w..... ...w.. ...... .....w ..w...', { w: c.wood });
  }, c.bark);
  p.patch(6, 9, 'kk....kk wwk.kkww wkw.wkkw wkw.wkkw .w...ww.', key).patch(6, 15, '.rr. rkkr .rr.', key);
  p.part((q) => q.fill(polygon(17, 16, 22, 13 + sway, 22, 19 + sway), c.orange), c.wood);
}

function squid(p: Picture, frame: number, sway: number): void {
  for (let i = 0; i < 4; i++) {
    const x = 7.5 + i * 3;
    const spread = (i - 1.5) * (2.4 + sway * 0.8);
    p.part((q) => q.fill(limb(1.5, 0.9, x, 18, x, 27, x + spread, 24 + ((i + frame) % 2)), ramps.skin));
  }
  p.part((q) => {
    q.fill(polygon(12, 0.5, 21 + sway, 9, 12, 11, 3 - sway, 9), ramps.red);
    q.ball(12, 12, 6, 10, [c.peach, c.white, c.white], union(oval(12, 12, 5, 9), oval(12, 16.5, 6.5, 4)));
    q.patch(11, 6, 'c.. ..c ... .c.', key);
  });
  p.patch(7, 13, 'kk....kk gkk.kkgg gkg.gkgg .g...gg.', key);
  p.part((q) => q.rect(3, 17, 4, 3, ramps.skin).dot(3, 18, c.ink));
}

function turtle(p: Picture, _frame: number, sway: number): void {
  p.part((q) =>
    q
      .fill(limb(2.5, 1.2, 33, 22, 37, 25, 39 - sway, 27), ramps.green)
      .fill(polygon(37, 18, 43, 19, 37, 22), c.green),
  );
  p.part((q) => q.fill(limb(3, 3, 15, 20, 8, 17), ramps.green).ball(7, 15, 6, 5, ramps.green));
  p.patch(2, 12, '..kkkk ..wkw. ..wkw. ...... ...... kkkk.. ....k.', key);
  p.part((q) => {
    for (const [x, y] of [
      [17, 4],
      [25, 1],
      [33, 4],
    ] as const)
      q.fill(polygon(x - 3, y + 7, x + 0.5, y - 1, x + 4, y + 7), ramps.gold);
  });
  p.part((q) => {
    const dome = within(oval(25.5, 20, 14, 14), box(0, 0, 44, 21));
    q.ball(25.5, 15, 14, 10, ramps.stone, dome);
    const plates = union(
      hoop(25.5, 13, 5.5, 4.5, 1),
      limb(0.6, 0.6, 13, 13, 20, 14),
      limb(0.6, 0.6, 31, 14, 39, 13),
      limb(0.6, 0.6, 22, 17, 20, 21),
      limb(0.6, 0.6, 29, 17, 31, 21),
    );
    q.fill(within(plates, dome), c.storm).fill(limb(1.8, 1.8, 12, 21, 25, 25, 39, 21), ramps.brass);
    for (const x of [16, 22, 28, 34]) q.dot(x, 22, c.bark);
  });
  p.part((q) => q.fill(limb(3, 1.2, 15, 25, 16, 29, 22 + sway * 3, 29 - Math.abs(sway)), ramps.green));
}

function shark(p: Picture, frame: number, sway: number): void {
  p.fill(polygon(18, 9, 26, 0.5, 27, 5, 30, 10), ramps.stone);
  p.fill(polygon(37, 12, 46 + sway, 3 + sway, 43, 13, 46 + sway, 20 + sway, 37, 15), ramps.stone);
  const body = polygon(1, 11, 7, 8, 16, 6, 27, 8, 40, 12, 40, 15, 28, 19, 14, 20, 6, 18);
  p.fill(body, ramps.stone, 2)
    .fill(within(body, oval(17, 20, 19, 6)), ramps.white)
    .outline();
  p.patch(
    4,
    14,
    frame % 2 ? 'kkkkkkkkkk .wdwdwdwk. .dddrrdk.. ..wdwdk...' : 'kkkkkkkkkk .wkwkwkwk. ..kkkkkk..',
    key,
  );
  p.patch(8, 9, '..kk kkg. kgg.', key).patch(16, 10, 's.s.s s.s.s s.s.s', { s: c.slate });
  p.part((q) => q.fill(polygon(19, 16, 25, 16, 29 + sway, 23, 23, 21), ramps.stone));
}

export function creatures(): Gallery {
  return {
    crab: strip(24, 24, 4, crab),
    jelly: strip(24, 24, 4, jelly),
    fish: strip(28, 16, 4, fish),
    puffer: strip(28, 28, 4, puffer),
    squid: strip(24, 28, 4, squid),
    turtle: strip(44, 32, 4, turtle),
    shark: strip(48, 24, 4, shark),
  };
}
