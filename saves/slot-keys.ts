// A slot is two keys on the shelf: its save, and the version before it. Each holds a save file's text.

import type { Project } from '../runtime/project/project.ts';
import type { Branch, Playthrough } from '../runtime/runner/playthrough.ts';
import type { Refusal, SlotView } from '../runtime/runner/save-store.ts';
import type { Snapshot } from '../runtime/runner/snapshot.ts';
import { PLAIN_WORDING, type Wording } from '../runtime/stages/wording.ts';
import { refuse, unseal } from './envelope.ts';
import { recordOf, type SaveRecord, snapshotOf } from './record.ts';
import type { Changes } from './shelf.ts';

const MANUAL_SLOTS = 6;

export function exitKeyOf({ id }: Branch): string {
  return `exit/${id}`;
}

export function keysOf(id: string): [current: string, previous: string] {
  return [`slot/${id}`, `slot/${id}/previous`];
}

export function isAutosave(id: string): boolean {
  return /^auto-[\w-]+$/.test(id);
}

export function autosaveIdsOf(playthroughId: string): [latest: string, furthest: string] {
  return [`auto-${playthroughId}`, `auto-${playthroughId}-furthest`];
}

export function kindOf(id: string): SlotView['kind'] {
  if (!isAutosave(id)) return 'numbered';
  return id.endsWith('-furthest') ? 'furthest' : 'latest';
}

/** A save from before there were playthroughs is the beginning of one of its own. */
export function playthroughOf({ summary, checksum }: SaveRecord): Playthrough {
  return summary.playthrough ?? { id: checksum };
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
