// Bookmarks as a save's file holds them.

import * as z from 'zod/mini';
import { CELL_COUNT, MAX_CALL_DEPTH, STACK_DEPTH } from '../runtime/array/cells.ts';
import type { Project } from '../runtime/project/project.ts';
import type { Bookmark, Fallback, Spot } from '../runtime/runner/bookmarks.ts';
import type {
  DescribedArray,
  DescribedBookmark,
  DescribedCheckpoint,
} from '../runtime/runner/described-array.ts';
import type { Snapshot } from '../runtime/runner/snapshot.ts';
import { changedSchema } from './stored-values.ts';
import { eventAfter, labelAfter } from './renames.ts';
import { scriptRenames, translate } from './translate.ts';

const hashes = z.array(z.int32());

const step = z
  .looseObject({
    kind: z.string(),
    id: z.optional(z.string()),
    text: z.string(),
    twins: z.array(z.looseObject({ previous: z.int32(), next: z.int32(), within: hashes })),
    nth: z.int(),
    known: hashes,
  })
  .check(z.refine(({ twins, nth }) => nth in twins, '"nth" is not a position in "twins"'));

const eventPlace = { event: z.string(), contents: z.int32(), steps: z.array(step) };

const spot = z.looseObject({
  ...eventPlace,
  callers: z.optional(z.array(z.looseObject(eventPlace))),
  began: z.optional(z.string()),
  past: hashes,
  future: hashes,
  staged: z.optional(hashes),
  scenery: z.int32(),
});

const fallback = z.looseObject({
  gameflag: z.array(z.int32()).check(z.length(CELL_COUNT)),
  names: z.record(z.string(), z.string()),
  changed: changedSchema,
  spot,
});

export const bookmarkSchema = z
  .looseObject({
    depth: z.int().check(z.minimum(0), z.maximum(MAX_CALL_DEPTH)),
    label: z.int32(),
    fingerprint: z.optional(z.int32()),
    spot,
    fallbacks: z.array(fallback),
  })
  .check(
    z.refine(
      ({ depth, fallbacks }) => fallbacks.every(({ gameflag }) => gameflag[STACK_DEPTH] === depth),
      'a fallback is at another depth than its bookmark',
    ),
  );

/** Each fallback is translated by name, as the save's own array is. */
function readBookmark(project: Project, save: DescribedArray, stored: DescribedBookmark): Bookmark {
  const renames = scriptRenames(project, save, stored.depth);
  const renamed = (old: Spot): Spot => ({
    ...old,
    event: eventAfter(renames, old.event),
    callers: old.callers?.map((caller) => ({ ...caller, event: eventAfter(renames, caller.event) })),
    began: old.began && eventAfter(renames, old.began),
  });
  const fallbacks = stored.fallbacks.flatMap((each): Fallback[] => {
    try {
      const { gameflag, names, changed } = each;
      return [
        { gameflag: translate(project, { ...save, gameflag, names, changed }), spot: renamed(each.spot) },
      ];
    } catch {
      // It holds something that the game no longer has. That must not strand a save which may not need it.
      return [];
    }
  });
  const fingerprint = save.build === project.build ? stored.fingerprint : undefined;
  return {
    depth: stored.depth,
    label: labelAfter(renames, stored.label),
    fingerprint,
    spot: renamed(stored.spot),
    fallbacks,
  };
}

/** The array and the bookmarks that any build described, in this build's terms. */
export function readCheckpoint(project: Project, save: DescribedCheckpoint): Snapshot {
  const gameflag = translate(project, save);
  return { gameflag, bookmarks: save.bookmarks?.map((stored) => readBookmark(project, save, stored)) };
}
