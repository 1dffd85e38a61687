import { throwFaults } from '../../runtime/faults/fault.ts';
import type { LoadedProject } from '../project/load-project.ts';
import type { GameText } from '../translate/game-text.ts';
import { listTexts } from '../translate/list-texts.ts';
import { type HeardTexts, listenForTexts } from '../translate/stage-texts.ts';
import { sortFaults } from './check-project.ts';
import { checkStages } from './check-stages.ts';

/** Throws the faults of a screen or a stage that does not load, since its texts would seem to be gone. */
export async function gatherTexts(loaded: LoadedProject): Promise<GameText[]> {
  const heard: HeardTexts = new Map();
  const listening = listenForTexts(loaded, heard);
  const faults = [...loaded.faults];
  for (const screen of loaded.screens)
    faults.push(...(screen.fault ? [screen.fault] : await checkStages(listening, screen, screen.stages)));
  throwFaults(sortFaults(faults.filter(({ isWarning }) => !isWarning)));
  return listTexts(loaded, heard);
}
