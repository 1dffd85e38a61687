// `released.json` records, for each release, the names that players' saves may hold. It is committed.
// `names` has the first release in full, and `changes` has what each later one changed. Gameflag 0.1.0 wrote
// no `changes`, and put every release in `names`.

import { existsSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import { validate } from '../../runtime/stages/validate.ts';
import { edited, editSchema, editsBetween } from '../history/edits.ts';
import { type Names, namesSchema } from '../history/names.ts';
import { createFileCache } from './file-cache.ts';
import { readExactly } from './files.ts';

export const RELEASED_FILE = 'released.json';

const FIELDS = Object.keys(namesSchema.shape);

const releasedSchema = z.object({
  release: z.int().check(z.minimum(0)),
  names: z.array(namesSchema),
  changes: z.optional(z.array(z.object({ since: z.int(), edits: z.array(editSchema) }))),
});

export interface Released {
  release: number;
  /** Oldest first. A release that changed no name has none of its own. */
  names: Names[];
}

export function parseReleased(bytes: Uint8Array): Released {
  const json = parseJson(RELEASED_FILE, bytes);
  const { data, faults } = validate(json, releasedSchema);
  throwFaults(faults);
  const { release, names, changes = [] } = data;
  for (const [at, { since, edits }] of changes.entries()) {
    const stray = edits.findIndex((edit) => !FIELDS.includes(edit.at[0]));
    if (stray >= 0) {
      const message = noSuch('field', edits[stray].at[0], FIELDS);
      throwFaults([json.faultAt(['changes', at, 'edits', stray, 'at'], message)]);
    }
    const next = { ...(edited(names.at(-1), edits) as Names), since };
    const [issue] = namesSchema.safeParse(next).error?.issues ?? [];
    const message = `these changes leave "${issue?.path.join('.')}" invalid; restore the file from version control`;
    if (issue) throwFaults([json.faultAt(['changes', at], message)]);
    names.push(next);
  }
  return { release, names };
}

const records = createFileCache<Released>();

export function readReleased(root: string): Released {
  if (!existsSync(path.join(root, RELEASED_FILE))) return { release: 0, names: [] };
  return records(path.join(root, RELEASED_FILE), () => parseReleased(readExactly(root, RELEASED_FILE)));
}

/** One new flag moves the bits of all that follow, which would make every release a large change. */
function withoutBits(names: Names): Names {
  const flags = Object.entries(names.flags).map(([name, flag]) => [name, { ...flag, bit: undefined }]);
  return { ...names, flags: Object.fromEntries(flags) };
}

export function releasedText({ release, names: withBits }: Released): string {
  const names = withBits.map(withoutBits);
  const changes = names
    .slice(1)
    .map(({ since, ...after }, at) => ({
      since,
      edits: editsBetween({ ...names[at], since: undefined }, after),
    }))
    .filter(({ edits }) => edits.length > 0);
  return `${JSON.stringify({ release, names: names.slice(0, 1), changes }, undefined, 2)}\n`;
}
