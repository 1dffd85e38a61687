import { bool, choice, int } from 'gameflag';
import { score } from '../_shared/flags.ts';

/** The outcome of one stage, kept current during play, for whichever screen comes next. */
export const flags = {
  score,
  /** These three add up to the score. */
  enemyScore: score,
  treasureScore: score,
  hullBonus: score,
  /** The best score that the boat has sunk with. It outlasts Try again, so the caller clears it. */
  bestSunkScore: score,
  won: bool(),
  bestChain: int({ min: 0, max: 999 }),
  catches: int({ min: 0, max: 999 }),
  throws: int({ min: 0, max: 999 }),
  life: int({ min: 0, max: 7 }),
  medal: choice(['none', 'bronze', 'silver', 'gold']),
};
