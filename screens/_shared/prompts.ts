// The strip along the foot of a screen that says which key does what. Each prompt is also a button.

import type { Area, Graphics, Input, Text } from 'gameflag';
import { drawKeyCap, keyCapWidth } from './key-cap.ts';
import { palette } from './palette.ts';
import { contains } from './pointing.ts';

export interface Prompts<Action extends string> {
  clicked(action: Action): boolean;
  /** Its key was pressed, or it was clicked. */
  chosen(action: Action): boolean;
  draw(g: Graphics): void;
}

const CENTRE_X = 320;
const TOP = 334;
const WIDTH = 176;
const HEIGHT = 26;
const GAP = 8;

export function createPrompts<Action extends string>(
  input: Input,
  labels: Record<Action, Text>,
): Prompts<Action> {
  const actions = Object.keys(labels) as Action[];
  const width = Math.min(WIDTH, (CENTRE_X * 2) / actions.length);
  const areaOf = (action: Action): Area => ({
    x: CENTRE_X + (actions.indexOf(action) - actions.length / 2) * width,
    y: TOP,
    width,
    height: HEIGHT,
  });
  const hovered = (action: Action): boolean => contains(areaOf(action), input.pointer);
  const clicked = (action: Action): boolean => input.pointer.pressed && hovered(action);

  return {
    clicked,
    chosen: (action): boolean => input.pressed(action) || clicked(action),
    draw(g): void {
      g.rect(0, TOP, g.width, HEIGHT, palette.ink, { alpha: 0.75 });
      for (const action of actions) {
        const key = g.binding(action);
        const keyWidth = keyCapWidth(g, key);
        const wholeWidth = keyWidth + GAP + g.measure(labels[action]).width;
        const x = Math.round(areaOf(action).x + (width - wholeWidth) / 2);
        const color = hovered(action) ? palette.lemon : palette.silver;
        drawKeyCap(g, key, x, TOP + 4, color);
        g.text(labels[action], x + keyWidth + GAP, TOP + 5, { color });
      }
    },
  };
}
