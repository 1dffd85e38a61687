import { bool, choice, fromTables, int, list, table, text } from 'gameflag';
import { fled, won } from '../_shared/flags.ts';
import { questFlags } from '../_shared/quests.ts';
import { rpgFlags } from '../_shared/rpg/rpg.ts';
import { DIRECTIONS } from './grid.ts';
import { grammar, LONGEST_ARRIVAL, LONGEST_TIMER } from './grammar.ts';

/** On one map. */
export const MOST_PATROLS = 12;
export const MOST_TIMERS = 8;
export const MOST_STOPS = 250;
/** As many as follow the leader of a party of eight. */
export const TRAIL_LENGTH = 7;
export const FRAMES_PER_SECOND = 60;

const step = choice(['none', ...DIRECTIONS]);

/** With these alone the screen can start again, after a battle or from a save. */
export const flags = {
  ...rpgFlags,
  ...questFlags,
  ...grammar.flags,
  won,
  fled,
  heroColumn: int({ min: 0, max: 9999 }),
  heroRow: int({ min: 0, max: 9999 }),
  heroFacing: choice(DIRECTIONS),
  /** Which way the last steps went, newest first, so that companions come back where they stood. */
  lastStep: step,
  earlierSteps: list(TRAIL_LENGTH - 1, step),
  /** Frames counted by each of this map's timers, in file order. */
  timerFrames: list(MOST_TIMERS, int({ min: 0, max: LONGEST_TIMER * FRAMES_PER_SECOND })),
  /** Where each of this map's patrols is, in file order. */
  patrolColumn: list(MOST_PATROLS, int({ min: 0, max: 9999 })),
  patrolRow: list(MOST_PATROLS, int({ min: 0, max: 9999 })),
  /** The stop that it is bound for, from 1. It is 0 until the patrol has set out. */
  patrolStop: list(MOST_PATROLS, int({ min: 0, max: 2 * MOST_STOPS })),
  /** Frames until its next step. */
  patrolRest: list(MOST_PATROLS, int({ min: 0, max: 4095 })),
  /** Frames for which it will leave alone a hero whom it has just met. */
  patrolTruce: list(MOST_PATROLS, int({ min: 0, max: 255 })),
  /** The place on the next map that a transfer is bound for. Empty once there. */
  arrival: text(LONGEST_ARRIVAL),
  /** Wild steps left before a battle. 0 until it has been drawn. */
  stepsToBattle: int({ min: 0, max: 999 }),
  /** Steps since the party's statuses last had a turn. */
  stepsThisTurn: int({ min: 0, max: 255 }),
  /** What the player has yet to be told of each quest. */
  questNews: fromTables(({ quests }) =>
    table(Object.keys(quests ?? {}), choice(['none', 'begun', 'advanced'])),
  ),
  /** The party was carried here. It is for an entry event to remark on, and to clear. */
  fainted: bool(),
};
