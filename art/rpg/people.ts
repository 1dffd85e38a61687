import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, type Ramp, ramps } from '../pictures/paint/colour.ts';
import type { Gallery } from '../pictures/paint/picture.ts';
import { box, oval, placed, union } from '../pictures/paint/shapes.ts';
import type { Look } from '../pictures/story/cast.ts';
import { fighterSheet, type Weapon } from '../pictures/story/heroes.ts';
import { EYES, portrait } from '../pictures/story/portraits.ts';
import { walker } from '../pictures/story/walkers.ts';

const rosy: Ramp = [mix(c.peach, c.coral, 0.7), c.peach, c.sand];
const olive: Ramp = [mix(c.tan, c.wood, 0.5), mix(c.tan, c.peach, 0.3), c.peach];
const umber: Ramp = [c.wood, mix(c.wood, c.tan, 0.4), c.tan];
const copper: Ramp = [c.wine, c.orange, c.gold];

const wren: Look = {
  skin: rosy,
  hair: copper,
  cut: 'bunches',
  top: ramps.green,
  apron: ramps.white,
  legs: ramps.wood,
  scarf: ramps.gold,
};
const fennel: Look = {
  skin: umber,
  hair: ramps.iron,
  hat: ['brimmed', ramps.violet],
  top: ramps.violet,
  legs: ramps.iron,
  scarf: ramps.shell,
  carries: 'staff',
};
const baker: Look = {
  skin: rosy,
  hair: ramps.steel,
  cut: 'bun',
  top: ramps.blue,
  legs: ramps.blue,
  apron: ramps.white,
  skirt: true,
  stout: true,
};
const pedlar: Look = {
  skin: olive,
  hair: ramps.wood,
  beard: 'full',
  hat: ['wool', ramps.green],
  top: ramps.shell,
  legs: ramps.wood,
  apron: ramps.tan,
};
const watchman: Look = {
  skin: olive,
  hair: copper,
  beard: 'moustache',
  hat: ['peaked', ramps.iron],
  top: ramps.iron,
  legs: ramps.stone,
  buttons: true,
  carries: 'lantern',
};

const rollingPin: Weapon = (p, x, y, angle) => {
  p.part((q) => q.fill(placed(union(box(-1.5, -23, 3, 27), oval(0, -23, 2)), x, y, 1, angle), ramps.wood));
  p.part((q) => q.fill(placed(box(-3.5, -19, 7, 15), x, y, 1, angle), ramps.sand, 2));
};

const staff: Weapon = (p, x, y, angle) => {
  p.part((q) => q.fill(placed(box(-1.2, -16, 2.4, 32), x, y, 1, angle), ramps.wood));
  p.part((q) => q.fill(placed(oval(0, -18, 4), x, y, 1, angle), ramps.gold, 2));
};

export function people(): Gallery {
  return {
    wren: walker(wren),
    fennel: walker(fennel),
    baker: walker(baker),
    pedlar: walker(pedlar),
    watchman: walker(watchman),
    'wren-face': portrait(wren, [EYES.lashed, c.green, c.sky, 0]),
    'fennel-face': portrait(fennel, [EYES.bright, c.wood, c.gold, -2]),
    'baker-face': portrait(baker, [EYES.smiling, c.ink, c.coral, -1]),
    'pedlar-face': portrait(pedlar, [EYES.bright, c.wood, c.teal, -1]),
    'watchman-face': portrait(watchman, [EYES.steady, c.slate, c.lilac, 2]),
  };
}

export function fighters(): Gallery {
  return { wren: fighterSheet(wren, rollingPin), fennel: fighterSheet(fennel, staff) };
}
