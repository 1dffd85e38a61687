// What the screens of the festival agree on: the flags between them, and what a score is worth.

import { choice, defineWords, type Flag, int, table, type Text } from 'gameflag';
import type { Medal } from './flags.ts';
import { palette } from './palette.ts';

export type Difficulty = 'easy' | 'normal' | 'hard';

/** They stand for a song's first three charts, whatever those are called. */
export const DIFFICULTIES: readonly Difficulty[] = ['easy', 'normal', 'hard'];
export const DIFFICULTY_LOOKS: Record<Difficulty, { label: Text; color: number }> = {
  easy: { label: defineWords('Easy'), color: palette.lime },
  normal: { label: defineWords('Normal'), color: palette.gold },
  hard: { label: defineWords('Hard'), color: palette.coral },
};

export const TOP_SCORE = 1_000_000;
export const DELAY_RANGE = { min: -200, max: 400 };

export const difficulty: Flag<Difficulty> = choice(DIFFICULTIES);
/** Milliseconds by which the player's presses trail the song, mostly through their speakers. */
export const songDelay: Flag<number> = int({ ...DELAY_RANGE, keep: true });

export const BEST_FLAG = { easy: 'bestEasy', normal: 'bestNormal', hard: 'bestHard' } as const;
const best = table({ stagesOf: 'rhythm' }, int({ min: 0, max: TOP_SCORE, keep: true }));
/** The best score on each chart, by song. The best rank follows from it. */
export const bestFlags: Record<(typeof BEST_FLAG)[Difficulty], Flag<Record<string, number>>> = {
  bestEasy: best,
  bestNormal: best,
  bestHard: best,
};

export interface Rank {
  letter: string;
  from: number;
  /** A song is won if it earns any. */
  medal: Medal;
  color: number;
}

const RANKS: readonly Rank[] = [
  { letter: 'SS', from: TOP_SCORE, medal: 'gold', color: palette.lemon },
  { letter: 'S', from: 950_000, medal: 'gold', color: palette.gold },
  { letter: 'A', from: 850_000, medal: 'silver', color: palette.coral },
  { letter: 'B', from: 750_000, medal: 'bronze', color: palette.sky },
  { letter: 'C', from: 600_000, medal: 'bronze', color: palette.lime },
  { letter: 'D', from: 0, medal: 'none', color: palette.grey },
];

export function rankOf(score: number): Rank {
  return RANKS.find(({ from }) => score >= from)!;
}

export function signedMs(ms: number): string {
  return `${ms > 0 ? '+' : ms < 0 ? '−' : ''}${Math.abs(ms)} ms`;
}
