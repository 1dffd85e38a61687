// `released.json` records, for each release, the names that players' saves may hold. It is committed.

import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import type { Project } from '../../runtime/runner/project.ts';
import { latestMigration } from '../../runtime/screen/migrations.ts';
import { throwFaults } from '../../runtime/stages/fault.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { validate } from '../../runtime/stages/validate.ts';
import { recordSchema } from '../../saves/record.ts';
import { readExactly } from '../project/files.ts';

export const RELEASED_FILE = 'released.json';

const namesSchema = z.object({
  /** The first release that had these names. */
  since: z.int(),
  id: z.string(),
  migration: z.int(),
  keepMigration: z.int(),
  freeCells: z.int(),
  screens: z.record(z.string(), z.array(z.string())),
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

function namesOf({ game, screens, flags }: Project, since: number): ReleasedNames {
  return namesSchema.parse({
    since,
    id: game.id,
    migration: latestMigration(game.migrations),
    keepMigration: latestMigration(game.keepMigrations),
    freeCells: game.freeCells,
    screens: Object.fromEntries(Object.entries(screens).map(([name, { stages }]) => [name, stages])),
    flags,
  });
}

/** Counts one more release, and returns its number and a way to take it back if the build then fails. */
export function recordRelease(root: string, project: Project): { release: number; undo(): void } {
  const file = path.join(root, RELEASED_FILE);
  const before = existsSync(file) ? readExactly(root, RELEASED_FILE) : undefined;
  const { release: last, names } = readReleased(root);
  const release = last + 1;
  const latest = names.at(-1);
  if (JSON.stringify(latest) !== JSON.stringify(namesOf(project, latest?.since ?? 0)))
    names.push(namesOf(project, release));
  writeFileSync(file, `${JSON.stringify({ release, names }, undefined, 2)}\n`);
  return { release, undo: () => (before ? writeFileSync(file, before) : rmSync(file)) };
}
