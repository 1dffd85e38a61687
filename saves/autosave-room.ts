// Keeps the number of autosaves bounded, in a game that is begun anew hundreds of times.

import type { Project } from '../runtime/project/project.ts';
import type { Summary } from '../runtime/runner/save-store.ts';
import type { Changes, Shelf } from './shelf.ts';
import { isAutosave, keysOf, playthroughOf, readStored, replacing, slotIds } from './slot-keys.ts';

export const MOST_PLAYTHROUGHS = 40;
/** The ones played last are never removed, however short they are. */
const RECENT_PLAYTHROUGHS = 10;
/** Deleted autosaves that Undo can still bring back. */
const MOST_DELETED = 20;

interface Autosave {
  id: string;
  values: unknown[];
  summary: Summary;
}

const newestFirst = (a: Autosave, b: Autosave): number => b.summary.savedAt - a.summary.savedAt;
const longestFirst = (a: Autosave, b: Autosave): number => b.summary.playTime - a.summary.playTime;

/** The autosaves of the playthrough to give up, longest first. None while there is room. */
function surplus(project: Project, autosaves: Autosave[]): Autosave[] {
  const playthroughs = new Map<string, Autosave[]>();
  for (const autosave of autosaves.toSorted(newestFirst)) {
    const { id } = playthroughOf(readStored(project, autosave.values[0]).record!);
    playthroughs.set(id, [...(playthroughs.get(id) ?? []), autosave].toSorted(longestFirst));
  }
  if (playthroughs.size <= MOST_PLAYTHROUGHS) return [];
  return [...playthroughs.values()]
    .slice(RECENT_PLAYTHROUGHS)
    .toSorted((a, b) => longestFirst(a[0], b[0]))
    .at(-1)!;
}

/**
 * If there is one playthrough too many, deletes the autosaves of the shortest as a player would, so that Undo
 * brings them back. Resolves to what the furthest of them showed. A save that this build cannot load is left alone.
 */
export async function makeRoom(project: Project, shelf: Shelf): Promise<Summary | undefined> {
  const ids = slotIds(await shelf.keys()).filter(isAutosave);
  if (ids.length <= MOST_DELETED) return undefined;
  let removed: Autosave[] = [];
  await shelf.change(ids.flatMap(keysOf), (stored): Changes => {
    const autosaves = ids.flatMap((id, i): Autosave[] => {
      const values = stored.slice(i * 2, i * 2 + 2);
      const { record, refusal } = readStored(project, values[0] ?? values[1]);
      return record && !refusal ? [{ id, values, summary: record.summary }] : [];
    });
    const isDeleted = ({ values }: Autosave): boolean => !values[0];
    const forgotten = autosaves.filter(isDeleted).toSorted(newestFirst).slice(MOST_DELETED);
    removed = surplus(
      project,
      autosaves.filter((autosave) => !isDeleted(autosave)),
    );
    return Object.assign(
      {},
      ...forgotten.map(({ id }) => ({ [keysOf(id)[1]]: undefined })),
      ...removed.map(({ id, values }) => replacing(project, id, values, undefined)),
    );
  });
  return removed[0]?.summary;
}
