// `gameflag/testing`: enter a screen with these flags, press these buttons, expect those flags.

import { fileURLToPath } from 'node:url';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { type Start, startArray } from '../headless/start-array.ts';
import { type LoadedProject, loadProject } from '../project/load-project.ts';
import { TestGame } from './test-game.ts';

export type { TestGame };

const projects = new Map<string, Promise<LoadedProject>>();

/** Opens a screen of the game in `root`, which is by default the working directory. */
export async function play(options: Start & { root?: string | URL } = {}): Promise<TestGame> {
  const start = options.root instanceof URL ? fileURLToPath(options.root) : (options.root ?? process.cwd());
  if (!projects.has(start)) projects.set(start, loadProject(start));
  const { root, project, faults } = await projects.get(start)!;
  throwFaults(faults);
  const game = new TestGame(project, root);
  await game.runner.enter(startArray(project, options));
  return game;
}
