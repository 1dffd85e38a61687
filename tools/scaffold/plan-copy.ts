// Which screens and files `gameflag add` copies from one game into another.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { destinationOf, exitsOf } from '../check/flow.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { linkedFiles } from './linked-files.ts';
import { screenFiles, stageFiles, neededTables } from './screen-files.ts';
import type { FileSet } from './write-files.ts';

export function screenNamed({ root, screens, project }: LoadedProject, name: string): ScreenSource {
  const screen = screens.find((each) => each.name === name);
  if (!screen) throw new Error(noSuch('screen', name, Object.keys(project.screens)));
  throwFaults(screen.fault ? [{ ...screen.fault, file: path.join(root, screen.fault.file) }] : []);
  return screen;
}

function emptyTables(game: LoadedProject, screen: ScreenSource): FileSet {
  const missing = neededTables(screen).filter((file) => !existsSync(path.join(game.root, file)));
  return new Map(missing.map((file) => [file, Buffer.from('{}\n')]));
}

export async function planCopy(
  source: LoadedProject,
  game: LoadedProject,
  names: string[],
  withStages: boolean,
): Promise<{ screens: ScreenSource[]; files: FileSet }> {
  const screens = new Set(names.map((name) => screenNamed(source, name)));
  const parts: FileSet[] = [];
  for (const screen of screens) {
    parts.push(screenFiles(source.root, screen));
    if (!withStages) {
      parts.push(emptyTables(game, screen));
      continue;
    }
    parts.push(stageFiles(source.root, screen), await linkedFiles(source, screen));
    // A stage does not load without the screens that it names, so they join this loop.
    for (const { by, screen: name } of exitsOf(source, screen))
      if (by === 'data' && !destinationOf(game.project, name) && Object.hasOwn(source.project.screens, name))
        screens.add(screenNamed(source, name));
  }
  return { screens: [...screens], files: new Map(parts.flatMap((part) => [...part])) };
}
