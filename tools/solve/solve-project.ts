// Solves a game, from its first screen or from a save, and writes a save for each dead end.

import { rmSync } from 'node:fs';
import path from 'node:path';
import { Driver } from '../../runtime/driver/driver.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import type { Snapshot } from '../../runtime/runner/snapshot.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { writeSaveFile } from '../headless/save-file.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { loadWorld } from './project-world.ts';
import type { Report } from './report-format.ts';
import { reportOf } from './report.ts';
import { arrayAfter, visitsIn } from './saves.ts';
import { solve, type SolveOptions } from './solve.ts';

const SAVES_FOLDER = '.gameflag/dead-ends';
const STAGES_BETWEEN_WORDS = 100;

export async function solveProject(
  loaded: LoadedProject,
  options: SolveOptions,
  save?: Snapshot,
): Promise<Report> {
  const { root, project } = loaded;
  // A real load, so that the save meets every update as a player's would.
  const driver = save && new Driver(project, createNodeHost(root));
  await driver?.load(save!);
  const start = driver?.visit!.entry ?? freshArray(project.flags, 1);
  const world = await loadWorld(loaded, start, (count): void => {
    if (count % STAGES_BETWEEN_WORDS === 0) options.onProgress?.(`loaded ${count} stages`);
  });
  if (driver) world.saved = visitsIn(project, world, start, driver.bookmarks);
  const solution = solve(world, options);
  const report = reportOf(world, solution);
  // The save that was given may itself be one of the last run's.
  const prefix = save ? 'from-save' : 'new-game';
  rmSync(path.join(root, SAVES_FOLDER, prefix), { recursive: true, force: true });
  for (const [i, way] of solution.deadEnds.entries()) {
    const lost = way.length > 0 && arrayAfter(project, start, solution.graph!, way);
    if (!lost) continue;
    const file = `${SAVES_FOLDER}/${prefix}/${i + 1}.json`;
    writeSaveFile(project, path.join(root, file), { gameflag: lost.gameflag }, `Dead end ${i + 1}`);
    report.deadEnds[i].save = file;
  }
  return report;
}
