// A face is a few numbers, so that every expression of a person is plainly the same person.

import { blend, fill, oval, type Pen, stroke, within } from './pen.ts';

export const INK = '#3b2632';

export interface Expression {
  /** From 0 for shut and smiling to 1 for wide. */
  open: number;
  /** How far the inner and the outer end of each brow is raised. */
  brows: readonly [inner: number, outer: number];
  /** Added to one brow. */
  quirk?: number;
  gaze?: readonly [x: number, y: number];
  mouth: keyof typeof MOUTHS;
  /** Of the head, in degrees. */
  tilt: number;
}

/** A closed path is an open mouth. */
const MOUTHS = {
  level: 'M-22 0Q0 7 22-1',
  tight: 'M-22 5Q0-3 22 5',
  down: 'M-18 7Q0-6 18 8',
  smirk: 'M-20 4Q10 10 30-9',
  smile: 'M-30-5Q0 22 30-5',
  wobble: 'M-22 5Q-12-4-2 2T22 4',
  grin: 'M-36-8Q0 0 36-8Q28 34 0 34Q-28 34-36-8Z',
  gasp: 'M-14 8Q-13-8 0-8Q13-8 14 8Q14 28 0 28Q-14 28-14 8Z',
};

/** A filled shape with an inked edge. `shading` is drawn inside it. */
export function inked(pen: Pen, path: string, color: string, shading?: () => void): void {
  fill(pen, path, color);
  if (shading) within(pen, path, shading);
  stroke(pen, path, blend(color, INK, 0.78), 4.5);
}

/** The origin is between the eyes. */
export function eyes(pen: Pen, { open, gaze: [dx, dy] = [0, 0] }: Expression, iris: string): void {
  for (const side of [-1, 1]) {
    const x = side * 48;
    if (open === 0) {
      stroke(pen, `M${x - 20} 5Q${x} -17 ${x + 20} 5`, INK, 6);
      continue;
    }
    const lid = `M${x - 23} 3C${x - 19} ${3 - open * 36} ${x + 19} ${3 - open * 36} ${x + 23} 3`;
    const white = `${lid}C${x + 16} 21 ${x - 16} 21 ${x - 23} 3Z`;
    const size = open === 1 ? 11 : 14.5;
    fill(pen, white, '#fffaf2');
    within(pen, white, () => {
      fill(pen, oval(x + dx, dy, size, size * 1.15), iris);
      fill(pen, oval(x + dx, dy, size * 0.56, size * 0.68), INK);
      stroke(pen, lid, '#3b263230', 15);
      fill(pen, oval(x + dx - 5, dy - 4, 3.8), '#ffffff');
    });
    stroke(pen, lid, INK, 5.5);
  }
}

export function brows(pen: Pen, { brows: [inner, outer], quirk = 0 }: Expression, color: string): void {
  for (const side of [-1, 1]) {
    const rest = -40 - (side > 0 ? quirk : 0);
    stroke(
      pen,
      `M${side * 24} ${rest - inner}Q${side * 50} ${rest - 7 - (inner + outer) / 2} ${side * 74} ${rest + 3 - outer}`,
      color,
      8,
    );
  }
}

/** Around the origin. */
export function mouth(pen: Pen, expression: Expression): void {
  const path = MOUTHS[expression.mouth];
  if (path.endsWith('Z')) {
    fill(pen, path, '#6e2a38');
    within(pen, path, () => {
      fill(pen, oval(0, 34, 20, 14), '#e07f7c');
      if (expression.mouth === 'grin') fill(pen, oval(0, -6, 40, 13), '#fffaf2');
    });
  }
  stroke(pen, path, '#5a2c36', 4.5);
}
