import { palette as c } from '../../screens/_shared/palette.ts';
import { anchorShape, chain } from './anchor.ts';
import { ramps } from './paint/colour.ts';
import { type Picture, strip } from './paint/picture.ts';
import { box, hoop, limb, oval, placed, polygon, union, within } from './paint/shapes.ts';

function cabin(p: Picture): void {
  p.part((q) =>
    q
      .fill(polygon(20, 30, 33, 29, 35, 66, 22, 66), ramps.gold, 3)
      .rect(21, 36, 13, 5, ramps.red)
      .rect(19, 28, 15, 4, ramps.iron),
  );
  p.part((q) => {
    q.rect(14, 58, 24, 14, ramps.white);
    for (const x of [20, 28]) q.fill(oval(x, 63, 2.6), c.tan).fill(oval(x, 63, 1.5), c.deep);
  });
  p.part((q) => {
    q.fill(box(35, 44, 28, 28), ramps.white, 3);
    for (const x of [38, 46, 54])
      q.rect(x, 48, 6, 9, [c.sky, c.sea, c.deep]).patch(x + 1, 50, '..w .w w', { w: c.foam });
    q.dash(35, 44, 28, c.grey);
  });
  p.part((q) => q.fill(polygon(35, 39, 62, 39, 67, 44, 32, 44), ramps.red).rect(46, 35, 5, 4, ramps.gold));
  p.part((q) => q.fill(hoop(48, 64, 5.5, 5.5, 3), (x, y) => (x < 48 === y < 64 ? c.red : c.white)));
}

function deckhand(p: Picture, frame: number): void {
  p.part((q) =>
    q.fill(union(limb(3, 2.5, 77, 57, 74, 68), limb(3, 2.5, 82, 57, 89, 58, 88, 66)), ramps.blue),
  );
  p.part((q) => q.fill(limb(2, 2, 75, 48, 67, 52, 72, 55), ramps.skin));
  p.part((q) =>
    q.fill(union(oval(79, 51, 6, 7), box(74, 52, 11, 4)), (x, y) =>
      y % 4 < 2 ? c.sea : x > 82 ? c.silver : c.white,
    ),
  );
  p.part((q) => q.fill(limb(2.2, 1.8, 84, 48, 92, 46, 92, 38), ramps.skin).ball(92, 36, 3, 3, ramps.skin));
  p.part((q) =>
    q
      .fill(polygon(74, 44, 85, 44, 80, 50), ramps.red)
      .fill(polygon(75, 45, 66, 42 + frame * 2, 68, 47), c.red),
  );
  p.part((q) => {
    q.fill(oval(77, 35, 8, 7), ramps.wood).fill(oval(80, 38, 7.5, 6.5), ramps.skin);
    q.patch(
      73,
      32,
      'hhhhhhhhhhhhhh hhhhhh.hhh..hh hhh........... hh...kw...kw.. .h...kk...kk.. .....kk...kk.. ...cc.......cc ......kwwwk... .......krk....',
      { h: c.wood, k: c.ink, w: c.white, c: c.coral, r: c.red },
    );
  });
  p.part((q) =>
    q
      .fill(oval(78, 28, 8.5, 3.5), ramps.white)
      .rect(71, 30, 15, 2, c.sea)
      .dash(80, 28, 2, c.gold),
  );
}

function hull(p: Picture): void {
  const sheer = (x: number): number => 72 - ((x - 38) / 72) ** 2 * 13;
  const shape = within(
    polygon(5, 55, 112, 55, 109, 73, 103, 84, 94, 91, 16, 91, 8, 84, 5, 76),
    (x, y) => y > sheer(x),
  );
  p.part((q) =>
    q.fill(shape, (x, y) => {
      const depth = y - sheer(x);
      if (depth < 2) return c.white;
      if (depth < 3) return c.silver;
      if (y > 85) return y === 86 ? c.gold : c.storm;
      if (depth < 5 || !shape(x + 5, y + 3)) return c.wine;
      return Math.floor(depth) % 5 === 1 && x % 23 > 8 ? c.coral : c.red;
    }),
  );
  for (const x of [22, 44, 66])
    p.part((q) => q.fill(hoop(x, 80, 5.5, 5.5, 3), [c.night, c.storm, c.grey]).rect(x, 71, 1, 6, c.sand));
  p.part((q) => q.ball(94, 74, 3.8, 3.8, ramps.gold).ball(94, 74, 2, 2, ramps.blue));
}

export function tug(): Picture {
  return strip(120, 96, 2, (p, frame) => {
    for (const [x, y, r] of [
      [9, 9, 7],
      [18, 15, 5.5],
      [25, 22, 4],
    ] as const)
      p.part((q) => q.ball(x - frame, y - frame, r + frame * 0.4, r * 0.85, ramps.white), c.grey);
    p.fill(limb(0.4, 1.3, 48, 20, 50, 4, 74, 2, 88 + frame * 2, 7), c.foam);
    cabin(p);
    chain(p, [92, 35, 96 + frame, 27 + frame * 2], 2, 0.8);
    p.part((q) =>
      q.fill(placed(anchorShape, 102 + frame * 2, 17 + frame * 3, 1.5, -1.05 + frame * 0.2), ramps.steel),
    );
    deckhand(p, frame);
    hull(p);
    for (let x = 5; x < 112; x += 6) {
      const r = 3 + Math.sin(x * 1.7 + frame * 3) + (x > 92 ? 1.5 : 0);
      p.ball(x + frame, 95 - r, r * 1.4, r, ramps.ice);
    }
  });
}
