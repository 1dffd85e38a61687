import { palette as c } from '../../screens/_shared/palette.ts';
import { mix } from './paint/colour.ts';
import { Picture, strip, type Gallery } from './paint/picture.ts';
import { seeded } from './paint/random.ts';
import { limb, union } from './paint/shapes.ts';

const TAU = Math.PI * 2;

/** The open-water colour of each stage, which its horizon strip fades into. */
export const waters = {
  harbour: c.sea,
  reef: c.teal,
  dusk: mix(c.deep, c.mauve, 0.42),
  storm: mix(c.storm, c.pine, 0.25),
  abyss: mix(c.night, c.deep, 0.2),
};
type Stage = keyof typeof waters;
const glints: Record<Stage, number> = {
  harbour: c.sky,
  reef: c.foam,
  dusk: c.coral,
  storm: c.grey,
  abyss: c.teal,
};

function coralBeds(p: Picture, water: number): void {
  const random = seeded(12);
  for (const [x, y] of [
    [20, 22],
    [88, 50],
    [42, 92],
    [112, 112],
  ] as const) {
    for (let i = 0; i < 6; i++) {
      const tint = mix(water, [c.peach, c.lime, c.lilac][i % 3]!, 0.17);
      const growth = new Picture(16, 14);
      if (i % 2)
        growth.fill(
          union(limb(1.2, 1, 8, 13, 8, 2), limb(1, 1, 8, 11, 3, 10, 3, 4), limb(1, 1, 8, 10, 13, 9, 12, 3)),
          tint,
        );
      else growth.ball(8, 9, 5 + random() * 2, 4, [mix(water, c.deep, 0.2), mix(water, c.deep, 0.1), tint]);
      p.stamp(growth, x + Math.floor(random() * 26) - 16, y + i * 2 - 10);
    }
  }
}

function sea(stage: Stage): Picture {
  const water = waters[stage];
  const [trough, swell, crest] = [
    mix(water, c.night, 0.1),
    mix(water, glints[stage], 0.06),
    mix(water, glints[stage], 0.26),
  ];
  return strip(
    128,
    128,
    4,
    (p, frame, sway) => {
      // Every frequency is a whole number of turns per tile, which is what hides the seams.
      p.each((x, y) => {
        const [u, v] = [(x / 128) * TAU, (y / 128) * TAU];
        const height =
          Math.sin(v * 6 + Math.sin(u * 2 + v) * 1.5 + Math.sin(u * 5 - v * 2 + (frame * TAU) / 4) * 0.3) +
          Math.sin(u + v * 3) * 0.5 +
          ((x + y) % 2) * 0.14;
        p.dot(x, y, height > 0.75 ? swell : height < -0.65 ? trough : water);
      });
      if (stage === 'reef') coralBeds(p, water);
      const random = seeded(stage.length * 7);
      for (let i = 0; i < 24; i++) {
        const x = (i % 3) * 43 + Math.floor(i / 3) * 19 + Math.floor(random() * 24) + sway;
        const y = Math.floor(i / 3) * 16 + Math.floor(random() * 12);
        const length = [2, 3, 4, 3][(frame + i) % 4]! + (stage === 'storm' ? 2 : 0);
        p.dash(x - length - 1, y + 1, length, crest)
          .dash(x - 1, y, 3, crest)
          .dash(x + 2, y + 1, length, crest)
          .dash(x - 2, y + 2, 6, trough);
      }
    },
    'both',
  );
}

function waves(): Picture {
  const p = new Picture(256, 128, 'both');
  for (const [x, y, half] of [
    [24, 12, 9],
    [150, 26, 12],
    [88, 54, 7],
    [220, 70, 9],
    [40, 96, 12],
    [160, 110, 7],
  ] as const) {
    for (let i = -half; i <= half; i++) {
      const drop = Math.round(Math.sqrt(Math.abs(i) / half) * 3);
      p.dot(x + i, y + drop, c.foam, 150 - drop * 28).dot(x + i, y + drop + 1, c.foam, 60 - drop * 15);
    }
  }
  return p;
}

export function seas(): Gallery {
  const stages = Object.keys(waters) as Stage[];
  return {
    ...Object.fromEntries(stages.map((stage) => [`sea-${stage}`, sea(stage)])),
    waves: waves(),
  };
}
