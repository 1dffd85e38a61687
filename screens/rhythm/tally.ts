// Adds verdicts up in the chart's order, not the order they came in, so that the combo and the gauge
// cannot depend on which frame heard of which press.

import { clamp } from 'gameflag';
import { endOf, type Grade, type JudgedNote } from './judge.ts';

const NOTE_POINTS = 900_000;
const GAUGE_POINTS = 100_000;
/** In tenths, so that the sum is exact. */
const WEIGHTS: Record<Grade, number> = { perfect: 10, great: 7, good: 4, miss: 0 };
const FULL_GAUGE = 100;
const GAUGE_CHANGES: Record<Grade, number> = { perfect: 2, great: 1, good: 0, miss: -8 };

export interface Tally {
  counts: Record<Grade, number>;
  combo: number;
  bestCombo: number;
  /** From 0 to 1. */
  gauge: number;
  /** From the notes alone. */
  points: number;
  /** With the gauge's bonus. */
  score: number;
}

export function tallyOf(notes: readonly JudgedNote[]): Tally {
  const moments = notes
    .flatMap((note) => [
      { ms: note.ms, verdict: note.head },
      ...(note.holdMs ? [{ ms: endOf(note), verdict: note.tail }] : []),
    ])
    .toSorted((a, b) => a.ms - b.ms);
  const counts = { perfect: 0, great: 0, good: 0, miss: 0 };
  let [combo, bestCombo, weight, gauge] = [0, 0, 0, FULL_GAUGE];
  for (const { verdict } of moments) {
    if (!verdict) continue;
    counts[verdict.grade]++;
    weight += WEIGHTS[verdict.grade];
    gauge = clamp(gauge + GAUGE_CHANGES[verdict.grade], 0, FULL_GAUGE);
    combo = verdict.grade === 'miss' ? 0 : combo + 1;
    bestCombo = Math.max(bestCombo, combo);
  }
  const points = Math.floor((NOTE_POINTS * weight) / (WEIGHTS.perfect * Math.max(1, moments.length)));
  const bonus = weight > 0 ? (GAUGE_POINTS * gauge) / FULL_GAUGE : 0;
  return { counts, combo, bestCombo, gauge: gauge / FULL_GAUGE, points, score: points + bonus };
}
