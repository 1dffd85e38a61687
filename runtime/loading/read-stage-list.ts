// In a build, all that other screens list of a screen's stages may be in one file. Only such a build imports this,
// from its entry script, so the JSON reader is handed in and not imported.

import type { Resources } from '../assets/resources.ts';
import type { Fault } from '../faults/fault.ts';
import { stageFile, stageListFile } from '../project/project.ts';
import type { SplitStage } from '../stages/header.ts';
import type { JsonFile } from '../stages/json.ts';

interface Reader {
  resources: Resources;
  faults: Fault[];
  /** Adds to `faults`, and gives nothing for a file that cannot be read. */
  read(file: string): Promise<SplitStage | undefined>;
  splitHeader(json: JsonFile): SplitStage;
}

/** One stage's entry. Its paths start from `file`, and its faults are placed in the list. */
function entryOf(list: JsonFile, name: string, file: string): JsonFile {
  return {
    ...list,
    file,
    value: (list.value as Record<string, unknown>)[name],
    keysAt: (path) => list.keysAt([name, ...path]),
    faultAt: (path, message, part) => list.faultAt([name, ...path], message, part),
  };
}

/** A stage is read from its own file if the list lacks it or is gone, which is how a replaced stage gets listed. */
export async function readStageList(
  owner: string,
  names: readonly string[],
  { resources, faults, read, splitHeader }: Reader,
): Promise<(SplitStage | undefined)[]> {
  const isThere = await resources.bytes(stageListFile(owner)).catch(() => false);
  const list = isThere ? (await read(stageListFile(owner)))?.body : undefined;
  return Promise.all(
    names.map((name) => {
      const file = stageFile(owner, name);
      if (!list || !Object.hasOwn(Object(list.value), name)) return read(file);
      const stage = splitHeader(entryOf(list, name, file));
      faults.push(...stage.faults);
      return stage;
    }),
  );
}
