// The messages for the faults that a playtest finds.

import { formatFault } from '../../runtime/faults/fault.ts';
import {
  describeCrash,
  describeMoment,
  faultsOfCrash,
  fileOfScreen,
  type Moment,
} from '../headless/crash.ts';
import { faultOfChange, type ModuleChange, WHERE_STATE_HIDES } from '../headless/module-state.ts';
import { EndlessLoop } from '../headless/watchdog.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';

export interface Finding {
  /** Identifies the fault, however it was reached. Its first word starts the name of the replay file. */
  key: string;
  text: string;
  /** How many updates of the run it takes to show the fault. */
  ticks: number;
  /** It is an endless loop, so each attempt to show it again would wait for the timeout. */
  isEndless?: boolean;
  /** The module-level variables that `text` names. */
  changes?: ModuleChange[];
}

const MOVE_IT = 'draw may be skipped or repeated, so do that in update';
const DRAW = /\bdraw\b(?=\s*[(:])/;
const OUTCOMES = /\boutcomes\b(?=\s*[(:,])/;
const MAIN = /\bmain\b/;

/** The words for each broken rule, and what to point at in the screen's source. */
const VIOLATIONS = {
  array: [`draw changes state: it writes to a flag, the array or its random numbers; ${MOVE_IT}`, DRAW],
  pool: [`draw changes state: it alters a pool; ${MOVE_IT}`, DRAW],
  exit: [`draw changes state: it asks for a jump, a checkpoint or the menu; ${MOVE_IT}`, DRAW],
  draw: [`draw changes state: the screen plays or looks different when drawn less often; ${MOVE_IT}`, DRAW],
  state: [
    'the array is not a complete save: this screen plays differently after a load, because of state outside main',
    MAIN,
  ],
  clock: [
    'the screen depends on a clock or on Math.random, so a save or replay will differ; use frame() and random()',
    MAIN,
  ],
} as const;

export type Violation = keyof typeof VIOLATIONS;

/** `changes` are the module-level variables that may have caused a `state` violation. */
export function violationFinding(
  loaded: LoadedProject,
  violation: Violation,
  moment: Moment,
  ticks: number,
  changes: ModuleChange[] = [],
): Finding {
  const [rule, needle] = VIOLATIONS[violation];
  const message =
    violation === 'state' && changes.length === 0 ? `${rule}; look for ${WHERE_STATE_HIDES}` : rule;
  const faults = [
    faultInSource(loaded.root, [fileOfScreen(loaded, moment.screen)], needle, message),
    ...changes.map((change) => faultOfChange(loaded.root, change)),
  ];
  return {
    key: `${needle === DRAW ? 'draw' : violation} ${moment.screen}`,
    text: `${faults.map(formatFault).join('\n')}\nSeen in ${describeMoment(moment)}.`,
    ticks,
    changes,
  };
}

export function undeclaredFinding(
  loaded: LoadedProject,
  deed: string,
  moment: Moment,
  ticks: number,
): Finding {
  const message = `this screen did what its "outcomes" do not declare, so "gameflag solve" may be wrong: ${deed}`;
  const fault = faultInSource(loaded.root, [fileOfScreen(loaded, moment.screen)], OUTCOMES, message);
  return {
    key: `undeclared ${moment.screen}`,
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
