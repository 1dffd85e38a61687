// The parts that the outdoor pictures are made of, on a sheet of 1600 × 900.

import { seeded } from '../pictures/paint/random.ts';
import { blend, box, fill, glow, gradient, oval, type Pen, placed, stroke, within } from './pen.ts';

export const WIDTH = 1600;
export const HEIGHT = 900;
export const SHEET = box(0, 0, WIDTH, HEIGHT);

type Point = readonly [x: number, y: number];
/** The colours of a thing where the light falls on it, and where it does not. */
export type Tones = readonly [lit: string, shade: string];

export function sky(pen: Pen, horizon: number, colors: readonly string[]): void {
  fill(pen, SHEET, gradient(pen, 0, horizon, colors));
}

/** Breaks each straight line into a craggy one. */
function roughened(points: readonly Point[], roughness: number, random: () => number): Point[] {
  let line = [...points];
  for (let pass = 0; pass < 4; pass++) {
    line = line.flatMap(([x, y], i, all): Point[] => {
      if (i === 0) return [[x, y]];
      const [lastX, lastY] = all[i - 1];
      const nudge = (): number => (random() - 0.5) * roughness * Math.hypot(x - lastX, y - lastY);
      return [
        [(x + lastX) / 2 + nudge(), (y + lastY) / 2 + nudge()],
        [x, y],
      ];
    });
  }
  return line;
}

/** Its foot is lost in `haze`. Light comes from the left. */
export function mountain(pen: Pen, [x, y]: Point, size: number, [lit, shade]: Tones, haze: string): void {
  const random = seeded(x + y);
  const foot = y + size;
  const outline = `M${roughened(
    [
      [x - size * 1.35, foot],
      [x - size * 0.4, y + size * 0.42],
      [x, y],
      [x + size * 0.5, y + size * 0.45],
      [x + size * 1.4, foot],
    ],
    0.2,
    random,
  ).join('L')}V${HEIGHT}H${x - size * 1.35}Z`;
  fill(pen, outline, gradient(pen, y, foot, [lit, blend(lit, haze, 0.3), haze]));
  within(pen, outline, () => {
    const dark = gradient(pen, y, foot, [shade, blend(shade, haze, 0.3), haze]);
    const spine = roughened(
      [
        [x, y - 5],
        [x - size * 0.06, y + size * 0.4],
        [x + size * 0.25, foot],
      ],
      0.42,
      random,
    );
    fill(pen, `M${spine.join('L')}H${x + size * 2}V${y - 50}Z`, dark);
    for (let gully = 0; gully < 12; gully++) {
      const top = y + size * (0.12 + random() * 0.55);
      const left = x - (top - y) * random();
      const length = size * (0.1 + random() * 0.2);
      const corners: Point[] = [
        [left, top],
        [left - length * 0.6, top + length],
        [left - length * 0.25, top + length * 0.8],
        [left, top],
      ];
      fill(pen, `M${roughened(corners, 0.3, random).join('L')}Z`, dark);
    }
  });
}

export function hill(pen: Pen, crest: readonly Point[], colors: readonly string[], roughness = 0.05): string {
  const top = Math.min(...crest.map(([, y]) => y));
  const outline = `M${roughened(crest, roughness, seeded(top)).join('L')}V${HEIGHT}H${crest[0][0]}Z`;
  fill(pen, outline, gradient(pen, top, Math.min(HEIGHT, top + 320), colors));
  return outline;
}

export function cumulus(pen: Pen, [x, y]: Point, size: number, [lit, shade]: Tones): void {
  const random = seeded(x * 3 + y);
  const puffs = Array.from({ length: 46 }, () => {
    const along = random() * 2 - 1;
    const rise = (1 - along * along) * random();
    return {
      x: x + along * size,
      y: y - rise * size * 0.5,
      radius: size * (0.07 + (1 - Math.abs(along)) * 0.17),
    };
  }).toSorted((a, b) => a.y - b.y);
  for (const puff of puffs) {
    const depth = Math.max(0, 1 - (y - puff.y) / (size * 0.4));
    const colors = [blend(lit, shade, depth * 0.45), blend(lit, shade, 0.3 + depth * 0.7)];
    fill(
      pen,
      oval(puff.x, puff.y, puff.radius * 1.35, puff.radius * (1 - depth * 0.4)),
      gradient(pen, puff.y - puff.radius, puff.y + puff.radius * 0.6, colors),
    );
  }
}

export function tree(pen: Pen, [x, y]: Point, size: number, [lit, shade]: Tones, fruit?: string): void {
  const random = seeded(Math.round(x * 7 + y));
  placed(pen, x, y, size / 100, () => {
    fill(pen, oval(16, 0, 52, 7), '#2a1c3033');
    fill(pen, 'M-7 1Q0-20-5-36L-26-62L-2-46L2-72L6-44L28-60L6-33Q4-14 9 1Z', blend(shade, '#2c1a1c', 0.7));
    const leaves = Math.min(700, size * 2.2);
    for (let leaf = 0; leaf < leaves; leaf++) {
      const [angle, reach] = [random() * 6.283, Math.sqrt(random())];
      const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      const light = Math.min(1, Math.max(0, 0.2 - across * 0.25 - down * 0.4 + (leaf / leaves) * 0.45));
      const radius = (70 + random() * 70) / Math.sqrt(leaves * 1.6);
      fill(pen, oval(across * 50, -76 + down * 32, radius, radius * 0.7), blend(shade, lit, light));
    }
    for (let plum = 0; fruit && plum < 16; plum++)
      fill(pen, oval((random() - 0.5) * 84, -54 - random() * 42, 2, 2.4), fruit);
  });
}

export function orchard(pen: Pen, top: number, rows: number, tones: Tones, haze: string): void {
  const random = seeded(top);
  for (let row = 0; row < rows; row++) {
    const size = 20 + row * row * 3.4 + row * 6;
    const far = 0.5 * (1 - row / rows);
    for (let side = -1; side <= 1; side += 2) {
      for (let x = size * 1.5 + 10; x < WIDTH / 2 + size; x += size * (1.35 + random() * 0.3)) {
        const y = top + row * row * 4.6 + row * 13 + random() * 6 - x * 0.015;
        tree(pen, [WIDTH / 2 + side * x, y], size * (0.85 + random() * 0.3), [
          blend(tones[0], haze, far),
          blend(tones[1], haze, far),
        ]);
      }
    }
  }
}

export function grass(pen: Pen, top: number, colors: readonly string[]): void {
  const random = seeded(top);
  for (let blade = 0; blade < 900; blade++) {
    const [x, near] = [random() * WIDTH, random()];
    const length = 6 + near * 26;
    if (Math.abs(x - WIDTH / 2) < 120 + near * 130) continue;
    const path = `M${x} ${top + near * (HEIGHT - top + 20)}q2 ${-length * 0.6} ${(random() - 0.3) * length * 0.7} ${-length}`;
    stroke(pen, path, colors[blade % colors.length], 1 + near * 2);
  }
}

export function stars(pen: Pen): void {
  const random = seeded(3);
  const bandAt = (x: number): number => 520 - x * 0.36;
  for (let patch = 0; patch < 70; patch++) {
    const x = random() * WIDTH;
    glow(
      pen,
      x,
      bandAt(x) + (random() - 0.5) * 130,
      60 + random() * 110,
      patch % 3 ? '#8f9be0' : '#e0a6c8',
      '16',
    );
  }
  for (let star = 0; star < 2200; star++) {
    const x = random() * WIDTH;
    const y = star % 2 ? random() * 680 : bandAt(x) + (random() + random() - 1) * 170;
    const radius = 0.5 + random() ** 9 * 2.2;
    if (radius > 2.1) glow(pen, x, y, 13, '#cfdcff', '66');
    fill(pen, oval(x, y, radius), star % 5 ? '#e8eeffcc' : '#ffdcb0');
  }
}

export function rainfall(pen: Pen, left: number, right: number, top: number, drops: number): void {
  const random = seeded(drops);
  for (let drop = 0; drop < drops; drop++) {
    const length = 14 + random() * 44;
    const [x, y] = [left + random() * (right - left), top + random() * (HEIGHT - top)];
    stroke(pen, `M${x} ${y}l${-length * 0.16} ${length}`, '#e6f3ff55', 0.8 + random() * 1.2);
  }
}
