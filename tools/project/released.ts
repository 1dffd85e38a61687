// `released.json` records, for each release, the names that players' saves may hold. It is committed.

import { existsSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { validate } from '../../runtime/stages/validate.ts';
import { recordSchema } from '../../saves/record.ts';
import { readExactly } from './files.ts';

export const RELEASED_FILE = 'released.json';

export const namesSchema = z.object({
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
