// After the song: the rank, the counts, and every press plotted by how early or late it was.

import { type Area, clamp, ease, type Graphics, type Localize, type Point } from 'gameflag';
import { groupDigits } from '../_shared/digits.ts';
import { rankOf, signedMs } from '../_shared/festival.ts';
import { palette } from '../_shared/palette.ts';
import { EARLY, GRADE_LOOKS, LATE } from './grade-looks.ts';
import { type Grade, type JudgedNote, WINDOWS } from './judge.ts';
import type { Tally } from './tally.ts';

export interface SummaryLayout {
  billing: Point;
  panel: Area;
  /** The middle of the top edge of the rank's letter, and the top left of the score. */
  rank: Point;
  score: Point;
  countArea(row: number): Omit<Area, 'height'>;
  plot: { x: number; middle: number; width: number };
}

export const SUMMARY_LAYOUTS: Record<'wide' | 'upright', SummaryLayout> = {
  wide: {
    billing: { x: 73, y: 48 },
    panel: { x: 148, y: 48, width: 480, height: 268 },
    rank: { x: 222, y: 60 },
    score: { x: 290, y: 62 },
    countArea: (row) => ({ x: 480, y: 66 + row * 24, width: 126 }),
    plot: { x: 166, middle: 248, width: 380 },
  },
  upright: {
    billing: { x: 180, y: 44 },
    panel: { x: 8, y: 220, width: 344, height: 332 },
    rank: { x: 90, y: 232 },
    score: { x: 170, y: 236 },
    countArea: (row) => ({ x: 26 + (row >> 1) * 168, y: 350 + (row % 2) * 24, width: 140 }),
    plot: { x: 26, middle: 482, width: 252 },
  },
};

/** How far the plot reaches above and below its middle. */
const REACH = 46;
const PLOT_FRAMES = 45;
const shadow = palette.ink;

export function drawSummary(
  g: Graphics,
  localize: Localize,
  { panel, rank: letter, score, countArea, plot }: SummaryLayout,
  notes: readonly JudgedNote[],
  tally: Tally,
  isRecord: boolean,
  frame: number,
): void {
  const rank = rankOf(tally.score);
  const shown = ease.out(clamp(frame / PLOT_FRAMES, 0, 1));
  g.nineSlice('panel', panel.x, panel.y, panel.width, panel.height);
  g.sprite('glow', letter.x, letter.y + 50, { tint: rank.color, scale: 2.2, glow: true, alpha: 0.5 * shown });
  g.text(rank.letter, letter.x, letter.y, {
    size: 96,
    align: 'center',
    color: rank.color,
    shadow,
    alpha: shown,
  });
  g.text(groupDigits(tally.score * shown), score.x, score.y, { size: 32, color: palette.white, shadow });
  g.text(localize('Best combo {combo}', { combo: tally.bestCombo }), score.x, score.y + 40, {
    color: palette.silver,
  });
  if (tally.counts.miss === 0) g.text('Full combo!', score.x, score.y + 60, { color: palette.lime });
  if (isRecord) g.text('New record!', score.x, score.y + 80, { color: palette.gold });
  (Object.keys(GRADE_LOOKS) as Grade[]).forEach((grade, row) => {
    const { label, color } = GRADE_LOOKS[grade];
    const { x, y, width } = countArea(row);
    g.text(label, x, y, { color });
    g.text(String(tally.counts[grade]), x + width, y, { align: 'right', color: palette.white });
  });
  drawTiming(g, localize, plot, notes, shown);
  const result = `${rank.letter}, ${groupDigits(tally.score)}`;
  g.announce(localize('Rank {result}', { result }));
}

function drawTiming(
  g: Graphics,
  localize: Localize,
  { x, middle, width }: SummaryLayout['plot'],
  notes: readonly JudgedNote[],
  shown: number,
): void {
  const heightOf = (error: number): number => Math.round((error * REACH) / WINDOWS.good);
  g.rect(x, middle - REACH - 2, width, REACH * 2 + 10, palette.ink);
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
    if (head.error === undefined) g.rect(left, middle + REACH + 2, 3, 5, palette.red);
    else g.rect(left, middle + heightOf(head.error) - 1, 3, 3, GRADE_LOOKS[head.grade].color);
  }
  g.text(EARLY, x + width + 10, middle - REACH - 2, { color: palette.foam });
  g.text(LATE, x + width + 10, middle + REACH - 14, { color: palette.peach });
  g.text('Your timing', x, middle - 72, { color: palette.silver });
  const errors = notes.flatMap(({ head }) => head?.error ?? []);
  if (errors.length === 0) return;
  const mean = signedMs(Math.round(errors.reduce((sum, error) => sum + error) / errors.length));
  g.text(localize('Average {mean}', { mean }), x + width, middle - 72, {
    align: 'right',
    color: palette.silver,
  });
}
