// The Second Observer, drawn around his middle. He is about 540 wide.

import { brows, type Expression, eyes, inked, mouth } from './face.ts';
import { blend, fill, glow, gradient, oval, type Pen, placed, stroke, within } from './pen.ts';

interface Weather extends Expression {
  /** From 0 for white to 1 for thunder. */
  gloom: number;
  isBare?: boolean;
}

export const CLOUD: Record<string, Weather> = {
  calm: { open: 0.72, brows: [5, 2], mouth: 'level', tilt: 0, gloom: 0.12 },
  happy: { open: 0, brows: [10, 6], mouth: 'smile', tilt: 4, gloom: 0 },
  sad: { open: 0.55, brows: [14, -6], gaze: [-3, 6], mouth: 'down', tilt: -4, gloom: 0.5 },
  surprised: { open: 1, brows: [18, 14], mouth: 'gasp', tilt: -2, gloom: 0.05 },
  cross: { open: 0.45, brows: [-11, 9], mouth: 'tight', tilt: 0, gloom: 0.9 },
  bare: { open: 0, brows: [14, 0], mouth: 'level', tilt: 2, gloom: 0.2, isBare: true },
};

const PUFFS = [
  [-40, -105, 98],
  [78, -78, 84],
  [-142, -36, 78],
  [166, -8, 70],
  [-204, 42, 58],
  [212, 56, 50],
  [-116, 72, 76],
  [122, 74, 74],
  [0, 36, 122],
];

function scarf(pen: Pen): void {
  const stripes = (path: string) => (): void => stroke(pen, path, '#f0dcae', 13);
  inked(
    pen,
    'M70 150L128 140Q160 220 146 306L84 312Q100 230 70 150Z',
    '#b8483c',
    stripes('M70 222l100-12M70 270l100-8'),
  );
  stroke(pen, 'M90 314v20m13-21v22m13-23v20m13-21v22m13-23v19', '#8e3434', 6);
  inked(
    pen,
    'M-172 92Q0 156 176 90Q190 116 172 142Q0 210-168 144Q-186 118-172 92Z',
    '#cf4f3c',
    stripes('M-120 100l-12 70M-62 110l-6 80M0 110v90M62 110l6 80'),
  );
  inked(pen, oval(108, 146, 34, 31), '#cf4f3c', () => stroke(pen, 'M92 124q22 16 14 48', '#8e3434', 4));
}

export function cloud(pen: Pen, weather: Weather): void {
  const lit = blend('#ffffff', '#8c92b4', weather.gloom);
  const shade = blend('#bcc6ea', '#484c78', weather.gloom);
  const body = PUFFS.map(([x, y, radius]) => oval(x, y, radius)).join('');
  placed(
    pen,
    0,
    0,
    1,
    () => {
      stroke(pen, body, blend(shade, '#3b2652', 0.55), 9);
      fill(pen, body, shade);
      within(pen, body, () => {
        for (const [x, y, radius] of PUFFS)
          fill(
            pen,
            oval(x - 9, y - 13, radius * 0.94),
            gradient(pen, -70, 190, [lit, blend(lit, shade, 0.2), shade]),
          );
        stroke(
          pen,
          'M-196-4q34 0 46 28M128-40q-4-44-40-56M-110-78q26-2 38 14M206 18q-26 2-34 24',
          `${shade}aa`,
          5,
        );
        for (const x of [-78, 78]) glow(pen, x, 40, 42, '#f08c9c', '77');
      });
      eyes(pen, weather, '#6c84c4');
      brows(pen, weather, blend(shade, '#3b2652', 0.4));
      placed(pen, 0, 56, 0.9, () => mouth(pen, weather));
      if (!weather.isBare) scarf(pen);
      for (const [x, y] of weather.gloom >= 0.5
        ? [
            [-150, 200],
            [-70, 240],
            [10, 216],
            [200, 170],
          ]
        : [])
        inked(pen, `M${x} ${y}q22 32 0 34q-22-2 0-34Z`, '#9cd0f0');
    },
    weather.tilt,
  );
}
