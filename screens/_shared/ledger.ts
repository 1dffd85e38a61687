// The page that the shop and the bag are both laid out on: a title, the party's gold, and a line of news.

import type { Area, Graphics, Text } from 'gameflag';
import { groupDigits } from './digits.ts';
import { palette } from './palette.ts';

const STRIPE = 24;
const FOOT: Area = { x: 8, y: 308, width: 624, height: 44 };

export function drawPanel(g: Graphics, { x, y, width, height }: Area): void {
  g.nineSlice('panel', x, y, width, height);
}

export function drawLedger(
  g: Graphics,
  { title, gold, line }: { title: Text; gold: number; line: Text },
): void {
  g.clear(palette.ink);
  for (let y = 0; y < g.height; y += 2 * STRIPE) g.rect(0, y, g.width, STRIPE, palette.night, { alpha: 0.5 });
  g.text(title, 16, 8, { size: 32, color: palette.sand, shadow: palette.bark });
  const amount = groupDigits(gold);
  g.text({ en: `${amount} gold`, ja: `${amount} ゴールド` }, g.width - 16, 20, {
    align: 'right',
    color: palette.gold,
  });
  drawPanel(g, FOOT);
  g.text(line, FOOT.x + 16, FOOT.y + 13, { color: palette.white });
  g.announce(line);
}

/** Dims a list that is on show but does not have the cursor. */
export function drawVeil(g: Graphics, { x, y, width, height }: Area): void {
  g.rect(x, y, width, height, palette.ink, { alpha: 0.45 });
}
