// What stands around the board.

import { clamp, defineWords, type Graphics, type Point, type Text, type Viewport } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { type Difficulty, DIFFICULTY_LOOKS } from '../_shared/festival.ts';
import { drawKeyCap, KEY_CAP_HEIGHT, keyCapWidth } from '../_shared/key-cap.ts';
import { palette } from '../_shared/palette.ts';
import { layoutOf } from './layout.ts';
import type { Tally } from './tally.ts';

const BUTTON_LABELS = defineWords({ giveUp: { text: 'Give up', context: 'small button' }, menu: 'Pause' });
const GAUGE_LAMPS = 7;
const CENTRED = { align: 'center', shadow: palette.ink } as const;

export interface Billing {
  title: Text;
  jacket: string;
  difficulty: Difficulty;
}

/** `progress` is the share of the song that has been played. */
export function drawBilling(
  g: Graphics,
  { x, y }: Point,
  { title, jacket, difficulty }: Billing,
  progress: number,
): void {
  const { label, color } = DIFFICULTY_LOOKS[difficulty];
  g.rect(x - 50, y, 100, 106, palette.ink);
  g.sprite(jacket, x, y + 50);
  g.rect(x - 48, y + 100, 96, 4, palette.storm);
  g.rect(x - 48, y + 100, 96 * clamp(progress, 0, 1), 4, color);
  g.text(title, x, y + 112, { ...CENTRED, width: 136, color: palette.white });
  g.text(label, x, y + 112 + g.measure(title, { width: 136 }).height, { ...CENTRED, color });
}

/** `bounce` falls from 1 to 0 after each hit. */
export function drawStanding(
  g: Graphics,
  { x, y }: Point,
  { points, gauge, combo }: Tally,
  bounce: number,
): void {
  g.text('Score', x, y, { ...CENTRED, color: palette.silver });
  g.text(groupDigits(points), x, y + 18, { ...CENTRED, size: 32, color: palette.white });
  for (let lamp = 0; lamp < GAUGE_LAMPS; lamp++) {
    const across = x + (lamp - (GAUGE_LAMPS - 1) / 2) * 17;
    g.sprite('lamp', across, y + 70, { frame: 0, tint: palette.storm });
    g.sprite('lamp', across, y + 70, { frame: 0, alpha: clamp(gauge * GAUGE_LAMPS - lamp, 0, 1) });
  }
  g.rect(x - 59, y + 81, 118, 6, palette.ink);
  g.rect(x - 58, y + 82, 116 * gauge, 4, gauge < 0.3 ? palette.red : palette.gold);
  if (combo < 2) return;
  const lift = g.reducedMotion ? 0 : 6 * bounce;
  g.text(String(combo), x, y + 100 - lift, { ...CENTRED, size: 48, color: palette.lemon });
  g.text('combo', x, y + 154, { ...CENTRED, color: palette.sand });
}

export function drawButtons(g: Graphics, viewport: Viewport): void {
  for (const { id, area } of layoutOf(viewport).buttons) {
    const { x, y, width, height } = area;
    const key = g.binding(id);
    if (!viewport.isTouch)
      drawKeyCap(g, key, x + (width - keyCapWidth(g, key)) / 2, y - KEY_CAP_HEIGHT, palette.silver);
    g.rect(x, y, width, height, palette.ink, { alpha: viewport.isTouch ? 1 : 0.85 });
    g.rect(x, y, width, height, palette.slate, { thickness: 1 });
    g.text(BUTTON_LABELS[id], x + width / 2, y + (height >> 1) - 9, { ...CENTRED, color: palette.silver });
  }
}
