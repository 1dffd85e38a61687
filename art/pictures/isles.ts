import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps, type Ramp } from './paint/colour.ts';
import { type Picture, strip } from './paint/picture.ts';
import { hoop, limb, oval, polygon, union, within } from './paint/shapes.ts';
import { cloud, hill, lighthouse, palm, village, wreck } from './scenery.ts';

function beach(p: Picture, ramp: Ramp): void {
  p.fill(oval(32, 37, 31, 10), c.shallow).fill(
    within(hoop(32, 37, 29, 9, 1.2), (x) => x % 9 > 2),
    c.white,
  );
  p.part((q) => q.fill(union(oval(28, 35, 21, 7), oval(40, 37, 17, 6)), ramp, 2));
}

function put(p: Picture, thing: Picture, x: number, y: number): void {
  p.part((q) => q.stamp(thing, x, y));
}

const drawings: ((p: Picture) => void)[] = [
  function harbour(p): void {
    beach(p, ramps.sand);
    put(p, hill(42, 20, 2, ramps.green), 8, 15);
    put(p, lighthouse(), 42, 10);
    put(p, village(3, 1), 11, 23);
    p.part((q) =>
      q.patch(26, 40, 'tttttttttttt wtwtwtwtwtwt b....b.....b b....b.....b', {
        t: c.tan,
        w: c.wood,
        b: c.bark,
      }),
    );
  },
  function reef(p): void {
    beach(p, ramps.sand);
    p.fill(oval(32, 37, 10, 3), [c.foam, c.shallow, c.teal]);
    put(p, palm(), 9, 15);
    put(p, palm(), 23, 11);
    for (const [x, y, ramp] of [
      [49, 37, ramps.shell],
      [14, 42, ramps.lilac],
    ] as const) {
      p.part((q) =>
        q.fill(
          union(
            limb(1.5, 1, x, y, x, y - 11),
            limb(1, 1, x, y - 2, x - 5, y - 3, x - 5, y - 8),
            limb(1, 1, x, y - 3, x + 5, y - 4, x + 5, y - 9),
          ),
          ramp,
        ),
      );
    }
  },
  function duskWreck(p): void {
    p.ball(43, 20, 13, 13, [c.coral, c.orange, c.gold]);
    beach(p, ramps.skin);
    put(p, wreck(), 10, 6);
  },
  function stormRock(p): void {
    beach(p, ramps.iron);
    p.part((q) => q.fill(polygon(13, 38, 17, 26, 21, 28, 26, 16, 31, 20, 33, 27, 40, 39), ramps.stone, 4));
    put(p, hill(20, 16, 1, ramps.stone, 0.12), 33, 25);
    p.part((q) => q.fill(polygon(47, 11, 53, 11, 49, 17, 54, 17, 44, 29, 47, 20, 43, 20), c.lemon));
    put(p, cloud(36, 13, 3, [c.storm, c.slate, c.grey]), 26, 1);
  },
  function whirlpool(p): void {
    p.fill(oval(32, 33, 30, 13), (x, y) => {
      const [u, v] = [(x - 32) / 30, (y - 33) / 13];
      const radius = Math.hypot(u, v);
      const spiral = Math.sin(Math.atan2(v, u) * 2 + radius * 12);
      return [c.ink, c.night, c.deep, c.sea, c.shallow, c.foam, c.white][
        Math.min(6, Math.floor(radius * 4) + (spiral > 0.45 && radius > 0.2 ? 2 : 0))
      ]!;
    });
    p.part((q) =>
      q
        .fill(limb(4, 1, 33, 30, 46, 12, 24, -2, 23, 14), ramps.violet, 2)
        .patch(33, 16, 'p . . .p . . p . . p', { p: c.peach }),
    );
  },
  function plain(p): void {
    beach(p, ramps.sand);
    put(p, hill(34, 13, 1, ramps.green), 12, 23);
    put(p, palm(), 33, 17);
  },
];

export function isles(): Picture {
  return strip(64, 48, drawings.length, (p, frame) => drawings[frame]!(p));
}
