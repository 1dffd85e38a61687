// Berit and Tobbe, from the hips up, on a sheet of 600 × 900.

import { brows, type Expression, eyes, INK, inked, mouth } from './face.ts';
import { box, fill, glow, oval, type Pen, placed, stroke } from './pen.ts';

const SHADOW = '#3a1c4a30';
const LIGHT = '#fff4d830';

/** The origin is between the eyes. */
function head(pen: Pen, outline: string, skin: string, hairShadow: string): void {
  for (const side of [-1, 1]) {
    inked(pen, oval(side * 108, 22, 20, 28), skin);
    stroke(pen, `M${side * 118} 12q${side * -10} 6 ${side * -4} 22`, '#a8585066', 4);
  }
  inked(pen, outline, skin, () => {
    fill(pen, 'M84-120Q104 60 30 150H140V-120Z', '#a8485030');
    fill(pen, hairShadow, '#a8485038');
    for (const x of [-64, 64]) glow(pen, x, 52, 40, '#e8605c', '66');
  });
}

export const BERIT: Record<string, Expression> = {
  calm: { open: 0.62, brows: [3, 2], mouth: 'level', tilt: 0 },
  stern: { open: 0.42, brows: [-9, 8], mouth: 'tight', tilt: -1 },
  smiling: { open: 0, brows: [9, 4], mouth: 'smile', tilt: 4 },
  surprised: { open: 1, brows: [19, 14], mouth: 'gasp', tilt: -3 },
  sad: { open: 0.45, brows: [13, -6], gaze: [-4, 6], mouth: 'down', tilt: -5 },
};

export function berit(pen: Pen, expression: Expression): void {
  const [skin, hair, wool] = ['#f2c8a8', '#dedbe4', '#35707c'];
  inked(
    pen,
    'M240 452C170 474 112 484 94 570C76 660 58 740 84 790L128 812L120 920H480L472 812L516 790C542 740 524 660 506 570C488 484 430 474 360 452Z',
    wool,
    () => {
      stroke(pen, 'M70 540Q300 660 530 540', '#f0e4cc', 46);
      for (let x = 96; x < 520; x += 34) {
        const y = 600 - ((x - 300) / 230) ** 2 * 60;
        fill(pen, `M${x} ${y - 15}l11 15l-11 15l-11-15Z`, '#b8483c');
        fill(pen, oval(x + 17, y + 40, 4) + oval(x + 17, y - 40, 4), '#f0e4cc');
      }
      for (let x = 130; x < 480; x += 22) stroke(pen, `M${x} 850v60`, SHADOW, 5);
      fill(pen, 'M380 450Q470 600 420 920H600V450Z', SHADOW);
      stroke(pen, 'M215 474Q130 490 112 570', LIGHT, 18);
      stroke(pen, 'M160 620Q152 680 166 720M440 620Q448 680 434 720', '#22404e', 4.5);
    },
  );
  // She holds the logbook to her chest.
  placed(
    pen,
    305,
    730,
    1,
    () => {
      inked(pen, box(-84, -104, 180, 220), '#f0e4cc');
      inked(pen, box(-94, -112, 180, 220), '#8e3a34', () => fill(pen, box(-94, -112, 26, 220), SHADOW));
      inked(pen, box(-42, -80, 96, 50), '#f0e4cc');
      stroke(pen, 'M-26-63h64m-64 16h40', '#8a7060', 3.5);
    },
    -8,
  );
  inked(
    pen,
    'M268 760Q300 738 338 748Q356 756 340 766Q362 776 346 788Q358 802 338 808Q340 824 314 822L268 822Z',
    skin,
  );
  stroke(pen, 'M340 766h-26m32 22h-30m22 20h-24', '#a86c5c', 3.5);
  inked(pen, 'M150 716Q200 752 272 752Q284 790 272 830Q150 852 92 806Q60 770 72 716', wool, () => {
    stroke(pen, 'M250 750v90m-14-90v90', SHADOW, 5);
    stroke(pen, 'M80 806Q160 852 280 826', SHADOW, 34);
  });
  inked(pen, 'M246 410H354L368 478Q300 524 232 478Z', '#e8dcc4', () => {
    for (let x = 246; x < 370; x += 15) stroke(pen, `M${x} 410v110`, SHADOW, 3);
    fill(pen, oval(306, 420, 80, 46), SHADOW);
  });
  placed(
    pen,
    300,
    296,
    1,
    () => {
      stroke(pen, 'M-62-206L78-150', INK, 13);
      stroke(pen, 'M-62-206L78-150', '#e8b040', 7);
      inked(pen, oval(8, -166, 56, 46), hair, () =>
        stroke(pen, 'M-30-160q20-44 60-30M-8-150q24-30 56-12', '#a9a4bc', 4),
      );
      inked(pen, 'M-112 20C-150-90-80-152 0-152C80-152 150-90 112 20Z', hair);
      head(
        pen,
        'M-104-30C-104-140 104-140 104-30C108 50 84 96 52 122Q0 158-52 122C-84 96-108 50-104-30Z',
        skin,
        'M-110 10Q-70-50-14-84Q50-50 110 10V-140H-110Z',
      );
      inked(
        pen,
        'M-110 6C-136-90-76-148 0-148C76-148 136-90 110 6C96-46 30-62-14-102C-44-66-96-50-110 6Z',
        hair,
        () => {
          stroke(
            pen,
            'M-16-104Q-10-130 0-148M-34-116Q-92-96-108-44M4-112Q80-90 106-40M22-130Q84-112 108-72',
            '#a9a4bc',
            4,
          );
          fill(pen, 'M60-150Q110-80 96 10H150V-150Z', SHADOW);
        },
      );
      stroke(
        pen,
        'M-36 66q-14 14-12 32M36 66q14 14 12 32M-62 30q14 7 28 0M62 30q-14 7-28 0M-12 122q12 5 24 0',
        '#b8786488',
        3,
      );
      eyes(pen, expression, '#5c8ca0');
      brows(pen, expression, '#8d879e');
      stroke(pen, 'M6 14Q12 40 17 50Q10 64-10 58', '#a86454', 4);
      const lenses = oval(-48, 4, 37, 34) + oval(48, 4, 37, 34);
      fill(pen, lenses, '#ffffff22');
      stroke(pen, `${lenses}M-11 0q11-9 22 0M-85 0l-20-6M85 0l20-6`, '#96642c', 4.5);
      placed(pen, 0, 90, 0.9, () => mouth(pen, expression));
    },
    expression.tilt,
  );
}

export const TOBBE: Record<string, Expression> = {
  calm: { open: 0.72, brows: [4, 2], mouth: 'level', tilt: 1 },
  cheerful: { open: 0, brows: [10, 7], mouth: 'grin', tilt: 5 },
  sly: { open: 0.4, brows: [-3, 0], quirk: 13, gaze: [8, 1], mouth: 'smirk', tilt: -5 },
  surprised: { open: 1, brows: [16, 12], mouth: 'gasp', tilt: -2 },
  worried: { open: 0.85, brows: [14, -5], gaze: [-6, 0], mouth: 'wobble', tilt: 3 },
};

export function tobbe(pen: Pen, expression: Expression): void {
  const [skin, hair, serge] = ['#e8b088', '#b4562c', '#3c4c80'];
  inked(pen, 'M262 370H338V480H262Z', skin, () => fill(pen, oval(304, 390, 70, 50), '#a8485050'));
  inked(
    pen,
    'M250 440C190 466 124 470 108 540C92 640 80 780 84 920H516C520 780 508 640 492 540C476 470 410 466 350 440L300 470Z',
    serge,
    () => {
      inked(pen, 'M250 436L300 466L350 436L340 560L300 630L260 560Z', '#f4ecdc');
      inked(
        pen,
        'M246 440L204 506L234 520L218 544L300 640L262 520ZM354 440L396 506L366 520L382 544L300 640L338 520Z',
        '#4c60a0',
      );
      stroke(pen, 'M300 640V920M172 610Q160 760 170 920M428 610Q440 760 430 920', '#232848', 4.5);
      for (const y of [680, 760, 840]) inked(pen, oval(320, y, 10), '#e8b850');
      inked(pen, box(352, 604, 62, 16), '#4c60a0');
      fill(pen, 'M400 450Q470 620 430 920H600V450Z', SHADOW);
      stroke(pen, 'M200 474Q138 484 126 548', LIGHT, 16);
      inked(pen, 'M158 470L190 460L452 850L424 868Z', '#8a5634');
    },
  );
  inked(pen, 'M366 812h128v84q0 20-20 20h-88q-20 0-20-20Z', '#9c643c', () =>
    fill(pen, 'M366 812h128v40q-64 30-128 0Z', SHADOW),
  );
  inked(
    pen,
    'M256 444Q300 478 344 444L346 468Q320 490 310 490L336 552L304 536L274 560L290 490Q276 488 254 468Z',
    '#cf4f3c',
  );
  stroke(pen, 'M386 606l6-34', '#4c7c44', 4);
  for (let petal = 0; petal < 5; petal++)
    fill(pen, oval(392 + 11 * Math.sin(petal * 1.257), 568 - 11 * Math.cos(petal * 1.257), 8), '#fff0f0');
  fill(pen, oval(392, 568, 6), '#e8b040');
  placed(
    pen,
    300,
    268,
    1,
    () => {
      inked(
        pen,
        'M-104 20L-134-4L-118-16L-146-44L-116-52L-100-110H100L116-56L146-50L120-20L136-2L104 20Z',
        hair,
      );
      head(
        pen,
        'M-102-40C-102-140 102-140 102-40C108 40 92 90 54 120Q0 160-54 120C-92 90-108 40-102-40Z',
        skin,
        box(-110, -140, 220, 92),
      );
      for (const [x, y] of [
        [52, 42],
        [68, 50],
        [56, 58],
        [78, 38],
        [40, 52],
      ])
        fill(pen, oval(x, y, 2.6) + oval(-x, y + 2, 2.6), '#a85c38');
      eyes(pen, expression, '#5f8a44');
      inked(
        pen,
        'M-106-10L-108-104H108L106-10L88-66L62-60L56-76L18-58L16-76L-24-60L-20-78L-66-60L-62-76L-88-62Z',
        hair,
      );
      brows(pen, expression, '#84381f');
      stroke(pen, 'M8 30Q20 48 10 54Q0 59-10 53', '#a05c44', 4);
      placed(pen, 0, 86, 1, () => mouth(pen, expression));
      placed(
        pen,
        0,
        -8,
        1,
        () => {
          inked(pen, 'M-108-100L-132-152Q-60-204 10-200Q84-198 134-152L108-100Z', serge, () =>
            fill(pen, 'M70-210Q100-150 70-90H150V-210Z', SHADOW),
          );
          inked(pen, 'M-112-122Q0-148 112-122L110-92Q0-112-110-92Z', '#cf4f3c');
          inked(pen, 'M-114-92Q0-122 114-92Q70-66 0-70Q-70-66-114-92Z', '#282840', () =>
            stroke(pen, 'M-70-92Q-30-100 0-98', '#ffffff44', 6),
          );
          inked(pen, oval(0, -152, 17), '#e8b850');
          fill(pen, 'M-10-145L0-163L10-145Z', '#8a5634');
        },
        -5,
      );
    },
    expression.tilt,
  );
}
