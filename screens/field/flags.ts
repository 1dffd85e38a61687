import { bool, choice, int, text } from 'gameflag';
import { fled, won } from '../_shared/flags.ts';
import { storyFlags } from '../_shared/story.ts';
import { DIRECTIONS } from './grid.ts';
import { grammar, LONGEST_ARRIVAL } from './grammar.ts';

/** With these alone the screen can start again, after a battle or from a save. */
export const flags = {
  ...storyFlags,
  ...grammar.flags,
  won,
  fled,
  heroColumn: int({ min: 0, max: 9999 }),
  heroRow: int({ min: 0, max: 9999 }),
  heroFacing: choice(DIRECTIONS),
  /** Which way the last step went, so that companions come back where they stood. */
  lastStep: choice(['none', ...DIRECTIONS]),
  /** The place on the next map that a transfer is bound for. Empty once there. */
  arrival: text(LONGEST_ARRIVAL),
  /** Wild steps left before a battle. 0 until it has been drawn. */
  stepsToBattle: int({ min: 0, max: 999 }),
  /** The party was carried here. It is for an entry event to remark on, and to clear. */
  fainted: bool(),
};
