// The voyage's rules: what a slot remembers, which isles are open, and what goes to the high scores.

import { bool, choice, type FlagValues, int, list, type Random, ref, table } from 'gameflag';
import * as z from 'zod';
import { medal, MEDALS, score, scoreOnOffer, won } from '../_shared/flags.ts';
import { type RankedScore, rowFor, rowOfRun } from '../_shared/ranking.ts';

export const isleSchema = z.object({
  title: ref.text().describe('The name on the chart.'),
  blurb: ref.text().describe('A line or two about what waits there.'),
  isle: z.int().min(0).describe('Which picture of isles.png stands for it, from 0.'),
  medals: z.tuple([z.int(), z.int()]).describe('The scores for silver and for gold.'),
});

export type Isle = z.output<typeof isleSchema> & { name: string };

const BOARD_ROWS = 5;
const ID_RANGE = 2 ** 30;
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
  bestSunkScore: score,
  /** What the medals of the isle just played take, for the result. */
  silverScore: score,
  goldScore: score,
  /** The total that last went to the high scores, so that sinking does not offer the same one twice. */
  totalOffered: score,
  /** The same in every save of one voyage, so that it has one row on the board. 0 until the chart first opens. */
  voyageId: int(),
  voyagesBegun: int({ min: 0, keep: true }),
  /** The board, as stages/scores/voyage.json declares it. */
  voyageScores: list(BOARD_ROWS, int({ min: 0, max: 9_999_999, keep: true })),
  voyageIds: list(BOARD_ROWS, int({ keep: true })),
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

function boardOf({ flags }: Voyage): RankedScore[] {
  return flags.voyageScores.map((each, row) => ({ score: each, run: flags.voyageIds[row] }));
}

/** Gives a voyage its id, if it has none yet. */
export function identify(voyage: Voyage, random: Random): void {
  const { flags, isles } = voyage;
  if (flags.voyageId !== 0) return;
  const total = totalScore(voyage);
  if (total === 0) {
    // Chance alone would repeat, since loading a save also brings back the state of `random`.
    flags.voyageId = 1 + ((random.int(0, ID_RANGE) + ++flags.voyagesBegun) % ID_RANGE);
    return;
  }
  // A voyage from release 0.1. Its saves most likely agree on the first isle's score, and its row has no id.
  flags.voyageId = -1 - flags.isleScores[isles[0].name];
  const board = boardOf(voyage);
  const signed = board.findIndex(
    (row) => row.run === 0 && row.score > 0 && [total, flags.totalOffered].includes(row.score),
  );
  if (signed >= 0 && rowOfRun(board, flags.voyageId) < 0) flags.voyageIds[signed] = flags.voyageId;
}

/** A worse attempt takes nothing away. */
export function recordOutcome(voyage: Voyage): void {
  const { flags, isles } = voyage;
  const isle = flags.chosenIsle;
  [flags.silverScore, flags.goldScore] = isles[chosenIndex(voyage)].medals;
  flags.isleScores[isle] = Math.max(flags.isleScores[isle], flags.score, flags.bestSunkScore);
  flags.bestSunkScore = 0;
  if (!flags.won) return;
  flags.isleCleared[isle] = true;
  if (MEDALS.indexOf(flags.medal) > MEDALS.indexOf(flags.isleMedals[isle]))
    flags.isleMedals[isle] = flags.medal;
}

/** Puts the total on offer if it would take a row of the board or better this voyage's own, and says whether it did. */
export function offerTotal(voyage: Voyage): boolean {
  const { flags } = voyage;
  const total = totalScore(voyage);
  if (rowFor(boardOf(voyage), { score: total, run: flags.voyageId }) < 0) return false;
  flags.score = flags.totalOffered = total;
  flags.scoreOnOffer = true;
  return true;
}
