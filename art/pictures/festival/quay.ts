import { palette as c } from '../../../screens/_shared/palette.ts';
import { banded, mix, ramps } from '../paint/colour.ts';
import { Picture } from '../paint/picture.ts';
import { seeded } from '../paint/random.ts';
import { oval, polygon, without } from '../paint/shapes.ts';
import { hill, lighthouse, village } from '../scenery.ts';

/** Where things stand across the picture. Down it, they are measured from its foot. */
interface Plan {
  width: number;
  height: number;
  moon: [x: number, y: number];
  /** How far to the left the hill with the town is moved, to leave open sea beside it. */
  townShift: number;
  stalls: [left: number, stripe: number][];
}

export const QUAY_PLANS: Record<'wide' | 'upright', Plan> = {
  wide: {
    width: 640,
    height: 360,
    moon: [474, 62],
    townShift: 0,
    stalls: [
      [6, c.red],
      [78, c.teal],
      [502, c.violet],
      [574, c.red],
    ],
  },
  upright: {
    width: 360,
    height: 612,
    moon: [20, 68],
    townShift: 70,
    stalls: [
      [6, c.red],
      [78, c.teal],
      [222, c.violet],
      [294, c.red],
    ],
  },
};

function stall(p: Picture, left: number, stripe: number): void {
  const eaves = p.height - 56;
  const dusk = (colour: number): number => mix(colour, c.night, 0.35);
  p.rect(left + 4, eaves, 52, 22, (x, y) => banded([c.lemon, c.orange, c.wine], (y - eaves + 2) / 26, x, y));
  for (let x = left + 10; x < left + 52; x += 8)
    p.fill(oval(x, eaves + 20, 3), dusk(x % 16 < 8 ? stripe : c.gold));
  p.rect(left + 2, eaves + 21, 56, 14, [c.ink, dusk(c.bark), c.wood]);
  for (const x of [2, 56]) p.rect(left + x, eaves, 2, 22, c.ink);
  const cloth = (x: number): number => dusk(Math.floor((x - left) / 6) % 2 ? c.sand : stripe);
  p.fill(polygon(left + 8, eaves - 13, left + 52, eaves - 13, left + 60, eaves, left, eaves), cloth);
  for (let x = left + 3; x < left + 60; x += 6) p.fill(oval(x, eaves, 3), cloth(x));
}

function crowd(p: Picture, random: () => number): void {
  for (let x = 4; x < p.width; x += 9 + random() * 14) {
    const top = p.height - 30 + random() * 10;
    p.fill(oval(x, top, 4), c.ink).fill(oval(x, top + 18, 7, 15), c.ink);
  }
}

/** The harbour on the night of the festival, seen from behind the crowd. */
export function quay({ width, height, moon: [moonX, moonY], townShift, stalls }: Plan): Picture {
  const p = new Picture(width, height);
  const [horizon, deck] = [height - 110, height - 22];
  const random = seeded(21);
  p.rect(0, 0, width, horizon, (x, y) =>
    banded([c.ink, c.night, c.plum, mix(c.plum, c.mauve, 0.7)], (y / horizon) ** 1.3, x, y, 5),
  );
  for (let i = 0; i < 170; i++) {
    const [x, y] = [random() * width, random() * (horizon - 50)];
    p.dot(x, y, mix(p.colour(x, y), c.white, 0.15 + random() * 0.5));
  }
  p.fill(without(oval(moonX, moonY, 11), oval(moonX + 5, moonY - 4, 10)), c.sand);
  const stand = (thing: Picture, x: number, base: number, haze: number): void =>
    void p.stamp(thing, x, base - thing.height, (colour) =>
      colour === c.lemon ? colour : mix(colour, c.night, haze),
    );
  stand(hill(280, 52, 2, ramps.violet, 0.04), -70 - townShift, horizon, 0.8);
  stand(hill(240, 30, 5, ramps.violet, 0.04), width - 200, horizon, 0.8);
  stand(village(6, 3), 24 - townShift, horizon - 20, 0.78);
  stand(village(12, 6), 6 - townShift, horizon - 10, 0.75);
  stand(village(20, 2), -townShift, horizon, 0.7);
  stand(village(12, 4), width - 160, horizon, 0.7);
  stand(lighthouse(2), width - 34, horizon, 0.55);
  p.rect(0, horizon, width, deck - horizon, (x, y) =>
    banded([c.plum, c.night, c.ink], (y - horizon) / 120, x, y, 4),
  );
  for (let i = 0; i < 60; i++) {
    const [x, y] = [random() * width, horizon + 4 + random() ** 1.5 * 76];
    const size = 1 + Math.round((y - horizon) / 26);
    p.rect(x, y - size, size + 1, size + 1, i % 3 ? c.gold : c.coral);
    for (let row = 1; row < 5; row++)
      p.dash(
        x - (row % 2),
        y + row * 2,
        size + 2,
        mix(p.colour(x, y + row * 2), c.orange, 0.55 - row * 0.11),
      );
  }
  p.rect(0, deck, width, 22, (x, y) => banded([c.wood, c.bark, c.ink], 0.2 + (y - deck) / 26, x, y));
  for (const [left, stripe] of stalls) stall(p, left, stripe);
  crowd(p, random);
  return p;
}
