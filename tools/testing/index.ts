// `gameflag/testing`: enter a screen with these flags, press these buttons, expect those flags.

import { fileURLToPath } from 'node:url';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { ScopeCollector } from '../headless/module-scopes.ts';
import { ModuleState } from '../headless/module-state.ts';
import { type Start, startArray } from '../headless/start-array.ts';
import { findRoot, type LoadedProject, readProject } from '../project/load-project.ts';
import { openModules } from '../project/modules.ts';
import type { Setback } from './save-and-load.ts';
import { TestGame } from './test-game.ts';

export type { Setback, TestGame };

type WatchedProject = LoadedProject & { state: ModuleState };

const projects = new Map<string, Promise<WatchedProject>>();

async function loadAndWatch(start: string): Promise<WatchedProject> {
  const root = findRoot(start);
  const collector = new ScopeCollector(root);
  const modules = await openModules(root, collector);
  try {
    return { ...(await readProject(root, modules)), state: new ModuleState(collector.scopes) };
  } finally {
    await modules.close();
  }
}

/** Opens a screen of the game in `root`, which is by default the working directory. */
export async function play(options: Start & { root?: string | URL } = {}): Promise<TestGame> {
  const start = options.root instanceof URL ? fileURLToPath(options.root) : (options.root ?? process.cwd());
  if (!projects.has(start)) projects.set(start, loadAndWatch(start));
  const { root, project, faults, state } = await projects.get(start)!;
  throwFaults(faults);
  const game = new TestGame(project, root, { root, state });
  await game.driver.load({ gameflag: startArray(project, options) });
  return game;
}
