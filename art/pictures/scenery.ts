import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps, type Ramp } from './paint/colour.ts';
import { Picture } from './paint/picture.ts';
import { seeded } from './paint/random.ts';
import { box, limb, oval, placed, polygon, union, within, type Shape } from './paint/shapes.ts';

export function cloud(width: number, height: number, seed: number, ramp: Ramp): Picture {
  const p = new Picture(width, height);
  const random = seeded(seed);
  const count = Math.round((width / height) * 1.5) + 1;
  // Tall puffs at the back and low ones in front, each with its own lit rim.
  for (const size of [1, 0.55]) {
    const puffs = Array.from({ length: count }, (_, i) => {
      const t = (i + 0.3 + random() * 0.4) / count;
      const rise = size * height * (0.25 + Math.sin(t * Math.PI) * (0.35 + random() * 0.4));
      const ry = Math.max(2, rise * 0.6);
      return oval(
        width * (0.07 + t * 0.86),
        height - rise + ry,
        Math.max(ry * 1.2, (width / count) * 0.62),
        ry,
      );
    });
    p.fill(within(union(...puffs), box(0, 0, width, height)), ramp, 2);
  }
  return p;
}

export function hill(width: number, height: number, seed: number, ramp: Ramp, rough = 0.08): Picture {
  const rise = (x: number): number =>
    Math.sin((x / width) * Math.PI) *
    height *
    (0.76 + Math.sin((x / width) * 9 + seed) * 0.16 + Math.sin((x / width) * 31 + seed * 2) * rough);
  return new Picture(width, height).fill(
    (x, y) => y > height - rise(x),
    (x, y) => {
      const depth = y - height + rise(x);
      if (depth < 1.2) return ramp[2];
      return x + Math.sin(y * 0.5 + seed) * 3 + Math.sin(x * 0.2) * 5 + y * 0.6 > width * 0.66
        ? ramp[0]
        : ramp[1];
    },
  );
}

/** 12 × 26 at scale 1. */
export function lighthouse(scale = 1): Picture {
  const p = new Picture(12 * scale, 26 * scale);
  const at = (shape: Shape): Shape => placed(shape, 0, 0, scale);
  p.fill(
    at(polygon(4, 8, 8, 8, 10, 26, 2, 26)),
    (x, y) => (Math.floor(y / scale / 4) % 2 ? ramps.red : ramps.white)[x > 6.4 * scale ? 0 : 1],
  );
  p.fill(at(box(4, 4, 4, 3)), c.lemon)
    .fill(at(box(2, 7, 8, 1)), c.storm)
    .fill(at(polygon(2, 4, 6, 0.5, 10, 4)), ramps.red);
  return p.fill(at(union(box(5, 23, 2, 3), box(5.5, 13, 1, 2))), c.storm);
}

export function palm(): Picture {
  const p = new Picture(20, 20).fill(limb(1.2, 0.8, 8, 20, 8, 12, 10, 6), ramps.tan);
  for (const [x, y] of [
    [2, 9],
    [3, 3],
    [17, 3],
    [18, 9],
    [14, 12],
  ] as const)
    p.fill(limb(1.4, 0.7, 10, 6, (x + 10) / 2, y - 5, x, y), ramps.green);
  return p;
}

/** A row of houses, 10 pixels each and 14 high. Paint it hazy, then light the lemon windows. */
export function village(houses: number, seed: number): Picture {
  const p = new Picture(houses * 10 + 1, 14);
  const random = seeded(seed);
  for (let i = 0; i < houses; i++) {
    const [x, y] = [i * 10 + 1, 4 + Math.floor(random() * 5)];
    p.rect(x, y, 8, 14, i % 2 ? ramps.sand : ramps.white).fill(
      polygon(x - 1.5, y + 1, x + 4, y - 4, x + 9.5, y + 1),
      i % 3 === 1 ? ramps.blue : ramps.red,
    );
    p.rect(x + 2, y + 2, 1, 2, c.lemon).rect(x + 5, y + 2, 1, 2, i % 2 ? c.lemon : c.slate);
  }
  return p;
}

export function wreck(): Picture {
  const p = new Picture(44, 32);
  p.fill(
    union(limb(1, 0.8, 18, 24, 24, 2), limb(0.7, 0.7, 15, 5, 32, 9), limb(1, 1, 31, 26, 35, 16)),
    c.wood,
  );
  p.fill(polygon(15, 6, 31, 10, 29, 19, 26, 15, 23, 18, 20, 13, 14, 16), ramps.sand);
  p.fill(polygon(2, 16, 12, 18, 13, 22, 27, 25, 29, 28, 33, 26, 42, 32, 7, 32), ramps.wood, 2);
  return p.patch(7, 22, 'kk kk ......kk ......kk ............kk ............kk', { k: c.ink });
}
