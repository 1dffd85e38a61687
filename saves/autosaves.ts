// A playthrough has two autosaves: its latest point, and the furthest one that the player has gone back from.
// This file decides what a new autosave replaces.

import { hashText } from '../runtime/array/ids.ts';
import type { Project } from '../runtime/project/project.ts';
import type { Branch } from '../runtime/runner/playthrough.ts';
import type { Summary } from '../runtime/runner/save-store.ts';
import type { Snapshot } from '../runtime/runner/snapshot.ts';
import { fetchWording } from '../runtime/stages/fetch-wording.ts';
import { type SaveRecord, writeRecord } from './record.ts';
import type { Changes, Shelf } from './shelf.ts';
import {
  autosaveIdsOf,
  exitKeyOf,
  isAutosave,
  keysOf,
  type Reading,
  readStored,
  replacing,
} from './slot-keys.ts';

/** One fork is all that two tabs need. The rest are for damaged saves and newer versions' in the way. */
const MOST_FORKS = 20;

/** A save that would not load must fail now, while the player can still do something about it. */
export async function provenText(project: Project, snapshot: Snapshot, summary: Summary): Promise<string> {
  const text = writeRecord(project, snapshot, summary);
  if (!readStored(project, text).refusal) return text;
  const { refusal } = readStored(project, text, await fetchWording());
  throw new Error(`it would not load again (${refusal!.message})`);
}

export function summaryOn({ id, playthrough }: Branch, summary: Summary): Summary {
  return { ...summary, playthrough, branch: id };
}

/** The branch as a playthrough of its own. Its ids follow from the old one, so a repeat ends in the same place. */
function forkOf({ id, playthrough }: Branch): Branch {
  return { id: (hashText(id) >>> 0).toString(36), playthrough: { ...playthrough, id } };
}

/** Another tab has saved this playthrough since this branch last saved or loaded its latest autosave. */
function isTakenOver({ id, playthrough, origin, hasSaved }: Branch, latest: SaveRecord): boolean {
  if (latest.summary.branch === id) return false;
  const [latestId] = autosaveIdsOf(playthrough.id);
  return hasSaved || (origin?.slot === latestId && origin.checksum !== latest.checksum);
}

/** The branch has been through the latest autosave, or began from a save that was made after it. */
function descendsFrom({ id, origin }: Branch, { summary }: SaveRecord): boolean {
  if (summary.branch === id) return true;
  return !!origin && summary.playTime <= origin.playTime && summary.savedAt <= origin.savedAt;
}

type Stored = Reading & { value: unknown };

/** What to store, or why the branch has to become a playthrough of its own first. */
function plan(
  project: Project,
  branch: Branch,
  { text, playTime }: { text: string; playTime: number },
  [latest, furthest, origin]: Stored[],
): Changes | 'taken over' | 'in the way' {
  const [latestId, furthestId] = autosaveIdsOf(branch.playthrough.id);
  const isForeign = ({ record, refusal }: Stored): boolean =>
    !!refusal || (!!record && record.summary.playthrough?.id !== branch.playthrough.id);
  if (isForeign(latest) || isForeign(furthest)) return 'in the way';
  if (latest.record && isTakenOver(branch, latest.record)) return 'taken over';

  const isReached = (record: SaveRecord): boolean => record.summary.playTime <= playTime;
  const isOrigin = ({ record }: Stored): boolean =>
    !!record && record.checksum === branch.origin?.checksum && isReached(record);
  const isLatestPassed = !!latest.record && descendsFrom(branch, latest.record) && isReached(latest.record);
  const [kept] = [!isOrigin(furthest) && furthest, !isLatestPassed && latest]
    .flatMap((each) => (each && each.record ? each : []))
    .toSorted((a, b) => b.record!.summary.playTime - a.record!.summary.playTime);

  const changes = replacing(project, latestId, [latest.value], text);
  if (kept?.value !== furthest.value) changes[keysOf(furthestId)[0]] = kept?.value;
  // An autosave from before there were playthroughs has a slot of its own, and now lives on in this one.
  const { slot = '' } = branch.origin ?? {};
  if (isAutosave(slot) && origin?.record?.summary.playthrough === undefined && isOrigin(origin))
    for (const key of keysOf(slot)) changes[key] = undefined;
  return changes;
}

export interface Written {
  branch: Branch;
  isTakenOver: boolean;
  /** The playthrough had no autosave until now. */
  isFirst: boolean;
}

/** Stores an autosave. In the same transaction it drops the branch's exit save, unless that is a later one. */
export async function writeAutosave(
  project: Project,
  shelf: Shelf,
  save: { branch: Branch; snapshot: Snapshot; summary: Summary },
): Promise<Written> {
  const written: Written = { branch: save.branch, isTakenOver: false, isFirst: false };
  const exitKey = exitKeyOf(save.branch);
  for (let forks = 0; forks <= MOST_FORKS; forks++) {
    const { branch } = written;
    const text = await provenText(project, save.snapshot, summaryOn(branch, save.summary));
    const ids = [...autosaveIdsOf(branch.playthrough.id), branch.origin?.slot ?? ''];
    let outcome = 'in the way' as ReturnType<typeof plan>;
    await shelf.change([exitKey, ...ids.map((id) => keysOf(id)[0])], ([exitSave, ...values]): Changes => {
      const stored = values.map((value) => ({ value, ...readStored(project, value) }));
      outcome = plan(project, branch, { text, playTime: save.summary.playTime }, stored);
      written.isFirst = values[0] === undefined && values[1] === undefined;
      if (typeof outcome === 'string') return {};
      const exitTime = readStored(project, Object(exitSave).text).record?.summary.savedAt ?? 0;
      return exitTime > save.summary.savedAt ? outcome : { ...outcome, [exitKey]: undefined };
    });
    if (typeof outcome !== 'string') return { ...written, branch: { ...branch, hasSaved: true } };
    written.isTakenOver ||= outcome === 'taken over';
    written.branch = forkOf(branch);
  }
  throw new Error('the autosaves are damaged; delete them');
}
