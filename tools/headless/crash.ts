import { SCREEN, STAGE } from '../../runtime/array/cells.ts';
import { namesOfIds } from '../../runtime/project/places.ts';
import type { GameState } from '../../runtime/runner/runner.ts';
import { type Fault, faultsOf, formatFault } from '../../runtime/faults/fault.ts';
import { faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { faultOfError } from '../project/modules.ts';
import { TIMEOUT_SECONDS } from './timeout.ts';
import { EndlessLoop } from './watchdog.ts';

/** Where in the game something happened. */
export interface Moment {
  screen: string;
  stage: string;
  frame: number;
}

/** With no visit, the game is still entering the screen that the array points at. */
export function momentOf({ visit, project, checkpoint }: GameState): Moment {
  if (visit) return { screen: visit.screen, stage: visit.stage, frame: visit.frame };
  const { screen = '?', stage = '' } = namesOfIds(project, checkpoint[SCREEN], checkpoint[STAGE]);
  return { screen, stage, frame: 0 };
}

export function describeMoment({ screen, stage, frame }: Moment): string {
  return `screen "${screen}"${stage && `, stage "${stage}"`}, frame ${frame}`;
}

export function fileOfScreen({ screens }: LoadedProject, screen: string): string {
  return screens.find(({ name }) => name === screen)?.file ?? 'game.ts';
}

/** Where in the author's files a thrown error belongs. */
export function faultsOfCrash(
  loaded: LoadedProject,
  error: unknown,
  hook: string,
  { screen }: Moment,
): Fault[] {
  const file = fileOfScreen(loaded, screen);
  if (error instanceof EndlessLoop) {
    // Interrupted code leaves no stack, so this points at the hook.
    const message = `${hook} did not return in ${TIMEOUT_SECONDS} seconds: look for an endless loop in it, or in what it calls`;
    return [faultInSource(loaded.root, [file], new RegExp(`\\b${hook}(?=\\s*[(:])`), message)];
  }
  return faultsOf(error, () => faultOfError(loaded.root, error ?? String(error), file));
}

export function describeCrash(faults: Fault[], hook: string, moment: Moment): string {
  const isInData = hook === 'main' && faults[0].file.startsWith('stages/');
  const what = isInData ? 'Could not start' : `Crashed in ${hook}`;
  return `${faults.map(formatFault).join('\n')}\n${what}: ${describeMoment(moment)}.`;
}
