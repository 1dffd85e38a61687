import { palette as c } from '../../screens/_shared/palette.ts';
import { banded, mix, ramps, type Ramp } from './paint/colour.ts';
import { Picture, type Gallery } from './paint/picture.ts';
import { seeded } from './paint/random.ts';
import { oval } from './paint/shapes.ts';
import { cloud, hill, lighthouse, village } from './scenery.ts';
import { waters } from './seas.ts';

const HORIZON = 220;
const SUN = 440;

function shore(p: Picture): void {
  const stand = (thing: Picture, x: number, base: number, air: number, haze: number): void => {
    p.stamp(thing, x, base - thing.height, (colour) =>
      colour === c.lemon ? colour : mix(colour, air, haze),
    );
  };
  stand(hill(250, 62, 2, ramps.violet, 0.04), -60, HORIZON, c.mauve, 0.85);
  stand(hill(170, 30, 5, ramps.violet, 0.04), 140, HORIZON, c.mauve, 0.88);
  stand(hill(260, 42, 4, ramps.violet, 0.03), -50, HORIZON + 2, c.plum, 0.72);
  stand(village(5, 3), 40, HORIZON - 16, c.plum, 0.78);
  stand(village(10, 6), 14, HORIZON - 7, c.plum, 0.75);
  stand(village(17, 2), 0, HORIZON + 2, c.plum, 0.7);
  p.rect(0, HORIZON + 2, 215, 2, c.night);
  for (let x = 3; x < 215; x += 10) {
    p.rect(x, HORIZON + 4, 1, 3, c.night);
    if (x < 170)
      for (let i = 0; i < 3; i++)
        p.dash(
          x - (i % 2),
          HORIZON + 9 + i * 3 + (x % 3),
          3,
          mix(p.colour(x, HORIZON + 30), c.gold, 0.6 - i * 0.16),
        );
  }
  p.fill(oval(582, 157, 17), (x, y) => mix(p.colour(x, y), c.lemon, 0.15)).fill(oval(582, 157, 10), (x, y) =>
    mix(p.colour(x, y), c.lemon, 0.25),
  );
  stand(lighthouse(3), 564, 219, c.plum, 0.5);
  stand(hill(150, 28, 1, ramps.violet, 0.05), 515, HORIZON + 8, c.night, 0.75);
  for (const x of [262, 340])
    p.patch(
      x,
      HORIZON - 7,
      '....k ...kk ...kk.k ..kkk.kk ..kkk.kk .kkkk.kkk kkkkk.kkk ....k kkkkkkkkkk .kkkkkkkk',
      { k: c.plum },
    );
  for (const [x, y] of [
    [500, 150],
    [516, 160],
    [488, 166],
  ] as const)
    p.patch(x, y, '.kk...kk. k..k.k..k ....k', { k: c.plum });
}

function backdrop(): Picture {
  const p = new Picture(640, 360);
  const random = seeded(9);
  p.rect(0, 0, 640, HORIZON, (x, y) =>
    banded(
      [c.night, c.plum, c.mauve, c.coral, c.peach],
      (y / HORIZON) ** 1.5 + 0.06 * (1 - Math.hypot(x - SUN, y - HORIZON) / 260),
      x,
      y,
      5,
    ),
  );
  for (let i = 0; i < 70; i++) {
    const [x, y] = [random() * 640, random() * 85];
    p.dot(x, y, mix(p.colour(x, y), c.white, 0.2 + random() * 0.5));
  }
  p.fill(oval(SUN, 208, 38), (x, y) => mix(p.colour(x, y), c.lemon, 0.2));
  p.fill(oval(SUN, 208, 28), (x, y) => banded([c.white, c.lemon, c.gold], (y - 180) / 42, x, y));
  for (const [x, y, width] of [
    [350, 186, 96],
    [450, 198, 80],
    [190, 160, 120],
    [20, 138, 100],
  ] as const)
    p.stamp(cloud(width, 9, x, [c.peach, c.coral, mix(c.coral, c.mauve, 0.4)]), x, y);
  p.rect(0, HORIZON, 640, 140, (x, y) =>
    banded([mix(c.coral, c.mauve, 0.5), waters.dusk, c.deep, c.night], ((y - HORIZON) / 150) ** 0.7, x, y, 4),
  );
  for (let i = 0; i < 420; i++) {
    const near = random() ** 1.6;
    const [x, y] = [random() * 640, HORIZON + 1 + near * 138];
    p.dash(x, y, 3 + near * 16 * random(), mix(p.colour(x, y), i % 2 ? c.peach : c.night, 0.14));
  }
  for (let y = 0; y < 110; y += 2) {
    for (let i = 0; i < 2; i++) {
      const length = 4 + random() * 22 * (1 - y / 140);
      p.dash(
        SUN + (random() - 0.5) * (40 + y * 0.7) - length / 2,
        HORIZON + y,
        length,
        mix(p.colour(320, HORIZON + y), y < 20 ? c.lemon : c.peach, 0.9 * (1 - y / 115) ** 1.5),
      );
    }
  }
  shore(p);
  return p;
}

function clouds(): Picture {
  const p = new Picture(640, 120, 'x');
  const ramp: Ramp = [mix(c.mauve, c.coral, 0.4), mix(c.plum, c.mauve, 0.68), c.mauve];
  for (const [x, y, width, height] of [
    [10, 58, 140, 26],
    [190, 22, 90, 15],
    [290, 88, 130, 22],
    [440, 42, 120, 22],
    [560, 98, 90, 14],
  ] as const)
    p.stamp(cloud(width, height, x, ramp), x, y);
  return p;
}

function swell(): Picture {
  const p = new Picture(128, 40);
  [c.deep, mix(c.deep, c.night, 0.5), c.night].forEach((water, row) => {
    p.each((x, y) => {
      const crest = 1 - Math.abs(Math.sin(((x + row * 23) / 64) * Math.PI));
      const depth = y - (9 + row * 11 - crest * 7 + Math.sin((x / 64 + row) * Math.PI));
      if (depth < 0) return;
      if (depth < 1 + crest * 1.6) p.dot(x, y, mix(water, c.foam, 0.7 - row * 0.2));
      else p.dot(x, y, depth < 4 + ((x + y) % 2) * 2 ? mix(water, c.sea, 0.35) : water);
    });
  });
  return p;
}

export function seascape(): Gallery {
  return { backdrop: backdrop(), clouds: clouds(), swell: swell() };
}
