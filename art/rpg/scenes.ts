// The large pictures: behind a fight, behind the title, and on the closing card.

import { palette as c } from '../../screens/_shared/palette.ts';
import { banded, mix, ramps } from '../pictures/paint/colour.ts';
import { Picture } from '../pictures/paint/picture.ts';
import { limb, oval, polygon, union } from '../pictures/paint/shapes.ts';
import { glow, put } from '../pictures/story/backdrops.ts';
import { grain } from '../tilesets/terrain.ts';
import { bakery, birch, fir, haystack, home, maple, oven, pumpkin } from './props.ts';

export function iceCave(): Picture {
  const p = new Picture(640, 360).rect(0, 0, 640, 360, (x, y) => {
    if (y < 140 + Math.sin(x / 37) * 5) return banded([c.ink, c.night, c.deep], y / 150, x, y);
    const ground = banded(
      [mix(c.deep, c.slate, 0.5), mix(c.slate, c.sky, 0.45), c.storm],
      (y - 135) / 225,
      x,
      y,
      4,
    );
    return grain((x + y * 13) >> 4, y) < 0.03 ? mix(ground, c.foam, 0.25) : ground;
  });
  for (const near of [0, 1])
    for (let x = -10; x < 640; x += near ? 47 : 31) {
      const [down, up] = [1, 2].map((seed) => 22 + grain(x, near, seed) * (near ? 44 : 62));
      const shade = near ? ([c.sea, c.shallow, c.foam] as const) : ([c.night, c.deep, c.sea] as const);
      put(p, x, 0, 26, 90, (q) => q.fill(polygon(0, -4, 24, -4, 12, down), shade, 4));
      put(p, x + 14, 56 + near * 8, 26, 90, (q) =>
        q.fill(polygon(1, 89, 12, 90 - up * (near ? 0.55 : 1), 24, 89), shade, 4),
      );
    }
  glow(p, 320, 205, 300, 75, c.foam, 0.22);
  return p;
}

/** The village under its mountain at dawn. The sky is left clear for the game's name. */
export function valley(width: number, height: number): Picture {
  const horizon = height - 96;
  const peak = width * 0.8;
  const p = new Picture(width, height).rect(0, 0, width, height, (x, y) => {
    const slope = horizon - 150 + Math.abs(x - peak) * 0.85 + Math.sin(x / 9) * 3;
    if (y > horizon + 26 + Math.sin(x / 90) * 6)
      return banded([mix(c.green, c.gold, 0.35), c.pine], (y - horizon - 20) / 110, x, y);
    if (y > horizon - 8 + Math.sin(x / 70 + 2) * 14) return mix(c.pine, c.plum, 0.35);
    if (y > slope)
      return mix(
        y < horizon - 104 + Math.sin(x / 5) * 6 ? c.white : c.violet,
        c.plum,
        x > peak + Math.sin(y / 7) * 5 ? 0.5 : 0.15,
      );
    if (y < horizon * 0.45 && grain(x, y) < 0.0012) return c.white;
    return banded([c.night, c.plum, c.mauve, c.coral, c.peach], y / horizon, x, y);
  });
  for (let x = -8; x < width; x += 19)
    p.stamp(fir.frames[0], x, horizon - 26 + Math.floor(grain(x, 1) * 12), (colour) =>
      mix(colour, c.plum, 0.45),
    );
  const row = [
    [birch, 120, 108],
    [bakery, 6, 138],
    [oven, 128, 68],
    [pumpkin, 20, 36],
    [maple, -66, 104],
    [haystack, -100, 40],
  ] as const;
  for (const [thing, x, up] of row) p.stamp(thing.frames[0], x < 0 ? width + x : x, height - up);
  if (width > 500)
    p.stamp(home.frames[0], width - 190, height - 150).stamp(haystack.frames[0], width - 100, height - 40);
  return p;
}

export function loaf(): Picture {
  const p = new Picture(64, 64);
  p.part((q) =>
    q.ball(32, 44, 28, 16, [c.wood, c.orange, c.gold], union(oval(32, 43, 27, 15), oval(32, 50, 28, 9))),
  );
  for (const x of [18, 30, 42]) {
    p.fill(limb(1.8, 1.2, x, 44, x + 1, 37, x + 6, 33), c.sand);
    p.fill(limb(1.6, 0.8, x + 2, 24, x - 6, 17, x + 10, 12, x + 2, 4), ramps.white);
  }
  return p;
}

export function icon(): Picture {
  const small = new Picture(64, 64).rect(0, 0, 64, 64, c.plum).stamp(loaf(), 0, -1);
  return new Picture(512, 512).rect(0, 0, 512, 512, (x, y) => small.colour(x / 8, y / 8));
}
