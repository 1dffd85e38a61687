import { palette as c } from '../../../screens/_shared/palette.ts';
import { mix, type Ramp, ramps } from '../paint/colour.ts';

export interface Look {
  readonly skin: Ramp;
  readonly hair: Ramp;
  readonly cut?: 'plait' | 'bun' | 'bunches' | 'long' | 'bald';
  readonly beard?: 'full' | 'long' | 'moustache';
  readonly hat?: readonly [
    kind: 'sailor' | 'peaked' | 'tricorn' | 'wool' | 'brimmed' | 'kerchief',
    cloth: Ramp,
  ];
  readonly top: Ramp;
  readonly legs: Ramp;
  readonly stripes?: number;
  readonly scarf?: Ramp;
  readonly apron?: Ramp;
  readonly buttons?: true;
  readonly skirt?: true;
  readonly glasses?: true;
  readonly stout?: true;
  /** Pixels shorter than a grown-up. */
  readonly short?: number;
  readonly carries?: 'lantern' | 'staff' | 'drum' | 'rod';
}

const fair: Ramp = [mix(c.peach, c.coral, 0.6), c.peach, mix(c.peach, c.sand, 0.6)];
const brown: Ramp = [mix(c.tan, c.wood, 0.6), c.tan, mix(c.tan, c.peach, 0.6)];
const dark: Ramp = [c.wood, mix(c.wood, c.tan, 0.4), c.tan];
const snow: Ramp = [c.grey, c.silver, c.white];
const navy: Ramp = [c.night, c.deep, c.sea];
const teal: Ramp = [c.pine, c.teal, c.shallow];
const ginger: Ramp = [c.red, c.orange, c.gold];
const raven: Ramp = [c.night, c.plum, c.violet];
const rose: Ramp = [c.mauve, c.coral, c.peach];

export const cast = {
  pip: {
    skin: fair,
    hair: ramps.wood,
    hat: ['sailor', ramps.white],
    top: ramps.white,
    stripes: c.sea,
    scarf: ramps.red,
    legs: ramps.blue,
  },
  mira: {
    skin: brown,
    hair: raven,
    cut: 'plait',
    hat: ['kerchief', ramps.gold],
    top: teal,
    legs: rose,
    skirt: true,
    scarf: ramps.sand,
  },
  captain: {
    skin: fair,
    hair: ginger,
    beard: 'full',
    hat: ['peaked', ramps.white],
    top: navy,
    legs: ramps.iron,
    buttons: true,
    stout: true,
  },
  harbourmaster: {
    skin: dark,
    hair: snow,
    beard: 'moustache',
    hat: ['tricorn', navy],
    top: ramps.red,
    legs: ramps.white,
    buttons: true,
    stout: true,
    scarf: ramps.white,
  },
  keeper: {
    skin: fair,
    hair: snow,
    beard: 'full',
    hat: ['wool', ramps.blue],
    top: ramps.gold,
    legs: ramps.iron,
    glasses: true,
    short: 1,
    carries: 'lantern',
  },
  innkeeper: {
    skin: fair,
    hair: ramps.red,
    cut: 'bun',
    top: ramps.green,
    legs: ramps.green,
    skirt: true,
    apron: ramps.white,
    stout: true,
  },
  shopkeeper: {
    skin: brown,
    hair: ramps.iron,
    cut: 'bald',
    beard: 'moustache',
    top: ramps.violet,
    legs: ramps.wood,
    apron: ramps.sand,
    glasses: true,
  },
  child: {
    skin: fair,
    hair: ramps.gold,
    cut: 'bunches',
    top: ramps.red,
    legs: ramps.red,
    skirt: true,
    short: 4,
  },
  fisher: {
    skin: brown,
    hair: ramps.wood,
    hat: ['brimmed', ramps.gold],
    top: ramps.stone,
    apron: ramps.green,
    legs: ramps.green,
    carries: 'rod',
  },
  granny: {
    skin: fair,
    hair: snow,
    cut: 'bun',
    top: ramps.violet,
    scarf: ramps.lilac,
    legs: raven,
    skirt: true,
    glasses: true,
    short: 2,
  },
  sailor: {
    skin: dark,
    hair: ramps.iron,
    hat: ['kerchief', ramps.blue],
    top: ramps.white,
    stripes: c.red,
    legs: navy,
    stout: true,
  },
  customer: {
    skin: fair,
    hair: ramps.gold,
    cut: 'long',
    hat: ['brimmed', rose],
    top: ramps.blue,
    legs: ramps.blue,
    skirt: true,
    scarf: ramps.white,
  },
  drummer: {
    skin: dark,
    hair: raven,
    hat: ['wool', ramps.red],
    top: ramps.shell,
    legs: navy,
    carries: 'drum',
  },
  hermit: {
    skin: brown,
    hair: snow,
    cut: 'long',
    beard: 'long',
    hat: ['brimmed', ramps.tan],
    top: [c.night, c.pine, c.green],
    legs: [c.night, c.pine, c.green],
    skirt: true,
    short: 1,
    carries: 'staff',
  },
} as const satisfies Record<string, Look>;
