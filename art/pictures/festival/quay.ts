import { palette as c } from '../../../screens/_shared/palette.ts';
import { banded, mix, ramps } from '../paint/colour.ts';
import { Picture } from '../paint/picture.ts';
import { seeded } from '../paint/random.ts';
import { oval, polygon, without } from '../paint/shapes.ts';
import { hill, lighthouse, village } from '../scenery.ts';

const HORIZON = 250;
const DECK = 338;

function stall(p: Picture, left: number, stripe: number): void {
  const dusk = (colour: number): number => mix(colour, c.night, 0.35);
  p.rect(left + 4, 304, 52, 22, (x, y) => banded([c.lemon, c.orange, c.wine], (y - 302) / 26, x, y));
  for (let x = left + 10; x < left + 52; x += 8) p.fill(oval(x, 324, 3), dusk(x % 16 < 8 ? stripe : c.gold));
  p.rect(left + 2, 325, 56, 14, [c.ink, dusk(c.bark), c.wood]);
  for (const x of [2, 56]) p.rect(left + x, 304, 2, 22, c.ink);
  const cloth = (x: number): number => dusk(Math.floor((x - left) / 6) % 2 ? c.sand : stripe);
  p.fill(polygon(left + 8, 291, left + 52, 291, left + 60, 304, left, 304), cloth);
  for (let x = left + 3; x < left + 60; x += 6) p.fill(oval(x, 304, 3), cloth(x));
}

function crowd(p: Picture, random: () => number): void {
  for (let x = 4; x < 640; x += 9 + random() * 14) {
    const top = 330 + random() * 10;
    p.fill(oval(x, top, 4), c.ink).fill(oval(x, top + 18, 7, 15), c.ink);
  }
}

/** The harbour on the night of the festival, seen from behind the crowd. */
export function quay(): Picture {
  const p = new Picture(640, 360);
  const random = seeded(21);
  p.rect(0, 0, 640, HORIZON, (x, y) =>
    banded([c.ink, c.night, c.plum, mix(c.plum, c.mauve, 0.7)], (y / HORIZON) ** 1.3, x, y, 5),
  );
  for (let i = 0; i < 170; i++) {
    const [x, y] = [random() * 640, random() * 200];
    p.dot(x, y, mix(p.colour(x, y), c.white, 0.15 + random() * 0.5));
  }
  p.fill(without(oval(474, 62, 11), oval(479, 58, 10)), c.sand);
  const stand = (thing: Picture, x: number, base: number, haze: number): void =>
    void p.stamp(thing, x, base - thing.height, (colour) =>
      colour === c.lemon ? colour : mix(colour, c.night, haze),
    );
  stand(hill(280, 52, 2, ramps.violet, 0.04), -70, HORIZON, 0.8);
  stand(hill(240, 30, 5, ramps.violet, 0.04), 440, HORIZON, 0.8);
  stand(village(6, 3), 24, HORIZON - 20, 0.78);
  stand(village(12, 6), 6, HORIZON - 10, 0.75);
  stand(village(20, 2), 0, HORIZON, 0.7);
  stand(village(12, 4), 480, HORIZON, 0.7);
  stand(lighthouse(2), 606, HORIZON, 0.55);
  p.rect(0, HORIZON, 640, DECK - HORIZON, (x, y) =>
    banded([c.plum, c.night, c.ink], (y - HORIZON) / 120, x, y, 4),
  );
  for (let i = 0; i < 60; i++) {
    const [x, y] = [random() * 640, HORIZON + 4 + random() ** 1.5 * 76];
    const size = 1 + Math.round((y - HORIZON) / 26);
    p.rect(x, y - size, size + 1, size + 1, i % 3 ? c.gold : c.coral);
    for (let row = 1; row < 5; row++)
      p.dash(
        x - (row % 2),
        y + row * 2,
        size + 2,
        mix(p.colour(x, y + row * 2), c.orange, 0.55 - row * 0.11),
      );
  }
  p.rect(0, DECK, 640, 22, (x, y) => banded([c.wood, c.bark, c.ink], 0.2 + (y - DECK) / 26, x, y));
  stall(p, 6, c.red);
  stall(p, 78, c.teal);
  stall(p, 502, c.violet);
  stall(p, 574, c.red);
  crowd(p, random);
  return p;
}
