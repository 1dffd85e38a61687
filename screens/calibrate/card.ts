// The card in the middle of the screen: advice, a scale with every tap on it, and the delay.

import { type Area, defineWords, type Graphics, type Localize, type Text, type Viewport } from 'gameflag';
import { DELAY_RANGE, signedMs } from '../_shared/festival.ts';
import { palette } from '../_shared/palette.ts';

const CENTRED = { align: 'center', shadow: palette.ink } as const;
const MOST_TAPS = 20;

export interface Layout {
  card: Area;
  titleY: number;
  adviceY: number;
  scale: Area;
  /** The middle of the row that has the lamp, or the delay. */
  rowY: number;
  less: Area;
  more: Area;
  /** The line that says what was stored. */
  noteY: number;
}

export function layoutOf({ isUpright, width, minTarget }: Viewport): Layout {
  const parts = isUpright
    ? {
        card: { x: 8, y: 92, width: 344, height: 380 },
        titleY: 112,
        adviceY: 166,
        scale: { x: 36, y: 224, width: 288, height: 104 },
        rowY: 398,
        noteY: 436,
      }
    : {
        card: { x: 110, y: 34, width: 420, height: 274 },
        titleY: 44,
        adviceY: 88,
        scale: { x: 140, y: 138, width: 360, height: 56 },
        rowY: 250,
        noteY: 280,
      };
  const height = Math.max(44, minTarget);
  const less = { x: parts.scale.x, y: parts.rowY - (height >> 1), width: 64, height };
  return { ...parts, less, more: { ...less, x: width - less.x - less.width } };
}

function placeOf(scale: Area, offset: number): number {
  const share = (offset - DELAY_RANGE.min) / (DELAY_RANGE.max - DELAY_RANGE.min);
  return Math.round(scale.x + scale.width * share);
}

export function drawCard(g: Graphics, { card, titleY, scale }: Layout, offsets: readonly number[]): void {
  const foot = scale.y + scale.height;
  g.nineSlice('panel', card.x, card.y, card.width, card.height);
  const title = defineWords('Calibrate');
  g.text(title, g.width / 2, titleY, { ...CENTRED, size: 32, color: palette.gold });
  g.rect(scale.x, scale.y, scale.width, scale.height, palette.ink);
  for (let ms = DELAY_RANGE.min; ms <= DELAY_RANGE.max; ms += 100) {
    g.rect(placeOf(scale, ms), scale.y, 1, scale.height + 4, ms === 0 ? palette.grey : palette.storm);
    g.text(String(ms), placeOf(scale, ms), foot + 6, { align: 'center', color: palette.grey });
  }
  const rise = (scale.height - 8) / MOST_TAPS;
  offsets.forEach((offset, tap) =>
    g.rect(placeOf(scale, offset) - 2, foot - 8 - (tap % MOST_TAPS) * rise, 4, 4, palette.orange),
  );
}

export function drawAdvice(g: Graphics, { adviceY }: Layout, advice: Text): void {
  g.text(advice, g.width / 2, adviceY, { ...CENTRED, color: palette.white });
  g.announce(advice);
}

export function drawDelayMark(g: Graphics, { scale }: Layout, delay: number): void {
  g.rect(placeOf(scale, delay) - 1, scale.y, 2, scale.height + 6, palette.lemon);
}

/** `share` is how much of the clicks has played, and `flash` falls from 1 to 0 after each tap. */
export function drawProgress(
  g: Graphics,
  localize: Localize,
  { card, scale, rowY, noteY }: Layout,
  { share, flash, storedDelay }: { share: number; flash: number; storedDelay: number },
): void {
  g.tapTarget(card);
  g.sprite('glow', g.width / 2, rowY - 6, { tint: palette.orange, scale: 1.6, glow: true, alpha: flash });
  g.sprite('lamp', g.width / 2, rowY - 6, { frame: 0, scale: 2 });
  g.rect(scale.x, rowY + 20, scale.width, 3, palette.storm);
  g.rect(scale.x, rowY + 20, scale.width * share, 3, palette.gold);
  const stored = localize('Your delay now: {delay}', { delay: signedMs(storedDelay) });
  g.text(stored, g.width / 2, noteY, { ...CENTRED, color: palette.lemon });
  g.announce(stored);
}

export function drawAnswer(
  g: Graphics,
  localize: Localize,
  { rowY, noteY, less, more }: Layout,
  delay: number,
  storedDelay: number,
): void {
  g.text(signedMs(delay), g.width / 2, rowY - 18, { ...CENTRED, size: 32, color: palette.lemon });
  g.announce(signedMs(delay));
  for (const area of [less, more]) {
    g.rect(area.x, area.y, area.width, area.height, palette.deep);
    g.text(area === less ? '−' : '+', area.x + area.width / 2, rowY - 18, { ...CENTRED, size: 32 });
  }
  if (delay === storedDelay) return;
  const before = localize('It was {delay}', { delay: signedMs(storedDelay) });
  g.text(before, g.width / 2, noteY, { ...CENTRED, color: palette.silver });
}
