// After the song: the rank, the counts, and every press plotted by how early or late it was.

import { clamp, ease, type Graphics } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { rankOf, signedMs } from '../_shared/festival.ts';
import { palette } from '../_shared/palette.ts';
import { EARLY, GRADE_LOOKS, LATE } from './grade-looks.ts';
import { type Grade, type JudgedNote, WINDOWS } from './judge.ts';
import type { Tally } from './tally.ts';

const PLOT = { x: 166, middle: 256, width: 380, reach: 46 };
const PLOT_FRAMES = 45;
const shadow = palette.ink;

export function drawSummary(
  g: Graphics,
  notes: readonly JudgedNote[],
  tally: Tally,
  isRecord: boolean,
  frame: number,
): void {
  const rank = rankOf(tally.score);
  const shown = ease.out(clamp(frame / PLOT_FRAMES, 0, 1));
  g.nineSlice('panel', 148, 40, 480, 284);
  g.sprite('glow', 222, 108, { tint: rank.color, scale: 2.2, glow: true, alpha: 0.5 * shown });
  g.text(rank.letter, 222, 58, { size: 96, align: 'center', color: rank.color, shadow, alpha: shown });
  g.text(groupDigits(tally.score * shown), 290, 62, { size: 32, color: palette.white, shadow });
  g.text({ en: `Best combo ${tally.bestCombo}`, ja: `最大コンボ ${tally.bestCombo}` }, 290, 102, {
    color: palette.silver,
  });
  if (tally.counts.miss === 0)
    g.text({ en: 'Full combo!', ja: 'フルコンボ！' }, 290, 122, { color: palette.lime });
  if (isRecord) g.text({ en: 'New record!', ja: '新記録！' }, 290, 142, { color: palette.gold });
  (Object.keys(GRADE_LOOKS) as Grade[]).forEach((grade, row) => {
    const { label, color } = GRADE_LOOKS[grade];
    g.text(label, 480, 66 + row * 24, { color });
    g.text(String(tally.counts[grade]), 606, 66 + row * 24, { align: 'right', color: palette.white });
  });
  drawTiming(g, notes, shown);
  const result = `${rank.letter}, ${groupDigits(tally.score)}`;
  g.announce({ en: `Rank ${result}`, ja: `ランク ${result}` });
}

function drawTiming(g: Graphics, notes: readonly JudgedNote[], shown: number): void {
  const { x, middle, width, reach } = PLOT;
  const heightOf = (error: number): number => Math.round((error * reach) / WINDOWS.good);
  g.rect(x, middle - reach - 2, width, reach * 2 + 10, palette.ink);
  for (const grade of ['good', 'great', 'perfect'] as const) {
    const half = heightOf(WINDOWS[grade]);
    g.rect(x, middle - half, width, half * 2, palette.sea, { alpha: 0.2 });
  }
  g.rect(x, middle, width, 1, palette.slate);
  const first = notes[0]?.ms ?? 0;
  const length = Math.max(1, (notes.at(-1)?.ms ?? 0) - first);
  for (const { ms, head } of notes) {
    const share = (ms - first) / length;
    if (!head || share > shown) break;
    const left = x + 2 + Math.round(share * (width - 7));
    if (head.error === undefined) g.rect(left, middle + reach + 2, 3, 5, palette.red);
    else g.rect(left, middle + heightOf(head.error) - 1, 3, 3, GRADE_LOOKS[head.grade].color);
  }
  g.text(EARLY, x + width + 10, middle - reach - 2, { color: palette.foam });
  g.text(LATE, x + width + 10, middle + reach - 14, { color: palette.peach });
  g.text({ en: 'Your timing', ja: 'タイミング' }, x, 184, { color: palette.silver });
  const errors = notes.flatMap(({ head }) => head?.error ?? []);
  if (errors.length === 0) return;
  const mean = signedMs(Math.round(errors.reduce((sum, error) => sum + error) / errors.length));
  g.text({ en: `Average ${mean}`, ja: `平均 ${mean}` }, x + width, 184, {
    align: 'right',
    color: palette.silver,
  });
}
