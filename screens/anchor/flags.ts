import { bool, choice, int } from 'gameflag';

/** The outcome of one stage, kept current during play, for whichever screen comes next. */
export const flags = {
  score: int({ min: 0, max: 9_999_999 }),
  won: bool(),
  bestChain: int({ min: 0, max: 999 }),
  catches: int({ min: 0, max: 999 }),
  throws: int({ min: 0, max: 999 }),
  life: int({ min: 0, max: 7 }),
  medal: choice(['none', 'bronze', 'silver', 'gold']),
};
