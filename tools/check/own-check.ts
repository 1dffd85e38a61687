// Runs the `check` that a screen may have, which can read other stages.

import { type Fault, faultsOf } from '../../runtime/faults/fault.ts';
import type { ScreenData } from '../../runtime/loading/load-data.ts';
import type { Place } from '../../runtime/project/places.ts';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import type { StageCheck } from '../../runtime/screen/define-screen.ts';
import { readStage } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';

type Load = (place: Place) => Promise<ScreenData | undefined>;

/** Loads a stage, throwing what `load` throws, and gives the faults that the screen's `check` finds in it. */
export async function runOwnCheck(
  { root, project }: LoadedProject,
  { name: screen, definition }: ScreenSource,
  stageName: string,
  load: Load,
): Promise<Fault[]> {
  const data = await load({ screen, stage: stageName });
  if (!data || !definition?.check) return data?.warnings ?? [];
  /** By file. */
  const settled = new Map<string, ScreenData | undefined>();
  for (;;) {
    const faults = [...data.warnings];
    const wanted = new Map<string, Place>();
    const context: StageCheck<unknown, unknown> = {
      stage: data.stage,
      stageName,
      tables: data.tables,
      stageNamed(name?: string, owner: string = screen): unknown {
        const stage = name ?? project.screens[owner]?.stages?.[0] ?? '';
        const file = stageFile(owner, stage);
        if (!settled.has(file)) wanted.set(file, { screen: owner, stage });
        return settled.get(file)?.stage;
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
    definition.check(context as never);
    if (wanted.size === 0) return faults;
    // `check` cannot wait for a load, so it is run again once the stages that it asked for are here.
    for (const [file, place] of wanted) settled.set(file, await load(place).catch(() => undefined));
  }
}
