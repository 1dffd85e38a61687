// `released.json` records, for each release, the names that players' saves may hold. It is committed.

import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { validate } from '../../runtime/stages/validate.ts';
import { recordSchema } from '../../saves/record.ts';
import { readExactly } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { textsUnder } from '../project/marked-names.ts';
import { labelsInCode } from './code-labels.ts';

export const RELEASED_FILE = 'released.json';

const namesSchema = z.object({
  /** The first release that had these names. */
  since: z.int(),
  id: z.string(),
  migration: z.int(),
  keepMigration: z.int(),
  freeCells: z.int(),
  screens: z.record(z.string(), z.array(z.string())),
  /** The labels in each stage's events, by `screen/stage`, and those in each screen's code, by `screen`. */
  labels: z.record(z.string(), z.array(z.string())),
  flags: recordSchema.shape.flags,
});

const releasedSchema = z.object({ release: z.int().check(z.minimum(0)), names: z.array(namesSchema) });

export type ReleasedNames = z.output<typeof namesSchema>;
export type Released = z.output<typeof releasedSchema>;

export function readReleased(root: string): Released {
  if (!existsSync(path.join(root, RELEASED_FILE))) return { release: 0, names: [] };
  const { data, faults } = validate(
    parseJson(RELEASED_FILE, readExactly(root, RELEASED_FILE)),
    releasedSchema,
  );
  throwFaults(faults);
  return data;
}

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
