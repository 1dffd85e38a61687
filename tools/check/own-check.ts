// Runs the `check` that a screen may have, which can read the screen's other stages.

import { type Fault, faultsOf } from '../../runtime/faults/fault.ts';
import type { ScreenData } from '../../runtime/loading/load-data.ts';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import type { StageCheck } from '../../runtime/screen/define-screen.ts';
import { readStage } from '../project/files.ts';
import type { ScreenSource } from '../project/load-project.ts';

type Load = (stage: string) => Promise<ScreenData | undefined>;

/** The function that it returns loads a stage, throwing what `load` throws, and gives the faults that `check` finds. */
export function createOwnCheck(
  root: string,
  { name: screen, stages, definition }: ScreenSource,
  load: Load,
): (stage: string) => Promise<Fault[]> {
  const check = definition?.check;
  if (!check) return (stage) => load(stage).then(() => []);
  const names = new Set(stages);
  const loads = new Map<string, ReturnType<Load>>();
  const settled = new Map<string, ScreenData | undefined>();

  function loadOnce(stage: string): ReturnType<Load> {
    if (!loads.has(stage)) loads.set(stage, load(stage));
    return loads.get(stage)!;
  }

  return async function checkStage(stageName): Promise<Fault[]> {
    const data = await loadOnce(stageName);
    if (!data) return [];
    const faults: Fault[] = [];
    const wanted = new Set<string>();
    const context: StageCheck<unknown, unknown> = {
      stage: data.stage,
      stageName,
      tables: data.tables,
      stageNamed(name): unknown {
        if (names.has(name) && !settled.has(name)) wanted.add(name);
        return settled.get(name)?.stage;
      },
      report(path, message, { isWarning, table } = {}): void {
        const file = table === undefined ? stageFile(screen, stageName) : tableFile(table);
        const atTop = (): Fault => ({ file, line: 1, column: 1, message });
        const [fault] =
          table === undefined
            ? faultsOf(data.stageError(path, message), atTop)
            : [readStage(root, file)?.body.faultAt(path, message) ?? atTop()];
        faults.push({ ...fault, ...(isWarning && { isWarning }) });
      },
    };
    check(context as never);
    if (wanted.size === 0) return faults;
    // `check` cannot wait for a load, so it is run again once the stages that it asked for are here.
    for (const name of wanted) settled.set(name, await loadOnce(name).catch(() => undefined));
    return checkStage(stageName);
  };
}
