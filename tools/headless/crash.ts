import { SCREEN, STAGE } from '../../runtime/array/cells.ts';
import { namesOfIds } from '../../runtime/runner/places.ts';
import type { Runner } from '../../runtime/runner/runner.ts';
import { type Fault, faultsOf, formatFault } from '../../runtime/stages/fault.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { faultOfError } from '../project/modules.ts';

/** Where in the game something happened. */
export interface Moment {
  screen: string;
  stage: string;
  frame: number;
}

/** With no visit, the runner is still entering the screen that the array points at. */
export function momentOf({ visit, project, checkpoint }: Runner): Moment {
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
export function faultsOfCrash(loaded: LoadedProject, error: unknown, { screen }: Moment): Fault[] {
  return faultsOf(error, () =>
    faultOfError(loaded.root, error ?? String(error), fileOfScreen(loaded, screen)),
  );
}

export function describeCrash(faults: Fault[], hook: string, moment: Moment): string {
  return `${faults.map(formatFault).join('\n')}\nCrashed in ${hook}: ${describeMoment(moment)}.`;
}
