// What stands on either side of the board.

import { type Area, clamp, type Graphics, type Text } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { type Difficulty, DIFFICULTY_LOOKS } from '../_shared/festival.ts';
import { drawKeyCap, KEY_CAP_HEIGHT, keyCapWidth } from '../_shared/key-cap.ts';
import { palette } from '../_shared/palette.ts';
import type { Tally } from './tally.ts';

/** Well clear of the board, so that a finger that misses a panel does not end the song. */
export const QUIT_BUTTON: Area = { x: 6, y: 328, width: 104, height: 28 };
export const PAUSE_BUTTON: Area = { x: 530, y: 328, width: 104, height: 28 };

const LEFT = 73;
const RIGHT = 567;
const GAUGE_LAMPS = 7;
const CENTRED = { align: 'center', shadow: palette.ink } as const;

export interface Billing {
  title: Text;
  jacket: string;
  difficulty: Difficulty;
}

/** `progress` is the share of the song that has been played. */
export function drawBilling(g: Graphics, { title, jacket, difficulty }: Billing, progress: number): void {
  const { label, color } = DIFFICULTY_LOOKS[difficulty];
  g.rect(LEFT - 50, 44, 100, 106, palette.ink);
  g.sprite(jacket, LEFT, 94);
  g.rect(LEFT - 48, 144, 96, 4, palette.storm);
  g.rect(LEFT - 48, 144, 96 * clamp(progress, 0, 1), 4, color);
  g.text(title, LEFT, 156, { ...CENTRED, width: 136, color: palette.white });
  g.text(label, LEFT, 156 + g.measure(title, { width: 136 }).height, { ...CENTRED, color });
}

/** `bounce` falls from 1 to 0 after each hit. */
export function drawStanding(g: Graphics, { points, gauge, combo }: Tally, bounce: number): void {
  g.text({ en: 'Score', ja: 'スコア' }, RIGHT, 42, { ...CENTRED, color: palette.silver });
  g.text(groupDigits(points), RIGHT, 60, { ...CENTRED, size: 32, color: palette.white });
  for (let lamp = 0; lamp < GAUGE_LAMPS; lamp++) {
    const x = RIGHT + (lamp - (GAUGE_LAMPS - 1) / 2) * 17;
    g.sprite('lamp', x, 112, { frame: 0, tint: palette.storm });
    g.sprite('lamp', x, 112, { frame: 0, alpha: clamp(gauge * GAUGE_LAMPS - lamp, 0, 1) });
  }
  g.rect(RIGHT - 59, 123, 118, 6, palette.ink);
  g.rect(RIGHT - 58, 124, 116 * gauge, 4, gauge < 0.3 ? palette.red : palette.gold);
  if (combo < 2) return;
  const lift = g.reducedMotion ? 0 : 6 * bounce;
  g.text(String(combo), RIGHT, 142 - lift, { ...CENTRED, size: 48, color: palette.lemon });
  g.text({ en: 'combo', ja: 'コンボ' }, RIGHT, 196, { ...CENTRED, color: palette.sand });
}

export function drawButtons(g: Graphics): void {
  drawButton(g, QUIT_BUTTON, 'giveUp', { en: 'Give up', ja: 'やめる' });
  drawButton(g, PAUSE_BUTTON, 'menu', { en: 'Pause', ja: 'ポーズ' });
}

function drawButton(g: Graphics, { x, y, width, height }: Area, action: string, label: Text): void {
  const key = g.binding(action);
  drawKeyCap(g, key, x + (width - keyCapWidth(g, key)) / 2, y - KEY_CAP_HEIGHT, palette.silver);
  g.rect(x, y, width, height, palette.ink, { alpha: 0.85 });
  g.rect(x, y, width, height, palette.slate, { thickness: 1 });
  g.text(label, x + width / 2, y + 5, { ...CENTRED, color: palette.silver });
}
