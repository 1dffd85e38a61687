// The voyage's rules: what a slot remembers, which isles are open, and what goes to the high scores.

import { bool, choice, type FlagValues, ref, table } from 'gameflag';
import * as z from 'zod';
import { medal, MEDALS, score, scoreOnOffer, won } from '../_shared/flags.ts';

export const isleSchema = z.object({
  title: ref.text().describe('The name on the chart.'),
  blurb: ref.text().describe('A line or two about what waits there.'),
  isle: z.int().min(0).describe('Which picture of isles.png stands for it, from 0.'),
});

export type Isle = z.output<typeof isleSchema> & { name: string };

const ISLES = { stagesOf: 'anchor' };

export const voyageFlags = {
  score,
  won,
  medal,
  scoreOnOffer,
  chosenIsle: choice(ISLES),
  isleCleared: table(ISLES, bool()),
  isleScores: table(ISLES, score),
  isleMedals: table(ISLES, medal),
  /** The total that last went to the high scores, so that the same one is not offered twice. */
  totalOffered: score,
};

export interface Voyage {
  flags: FlagValues<typeof voyageFlags>;
  isles: Isle[];
}

export function chosenIndex({ flags, isles }: Voyage): number {
  return Math.max(
    0,
    isles.findIndex(({ name }) => name === flags.chosenIsle),
  );
}

/** An isle already cleared stays open, even if an update puts a new one before it. */
export function isOpen({ flags, isles }: Voyage, index: number): boolean {
  return index === 0 || flags.isleCleared[isles[index - 1].name] || flags.isleCleared[isles[index].name];
}

export function totalScore({ flags, isles }: Voyage): number {
  return isles.reduce((total, { name }) => total + flags.isleScores[name], 0);
}

/** A worse attempt takes nothing away. */
export function recordOutcome({ flags }: Voyage): void {
  const isle = flags.chosenIsle;
  flags.isleScores[isle] = Math.max(flags.isleScores[isle], flags.score);
  if (!flags.won) return;
  flags.isleCleared[isle] = true;
  if (MEDALS.indexOf(flags.medal) > MEDALS.indexOf(flags.isleMedals[isle]))
    flags.isleMedals[isle] = flags.medal;
}

/** Puts the total on offer if it has grown since it last was, and says whether it did. */
export function offerTotal(voyage: Voyage): boolean {
  const { flags } = voyage;
  const before = flags.totalOffered;
  flags.totalOffered = Math.max(before, totalScore(voyage));
  if (flags.totalOffered === before) return false;
  flags.score = flags.totalOffered;
  flags.scoreOnOffer = true;
  return true;
}
