import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps } from './paint/colour.ts';
import { type Picture, strip, type Gallery } from './paint/picture.ts';
import { along, limb, oval, placed, polygon, union, within } from './paint/shapes.ts';

function arm(p: Picture, radius: number, curve: number[]): void {
  p.part((q) => {
    q.fill(limb(radius, 1.5, ...curve), ramps.violet, 3);
    for (let t = 0.25; t < 0.9; t += 0.11) {
      const [x, y] = along(curve, t);
      const size = 2.8 - t * 1.8;
      q.fill(oval(x, y + size, size), c.peach).dot(x, y + size, c.wine);
    }
  });
}

function eye(p: Picture, x: number, y: number, radius: number, slant: number): void {
  p.part((q) => {
    const lids = within(oval(x, y, radius, radius * 0.85), (u, v) => v > y - 4 + (u - x) * slant);
    q.ball(x, y + 1, radius, radius, ramps.gold, lids).fill(within(oval(x - 2, y + 1, 4, 6), lids), c.red);
    q.fill(within(oval(x - 2, y + 1, 1.7, 6), lids), c.ink).rect(x - 5, y + 1, 2, 2, c.white);
  });
  const reach = radius + 1;
  p.part((q) =>
    q.fill(limb(2.4, 2.4, x - reach, y - 7 - reach * slant, x + reach, y - 7 + reach * slant), ramps.violet),
  );
}

function head(p: Picture, frame: number, sway: number): void {
  const s = sway * 3;
  arm(p, 7, [36, 82, 0, 92, 2, 66, 8 + s, 48]);
  arm(p, 8, [76, 82, 112, 98, 112, 72, 102 - s, 60]);
  p.part((q) => {
    for (const [x, y, angle] of [
      [42, 16, -0.7],
      [56, 10, -0.25],
      [73, 10, 0.2],
      [88, 17, 0.7],
      [97, 31, 1.2],
    ] as const) {
      q.fill(placed(polygon(-5, 6, 1, -9, 5, 6), x, y, 1, angle), ramps.sand, 2);
    }
  });
  p.part((q) => {
    q.ball(60, 46, 42, 44, ramps.violet, union(oval(65, 39, 34 + sway, 30), oval(51, 68, 33, 25)));
    for (const [x, y, r] of [
      [72, 22, 4],
      [83, 32, 5],
      [72, 35, 2.5],
      [88, 45, 3],
      [61, 17, 2],
      [78, 47, 2],
    ] as const) {
      q.fill(oval(x, y, r, r * 0.8), [c.lilac, c.mauve, c.plum]);
    }
    q.fill(limb(1.6, 0.8, 38, 32, 41, 23, 49, 19), c.white);
    q.fill(limb(0.7, 0.7, 55, 35, 64, 47), c.plum).patch(55, 37, '...w ..w. .w....w .....w. ....w..', {
      w: c.silver,
    });
  });
  arm(p, 7, [72, 86, 82, 112, 104, 112, 104 + s, 94]);
  arm(p, 7, [32, 86, 22, 112, 4, 108, 7 - s, 93]);
  arm(p, 7, [58, 90, 60, 108, 70, 110, 79 - s, 106]);
  arm(p, 7, [44, 90, 44, 108, 34, 110, 27 + s, 106]);
  eye(p, 29, 58, 8, 0.45);
  eye(p, 58, 58, 11, -0.4);
  p.part((q) => {
    const jaw = 9 + (frame % 2) + sway;
    const mouth = oval(44, 81, 17, jaw);
    q.fill(mouth, c.ink).fill(within(oval(47, 89, 11, 7), mouth), ramps.red);
    for (let i = -2; i <= 2; i++) {
      const x = 44 + i * 6.5;
      q.fill(within(polygon(x - 4, 69, x + 4, 69, x, 80 + Math.abs(i) * 1.5), mouth), ramps.white);
      q.fill(within(polygon(x, 82 + jaw, x + 6, 82 + jaw, x + 3, 74 + jaw), mouth), c.sand);
    }
  }, c.wine);
}

export function kraken(): Gallery {
  return {
    kraken: strip(112, 112, 4, head),
    tentacle: strip(18, 18, 1, (p) =>
      p.ball(9, 9, 8, 8, ramps.violet).ball(9, 11, 3.6, 3.2, ramps.skin).rect(8, 10, 2, 2, c.wine).outline(),
    ),
    claw: strip(24, 24, 2, (p, frame) => {
      for (const side of [-1, 1])
        p.part((q) =>
          q.fill(
            limb(
              3,
              0.6,
              10,
              12 + side * 4,
              17,
              12 + side * (12 - frame * 3),
              22,
              12 + side * (5 - frame * 3),
            ),
            ramps.sand,
          ),
        );
      p.part((q) => q.ball(8, 12, 7, 7, ramps.violet).ball(9, 13, 2.6, 2.6, ramps.skin).dot(9, 13, c.wine));
    }),
  };
}
