// Brings a backup's high scores and options into the player's record. What it replaces is kept, for Undo.

import type { Project } from '../runtime/project/project.ts';
import type { Dispute, PlayerRecord } from '../runtime/runner/save-store.ts';
import { LANGUAGE_FLAG } from '../runtime/text/localize.ts';
import { canonical } from './envelope.ts';
import { mergePlayer, PLAYER_KEY, type StoredPlayer, storedPlayer } from './player-record.ts';
import type { Changes } from './shelf.ts';
import { updatePlayer } from './update-player.ts';

/** Holds the values that the last import replaced or, once that is undone, the ones that it had brought. */
export const REPLACED_KEY = `${PLAYER_KEY}/replaced`;

export interface Replaced extends StoredPlayer {
  isUndone: boolean;
}

/** A list, such as a board of high scores, is kept or replaced as a whole. */
const ownerOf = (path: string): string => path.replace(/\.\d+$/, '');

function picked<Value>(values: object, isWanted: (name: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => isWanted(name)));
}

/** The part of `mine` for which `theirs` has other values. */
function inDispute(mine: PlayerRecord, theirs: PlayerRecord): PlayerRecord {
  const differs = (a: object, b: object, name: string): boolean =>
    name in b && canonical(a[name as never]) !== canonical(b[name as never]);
  const paths = Object.keys(mine.flags).filter((path) => differs(mine.flags, theirs.flags, path));
  const owners = new Set(paths.map(ownerOf));
  return {
    flags: picked(mine.flags, (path) => owners.has(ownerOf(path))),
    settings: picked(mine.settings, (name) => differs(mine.settings, theirs.settings, name)),
  };
}

function ownRecord(project: Project, stored: unknown): StoredPlayer {
  return updatePlayer(project, storedPlayer(project, stored));
}

export function disputeOver(project: Project, stored: unknown, theirs: PlayerRecord): Dispute | undefined {
  const { flags, settings } = inDispute(ownRecord(project, stored), theirs);
  const owners = new Set(Object.keys(flags).map(ownerOf));
  const options = [...(owners.delete(LANGUAGE_FLAG) ? [LANGUAGE_FLAG] : []), ...Object.keys(settings)];
  return owners.size + options.length > 0 ? { records: owners.size, options } : undefined;
}

/** What only the file has is always taken. */
export function importPlayer(
  project: Project,
  stored: unknown,
  theirs: PlayerRecord,
  replaceOwn: boolean,
): Changes {
  const mine = ownRecord(project, stored);
  const disputed = inDispute(mine, theirs);
  const merged = mergePlayer(project, mine, theirs);
  if (!replaceOwn) return { [PLAYER_KEY]: mergePlayer(project, merged, disputed) };
  if (!disputeOver(project, stored, theirs)) return { [PLAYER_KEY]: merged };
  return {
    [PLAYER_KEY]: merged,
    [REPLACED_KEY]: { ...mine, ...disputed, isUndone: false } satisfies Replaced,
  };
}

/** Swaps the replaced values with those that stand in their place now. So an undo loses nothing either. */
export function undoImport(project: Project, [stored, replaced]: unknown[]): Changes {
  if (replaced === undefined) throw new Error('there is no import to undo');
  const mine = ownRecord(project, stored);
  const earlier = ownRecord(project, replaced);
  const isUndone = !(replaced as Replaced).isUndone;
  return {
    [PLAYER_KEY]: mergePlayer(project, mine, earlier),
    [REPLACED_KEY]: { ...mine, ...inDispute(mine, earlier), isUndone } satisfies Replaced,
  };
}
