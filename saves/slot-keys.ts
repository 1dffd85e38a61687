// A slot is two keys on the shelf: its save, and the version before it. Each holds a save file's text.

import type { Project } from '../runtime/project/project.ts';
import type { Refusal } from '../runtime/runner/save-store.ts';
import type { Snapshot } from '../runtime/runner/snapshot.ts';
import { PLAIN_WORDING, type Wording } from '../runtime/stages/wording.ts';
import { refuse, unseal } from './envelope.ts';
import { recordOf, type SaveRecord, snapshotOf } from './record.ts';
import type { Changes } from './shelf.ts';

const MANUAL_SLOTS = 6;
/** Each new game, load or tab takes one of these for its own, so starting afresh does not erase the last game. */
export const AUTOSAVES = 3;
/** More are opened only beside autosaves that this build cannot read, and so must not replace. */
export const AUTOSAVE_IDS: string[] = Array.from({ length: 9 }, (_, i) => `auto-${i + 1}`);

export function keysOf(id: string): [current: string, previous: string] {
  return [`slot/${id}`, `slot/${id}/previous`];
}

export function isAutosave(id: string): boolean {
  return id.startsWith('auto');
}

/** Autosaves that exist, then every numbered slot. An import may add slots past the usual six. */
export function slotIds(shelfKeys: string[]): string[] {
  const stored = shelfKeys.flatMap((key) => /^slot\/([^/]+)/.exec(key)?.[1] ?? []);
  const numbered = Array.from({ length: MANUAL_SLOTS }, (_, i) => String(i + 1));
  return [...new Set([...stored, ...numbered])].toSorted(
    (a, b) => (Number(a) || 0) - (Number(b) || 0) || (a < b ? -1 : 1),
  );
}

export interface Reading {
  /** Present if the save is whole, even where this build cannot load it. */
  record?: SaveRecord;
  snapshot?: Snapshot;
  refusal?: Refusal;
}

/** Never throws: whatever is wrong with a stored value is that slot's problem alone. */
export function readStored(project: Project, stored: unknown, wording: Wording = PLAIN_WORDING): Reading {
  if (stored === undefined) return {};
  let record: SaveRecord | undefined;
  try {
    if (typeof stored !== 'string') refuse('damaged', 'the save is not a save record');
    record = recordOf(unseal(project, 'the save', new TextEncoder().encode(stored), wording));
    return { record, snapshot: snapshotOf(project, record) };
  } catch (error) {
    return { record, refusal: Object.assign(error as Error, { kind: (error as Refusal).kind ?? 'damaged' }) };
  }
}

/** Puts `next` in a slot. What was there becomes its previous version, unless that would push out a better one. */
export function replacing(
  project: Project,
  id: string,
  [current, previous]: unknown[],
  next: string | undefined,
): Changes {
  const [currentKey, previousKey] = keysOf(id);
  const isWorse =
    current === undefined ||
    (previous !== undefined && readStored(project, current).refusal?.kind === 'damaged');
  return isWorse ? { [currentKey]: next } : { [currentKey]: next, [previousKey]: current };
}
