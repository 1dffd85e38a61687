import { palette as c } from '../../screens/_shared/palette.ts';
import { banded, mix, ramps, type Ramp } from './paint/colour.ts';
import { Picture, type Gallery } from './paint/picture.ts';
import { seeded } from './paint/random.ts';
import { box, limb, oval, within, without } from './paint/shapes.ts';
import { cloud, hill, lighthouse, palm, village, wreck } from './scenery.ts';
import { waters } from './seas.ts';

const HORIZON = 50;

function sky(stops: number[], water: number): Picture {
  return new Picture(640, 56, 'x').rect(0, 0, 640, 56, (x, y) =>
    y < HORIZON
      ? banded(stops, y / HORIZON, x, y)
      : banded([mix(water, stops.at(-1)!, 0.45), water], (y - HORIZON) / 5, x, y),
  );
}

/** Stands a picture on the horizon, veiled by the air in between. */
function stand(p: Picture, thing: Picture, x: number, air: number, haze: number, lift = 0): void {
  p.stamp(thing, x, HORIZON + 1 - thing.height - lift, (colour) =>
    colour === c.lemon ? colour : mix(colour, air, haze),
  );
}

function cloudBank(p: Picture, ramp: Ramp, count: number, seed: number): void {
  const random = seeded(seed);
  for (let i = 0; i < count; i++) {
    p.stamp(
      cloud(44 + Math.floor(random() * 40), 9 + Math.floor(random() * 6), i, ramp),
      Math.floor(((i + random() * 0.6) * 640) / count),
      25 + Math.floor(random() * 9),
    );
  }
}

function harbour(): Picture {
  const p = sky([c.sea, c.sky, c.foam], waters.harbour);
  cloudBank(p, [c.foam, c.white, c.white], 6, 1);
  for (const x of [20, 130, 440]) stand(p, hill(150, 20, x, ramps.green), x, c.sky, 0.65);
  stand(p, hill(150, 15, 2, ramps.green), 70, c.sky, 0.25);
  stand(p, village(8, 1), 100, c.sky, 0.15);
  stand(p, lighthouse(), 364, c.sky, 0.1, 2);
  stand(p, hill(46, 6, 4, ramps.stone), 348, c.sky, 0.1);
  stand(p, village(3, 4), 500, c.sky, 0.3);
  return p;
}

function reef(): Picture {
  const p = sky([c.teal, c.shallow, c.foam, c.sand], waters.reef);
  cloudBank(p, [c.foam, c.white, c.white], 5, 2);
  stand(p, hill(120, 24, 1, ramps.green), 270, c.shallow, 0.6);
  for (const x of [50, 220, 470]) {
    for (const step of [16, 34]) stand(p, palm(), x + step, c.shallow, 0.15, step > 20 ? 0 : 3);
    stand(p, hill(76, 6, x, ramps.sand), x, c.shallow, 0.05);
  }
  return p;
}

function dusk(): Picture {
  const p = sky([c.plum, c.mauve, c.coral, c.gold], waters.dusk);
  p.fill(within(oval(420, 47, 16), box(0, 0, 640, HORIZON)), (x, y) =>
    banded([c.white, c.lemon], (y - 31) / 19, x, y),
  );
  cloudBank(p, [c.peach, c.mauve, c.mauve], 5, 8);
  for (const x of [10, 250, 520]) stand(p, hill(100, 13, x, ramps.violet), x, c.plum, 0.6);
  stand(p, wreck(), 160, c.plum, 0.8, -1);
  for (let i = 0; i < 3; i++) p.dash(406 + i * 4, HORIZON + i * 2, 28 - i * 8, c.gold);
  return p;
}

function storm(): Picture {
  const p = sky([c.night, c.storm, c.slate, c.grey], waters.storm);
  for (const x of [190, 500])
    p.patch(x, 32, '...ww ..ww ..w .ww wwww ...w ..ww ..w .w.w .w..w w w .w .w w', { w: c.sand });
  for (let i = 0; i < 16; i++)
    p.stamp(cloud(84, 22, i, [c.night, c.storm, mix(c.storm, c.slate, 0.4)]), i * 40, 12 + ((i * 7) % 4));
  for (const x of [60, 95, 320, 400, 570])
    stand(p, hill(34, 12 + (x % 11), x, ramps.iron, 0.16), x, c.night, 0.2);
  return p;
}

function abyss(): Picture {
  const p = sky([c.ink, c.night, c.deep], waters.abyss);
  const random = seeded(3);
  for (let i = 0; i < 110; i++) {
    const y = random() * 46;
    p.dot(random() * 640, y, y < 24 ? c.storm : i % 3 ? c.grey : c.white);
  }
  p.fill(without(oval(470, 34, 9), oval(475, 31, 8)), ramps.sand);
  for (const x of [40, 250, 540]) stand(p, hill(70, 16, x, [c.ink, c.night, c.teal], 0.14), x, c.ink, 0.3);
  for (const x of [170, 380])
    p.fill(limb(3, 0.7, x, 48, x - 12, 30, x + 16, 24, x + 7, 36), [c.ink, c.ink, c.plum]);
  return p;
}

export function skies(): Gallery {
  return {
    'sky-harbour': harbour(),
    'sky-reef': reef(),
    'sky-dusk': dusk(),
    'sky-storm': storm(),
    'sky-abyss': abyss(),
  };
}
