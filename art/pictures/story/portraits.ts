import { palette as c } from '../../../screens/_shared/palette.ts';
import { banded, mix, ramps } from '../paint/colour.ts';
import { type Gallery, Picture } from '../paint/picture.ts';
import { box, hoop, limb, oval, polygon, union } from '../paint/shapes.ts';
import { cast, type Look } from './cast.ts';
import { head } from './head.ts';
import { morayHead } from './moray.ts';
import { shirt } from './walkers.ts';

export const EYES = {
  bright: '.kkkk. kkwwkk wkwwkw wkkkkw wkiikw .kiik.',
  lashed: 'kkkkkk kkwwkk wkwwkw wkkkkw wkiikw .kiik.',
  steady: '...... kkkkkk wkwkkw wkkkkw .kiik.',
  smiling: '...... ..kk.. .kkkk. kk..kk k....k',
};

/** `slope` is how far the brows slope down towards the nose. */
type Sitter = readonly [eyes: string, iris: number, backcloth: number, slope: number];

const SITTERS = {
  pip: [EYES.bright, c.sea, c.shallow, 0],
  mira: [EYES.lashed, c.teal, c.coral, 0],
  captain: [EYES.steady, c.sea, c.teal, 1],
  harbourmaster: [EYES.steady, c.wood, c.sky, 2],
  keeper: [EYES.steady, c.slate, c.violet, -2],
  innkeeper: [EYES.lashed, c.green, c.tan, -1],
  shopkeeper: [EYES.bright, c.wood, c.green, -1],
  hermit: [EYES.smiling, c.ink, c.sea, -2],
} as const;

export function backcloth(colour: number): Picture {
  return new Picture(64, 64).rect(0, 0, 64, 64, (x, y) =>
    banded([colour, mix(colour, c.night, 0.7)], Math.hypot(x - 32, y - 28) / 44, x, y, 4),
  );
}

function features(p: Picture, look: Look, eyes: string, iris: number, slope: number): void {
  for (const side of [-1, 1]) {
    const x = 32 + side * 8;
    p.fill(oval(x + side * 3, 39.5, 3, 1.6), mix(look.skin[1], c.red, 0.3));
    if (look.glasses)
      p.fill(oval(x, 34, 5.5), mix(look.skin[1], c.white, 0.45)).fill(hoop(x, 34, 6, 6, 1.1), c.bark);
    p.patch(x - 3, 31, eyes, { k: c.ink, w: c.white, i: iris });
    const weight = look.beard ? 1.3 : 0.6;
    p.fill(
      limb(weight, weight, x - side * 3, 28.5 + slope / 2, x, 27, x + side * 3, 28.5 - slope / 2),
      look.hair[look.beard ? 1 : 0],
    );
  }
  if (look.glasses) p.dash(30, 33, 4, c.bark);
  const key = { k: c.bark, w: c.white, r: c.wine, t: c.coral, s: look.skin[0] };
  if (look.beard) p.ball(32, 37.5, 3.4, 2.8, look.skin).patch(29, 44, 'kkkkkk .kttk.', key);
  else
    p.patch(31, 37, '.s ss', key).patch(
      28,
      41,
      look.cut ? 'k......k .kwwwwk. ..kttk..' : 'kkkkkkkk kwwwwwwk .krttrk. ..kkkk..',
      key,
    );
}

export function portrait(look: Look, [eyes, iris, colour, slope]: Sitter): Picture {
  const p = backcloth(colour);
  p.part((q) => {
    q.fill(oval(32, 66, look.stout ? 27 : 21, 17), shirt(look, 3), 3);
    if (look.apron) q.fill(union(box(22, 58, 20, 9), box(22, 51, 3, 9), box(39, 51, 3, 9)), look.apron);
    if (look.buttons)
      for (const x of [14, 50])
        q.fill(oval(x, 55, 6, 2.4), ramps.gold).ball(32 + (x - 32) / 2, 61, 2, 2, ramps.gold);
    q.fill(oval(32, 48, 6, 6), look.skin[0]);
  });
  const { scarf } = look;
  if (scarf)
    p.part((q) =>
      q.fill(
        union(
          polygon(20, 48, 32, 52, 44, 48, 43, 53, 32, 58, 21, 53),
          polygon(32, 55, 26, 63, 32, 61, 38, 63),
        ),
        scarf,
      ),
    );
  head(p, look, 'front', 32, 31, 2.25, () => features(p, look, eyes, iris, slope));
  return p;
}

export function portraits(): Gallery {
  const moray = backcloth(c.plum);
  morayHead(moray, 25, 30, 0.82, 0);
  const gallery: Gallery = { 'face-moray': moray };
  for (const [name, sitter] of Object.entries(SITTERS))
    gallery[`face-${name}`] = portrait(cast[name as keyof typeof SITTERS], sitter);
  return gallery;
}
