// What a playtest can find, in words.

import { formatFault } from '../../runtime/faults/fault.ts';
import {
  describeCrash,
  describeMoment,
  faultsOfCrash,
  fileOfScreen,
  type Moment,
} from '../headless/crash.ts';
import { EndlessLoop } from '../headless/watchdog.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';

export interface Finding {
  /** The same for one fault, however it was reached. */
  key: string;
  text: string;
  /** Updates from the start of the run that it takes to show. */
  ticks: number;
  /** Showing it again would mean another long wait. */
  isEndless?: boolean;
}

const MOVE_IT = 'draw may be skipped or repeated, so do that in update';
const DRAW = /\bdraw\b(?=\s*[(:])/;
const MAIN = /\bmain\b/;

/** The words for each broken rule, and what to point at in the screen's source. */
const BREACHES = {
  array: [`draw changes state: it writes to a flag, the array or its random numbers; ${MOVE_IT}`, DRAW],
  pool: [`draw changes state: it alters a pool; ${MOVE_IT}`, DRAW],
  exit: [`draw changes state: it asks for a jump, a checkpoint or the menu; ${MOVE_IT}`, DRAW],
  draw: [`draw changes state: the screen plays or looks different when drawn less often; ${MOVE_IT}`, DRAW],
  'carried state': [
    'the array is not a complete save: a fresh copy of the game plays this screen differently, so state ' +
      'outlives a jump at module level or on globalThis; keep it inside main, or in a flag',
    MAIN,
  ],
  clock: [
    'the screen depends on a clock or on Math.random, so a save or replay will differ; use frame() and random()',
    MAIN,
  ],
} as const;

export type Breach = keyof typeof BREACHES;

export function breachFinding(loaded: LoadedProject, breach: Breach, moment: Moment, ticks: number): Finding {
  const [message, needle] = BREACHES[breach];
  const fault = faultInSource(loaded.root, [fileOfScreen(loaded, moment.screen)], needle, message);
  return {
    key: `${needle === DRAW ? 'draw' : breach} ${moment.screen}`,
    text: `${formatFault(fault)}\nSeen in ${describeMoment(moment)}.`,
    ticks,
  };
}

export function crashFinding(
  loaded: LoadedProject,
  error: unknown,
  hook: string,
  moment: Moment,
  ticks: number,
): Finding {
  const faults = faultsOfCrash(loaded, error, hook, moment);
  const [{ file, line, column }] = faults;
  return {
    key: `crash ${file}:${line}:${column}`,
    text: describeCrash(faults, hook, moment),
    ticks,
    isEndless: error instanceof EndlessLoop,
  };
}
