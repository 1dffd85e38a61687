// The name of a key or button, on a small plate.

import type { Color, Graphics } from 'gameflag';
import { palette } from './palette.ts';

export const KEY_CAP_HEIGHT = 18;
const PADDING = 5;

export function keyCapWidth(g: Graphics, key: string): number {
  return g.measure(key).width + 2 * PADDING;
}

export function drawKeyCap(
  g: Graphics,
  key: string,
  x: number,
  y: number,
  color: Color,
  ink: Color = palette.ink,
): void {
  g.rect(x, y, keyCapWidth(g, key), KEY_CAP_HEIGHT, color);
  g.text(key, x + PADDING, y + 1, { color: ink });
}
