// Copies of a game that share no module-level state, made cheaply enough to have one at every jump.

import { SCREEN, STAGE } from '../../runtime/array/cells.ts';
import type { Host } from '../../runtime/assets/host.ts';
import { type Place, placeOfIds } from '../../runtime/project/places.ts';
import type { ScreenEntry } from '../../runtime/project/project.ts';
import { Runner } from '../../runtime/runner/runner.ts';
import type { Screen } from '../../runtime/screen/define-screen.ts';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { withWatchedMain } from '../headless/watchdog.ts';
import { findRoot, type LoadedProject, readProject } from '../project/load-project.ts';
import { openModules } from '../project/modules.ts';
import { createOutside, type Outside } from './environment.ts';

export interface Copies {
  loaded: LoadedProject;
  outside: Outside;
  /** A runner whose screens have never run. It is good until the next copy is made. */
  brief(): Runner;
  /** The same, but it loads every screen now, and so outlasts later copies. */
  lasting(onEnter: (place: Place) => void): Promise<Runner>;
}

function quietHost(root: string): Host {
  const host = createNodeHost(root);
  const files = new Map<string, Promise<Uint8Array>>();
  return {
    ...host,
    read: (file) => files.get(file) ?? files.set(file, host.read(file)).get(file)!,
    playSound(): void {},
  };
}

export async function withCopies<Result>(
  cwd: string,
  work: (copies: Copies) => Promise<Result>,
): Promise<Result> {
  const root = findRoot(cwd);
  const modules = await openModules(root);
  const outside = createOutside();
  try {
    const loaded = await readProject(root, modules);
    throwFaults(loaded.faults);
    const host = quietHost(root);

    const brief = (): Runner => {
      modules.resetGame();
      const screens = loaded.screens.map(({ name, file, fault }): [string, ScreenEntry] => {
        const entry = loaded.project.screens[name];
        let module: Promise<{ default: Screen }> | undefined;
        const load = (): Promise<{ default: Screen }> =>
          (module ??= modules.load(file).finally(outside.rewind) as Promise<{ default: Screen }>);
        return [name, fault ? entry : withWatchedMain({ ...entry, load })];
      });
      return new Runner({ ...loaded.project, screens: Object.fromEntries(screens) }, host);
    };
    const lasting = async (onEnter: (place: Place) => void): Promise<Runner> => {
      const runner = brief();
      for (const entry of Object.values(runner.project.screens)) {
        const module = entry.load();
        // A screen that will not load fails again when it is entered, and that is the time to say so.
        await module.catch(() => {});
        entry.load = (): Promise<{ default: Screen }> => {
          onEnter(placeOfIds(runner.project, runner.gameflag[SCREEN], runner.gameflag[STAGE]));
          outside.rewind();
          return module;
        };
      }
      return runner;
    };
    return await work({ loaded, outside, brief, lasting });
  } finally {
    outside.takeGlobals();
    await modules.close();
  }
}
