// Adds a release to `released.json`, with the names that the game has today.

import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import { readExactly } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { textsUnder } from '../project/marked-names.ts';
import { namesSchema, readReleased, RELEASED_FILE, type ReleasedNames } from '../project/released.ts';
import { labelsInCode } from './code-labels.ts';

export function labelsIn(stage: unknown): string[] {
  return textsUnder((stage as { events?: unknown } | undefined)?.events, 'label');
}

function namesOf(loaded: LoadedProject, since: number): ReleasedNames {
  const { root, project, stageValues } = loaded;
  const { game, screens, flags } = project;
  const labels = [
    ...[...stageValues].map(([place, stage]) => [place, labelsIn(stage)]),
    ...loaded.screens.map((screen) => [screen.name, labelsInCode(root, screen)]),
  ];
  return namesSchema.parse({
    since,
    id: game.id,
    migration: latestMigration(game.migrations),
    keepMigration: latestMigration(game.keepMigrations),
    freeCells: game.freeCells,
    screens: Object.fromEntries(Object.entries(screens).map(([name, { stages }]) => [name, stages])),
    labels: Object.fromEntries(labels.filter(([, found]) => found.length > 0)),
    flags,
  });
}

/** Counts one more release, and returns its number and a way to take it back if the build then fails. */
export function recordRelease(loaded: LoadedProject): { release: number; undo(): void } {
  const { root } = loaded;
  const file = path.join(root, RELEASED_FILE);
  const before = existsSync(file) ? readExactly(root, RELEASED_FILE) : undefined;
  const { release: last, names } = readReleased(root);
  const release = last + 1;
  const latest = names.at(-1);
  if (JSON.stringify(latest) !== JSON.stringify(namesOf(loaded, latest?.since ?? 0)))
    names.push(namesOf(loaded, release));
  writeFileSync(file, `${JSON.stringify({ release, names }, undefined, 2)}\n`);
  return { release, undo: () => (before ? writeFileSync(file, before) : rmSync(file)) };
}
