// Each is drawn around the middle of its foot, except the cable car, which hangs from the origin.

import { blend, box, fill, glow, oval, type Pen, stroke, within } from './pen.ts';

/** Darkens a thing's own colours toward the light of the hour. */
export type Lighting = (color: string) => string;

export const lighting =
  (tint: string, share: number): Lighting =>
  (color) =>
    blend(color, tint, share);

export function station(pen: Pen, lit: Lighting): void {
  const iron = lit('#3a3040');
  stroke(pen, 'M95-330L330 10M95-330L-290 10', `${iron}77`, 1.5);
  fill(pen, box(-120, -235, 28, 70), lit('#8a7f86'));
  fill(pen, box(50, -270, 90, 270), lit('#eadcc4'));
  fill(pen, box(112, -270, 28, 270), lit('#b9a9ad'));
  fill(pen, 'M44-270a51 48 0 0 1 102 0Z', lit('#5f9c94'));
  fill(pen, 'M100-318a51 48 0 0 1 46 48h-30q4-30-16-48Z', lit('#44777c'));
  stroke(
    pen,
    'M34-232h122M34-252h122M34-252v20m24 0v-20m24 0v20m24 0v-20m25 0v20m25 0v-20M95-318v-72m-28 10h56M80-350h42l-9-6m9 6l-9 6',
    iron,
    3.5,
  );
  fill(pen, oval(66, -380, 8, 6) + oval(124, -380, 8, 6), iron);
  const wall = box(-170, -125, 245, 125);
  fill(pen, wall, lit('#b8483c'));
  within(pen, wall, () => {
    for (let x = -170; x < 80; x += 15) stroke(pen, `M${x} -125V0`, lit('#8e3434'), 2);
    fill(pen, box(-170, -125, 245, 18), '#2a102855');
  });
  fill(pen, 'M-192-120L-150-200H58L94-120Z', lit('#4a4a66'));
  stroke(pen, 'M-180-140H84M-170-160H75M-160-180H66', lit('#62648a'), 2);
  fill(pen, box(-180, -12, 330, 22), lit('#7d7482'));
  fill(pen, box(-68, -96, 44, 84), lit('#f0e4cc'));
  fill(pen, box(-63, -91, 34, 79), lit('#33565c'));
  for (const [x, y] of [
    [-142, -92],
    [6, -92],
    [66, -200],
  ]) {
    glow(pen, x + 19, y + 22, 75, '#ffc266', '66');
    fill(pen, box(x, y, 38, 44), '#ffd98a');
    stroke(pen, `${box(x, y, 38, 44)}M${x + 19} ${y}v44m-19-22h38`, lit('#f0e4cc'), 4);
  }
  // The louvred box that shades the thermometers.
  stroke(pen, 'M208 14v-60m36 0v60m-36-6l36-44', lit('#d9d2cc'), 4);
  fill(pen, `${box(200, -92, 52, 48)}M194-92l32-14l32 14Z`, lit('#f6f0e4'));
  stroke(pen, 'M206-82h40m-40 9h40m-40 9h40m-40 9h40', lit('#a9a2b0'), 2.5);
}

export function cableCar(pen: Pen): void {
  stroke(pen, 'M0 0q22 30 0 66M-22 7L22-7', '#3a3040', 7);
  fill(pen, oval(-20, 4, 9) + oval(20, -9, 9), '#3a3040');
  const body = 'M-52 72H52Q64 130 54 196H-54Q-64 130-52 72Z';
  fill(pen, body, '#cf4f3c');
  within(pen, body, () => {
    fill(pen, box(26, 60, 50, 150), '#9c3638');
    fill(pen, box(-70, 150, 140, 9), '#f6e6c4');
  });
  fill(pen, 'M-62 76Q0 44 62 76Z', '#f6e6c4');
  fill(pen, box(-46, 88, 40, 50) + box(4, 88, 40, 50), '#cfe6ea');
  fill(pen, 'M-46 128l30-40h10l-38 50h-2ZM4 124l26-36h7l-33 46Z', '#ffffff88');
}

export function pylon(pen: Pen, color: string): void {
  stroke(pen, 'M-44 0L-9-300H9L44 0M-50-300H50', color, 6);
  for (let y = 0; y < 300; y += 50) {
    const [low, high] = [44 - y * 0.117, 38 - y * 0.117];
    stroke(pen, `M${-low} ${-y}L${high} ${-y - 50}H${-high}L${low} ${-y}`, color, 2.5);
  }
}

export function cottage(pen: Pen, lit: Lighting): void {
  fill(pen, 'M-50 0V-44L-22-74L6-44V0Z', lit('#f6ead0'));
  fill(pen, box(6, -44, 58, 44), lit('#c4b0a8'));
  fill(pen, 'M-24-78H44L72-40H6Z', lit('#b0523e'));
  fill(pen, box(-30, -26, 15, 26) + box(18, -30, 11, 13) + box(42, -30, 11, 13), lit('#4c4054'));
}
