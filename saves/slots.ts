// Slots over a shelf. Every change first checks, inside its transaction, that the slot still holds what
// this tab last saw there; so two tabs cannot overwrite each other unawares.

import { SCREEN, STAGE } from '../runtime/array/cells.ts';
import type { Project } from '../runtime/project/project.ts';
import type { Autosaved, Slots, SlotView, Summary } from '../runtime/runner/save-store.ts';
import type { Snapshot } from '../runtime/runner/snapshot.ts';
import { fetchWording } from '../runtime/stages/fetch-wording.ts';
import type { Wording } from '../runtime/stages/wording.ts';
import { makeRoom } from './autosave-room.ts';
import { provenText, summaryOn, writeAutosave } from './autosaves.ts';
import { fileExitSaves, leaveExitSave } from './exit-saves.ts';
import { createFiles } from './files.ts';
import { createReadLineStore } from './read-lines.ts';
import type { SaveRecord } from './record.ts';
import { replayFile } from './replay-file.ts';
import type { Changes, Shelf } from './shelf.ts';
import { keysOf, kindOf, playthroughOf, type Reading, readStored, replacing, slotIds } from './slot-keys.ts';
import { readCheckpoint } from './stored-bookmarks.ts';

/** Older saves, and those that `gameflag run` writes, call a place with no title by its names in code. */
function shownSummary(project: Project, record: SaveRecord): Summary {
  const { summary, names, gameflag } = record;
  const inCode = [names[gameflag[SCREEN]], names[gameflag[STAGE]]].filter(Boolean).join(' / ');
  const place = summary.place === inCode ? project.game.title : summary.place;
  return { ...summary, place, playthrough: playthroughOf(record) };
}

export function createSlots(project: Project, shelf: Shelf): Slots {
  /** What each slot held when this tab last loaded or saved it. */
  const seen = new Map<string, unknown>();

  /** The version to load: the slot's own or, if that is damaged, the one before. */
  function bestOf([current, previous]: unknown[], wording?: Wording): Reading & { isPrevious: boolean } {
    const reading = readStored(project, current, wording);
    const fallback = reading.refusal?.kind === 'damaged' ? readStored(project, previous) : {};
    return { ...reading, ...(fallback.snapshot && fallback), isPrevious: fallback.snapshot !== undefined };
  }

  function view(id: string, [current, previous]: unknown[], wording?: Wording): SlotView {
    const { record, snapshot, refusal } = bestOf([current, previous], wording);
    const kind = kindOf(id);
    const deleted = current === undefined && kind !== 'numbered' && readStored(project, previous).record;
    return {
      id,
      kind,
      stored: current,
      summary: record && shownSummary(project, record),
      deleted: deleted ? shownSummary(project, deleted) : undefined,
      problem: refusal,
      canLoad: snapshot !== undefined,
      canUndo: previous !== undefined,
      changedElsewhere: seen.has(id) && seen.get(id) !== current,
    };
  }

  async function changeIfAsSeen(
    { id, stored }: SlotView,
    decide: (values: unknown[]) => Changes,
  ): Promise<void> {
    let changes: Changes = {};
    await shelf.change(keysOf(id), (values): Changes => {
      if (JSON.stringify(values[0]) !== JSON.stringify(stored))
        throw new Error('another tab has just changed this slot');
      return (changes = decide(values));
    });
    seen.set(id, changes[keysOf(id)[0]]);
  }

  return {
    ...createFiles(project, shelf),
    ...createReadLineStore(shelf),
    async list(): Promise<SlotView[]> {
      await fileExitSaves(project, shelf);
      const ids = slotIds(await shelf.keys());
      const values = await shelf.read(ids.flatMap(keysOf));
      const views = (wording?: Wording): SlotView[] =>
        ids.map((id, i) => view(id, values.slice(i * 2, i * 2 + 2), wording));
      const plain = views();
      return plain.some(({ problem }) => problem?.kind === 'damaged') ? views(await fetchWording()) : plain;
    },
    async save(slot, branch, snapshot, summary): Promise<void> {
      const text = await provenText(project, snapshot, summaryOn(branch, summary));
      return changeIfAsSeen(slot, (values) => replacing(project, slot.id, values, text));
    },
    async autosave(branch, snapshot, summary): Promise<Autosaved> {
      const { isFirst, ...written } = await writeAutosave(project, shelf, { branch, snapshot, summary });
      // The save is stored whether or not room can be made, and the next new playthrough tries again.
      return {
        ...written,
        removed: isFirst ? await makeRoom(project, shelf).catch(() => undefined) : undefined,
      };
    },
    autosaveOnExit: (branch, snapshot, summary) => leaveExitSave(project, shelf, branch, snapshot, summary),
    async load(id): Promise<Snapshot> {
      const values = await shelf.read(keysOf(id));
      const { record, snapshot, refusal, isPrevious } = bestOf(values);
      if (!record || !snapshot)
        throw refusal ? bestOf(values, await fetchWording()).refusal : new Error('that slot is empty');
      seen.set(id, values[0]);
      const { playTime, savedAt } = record.summary;
      const playthrough = playthroughOf(record);
      return {
        ...snapshot,
        origin: { slot: id, checksum: record.checksum, playthrough, playTime, savedAt, isPrevious },
      };
    },
    async remove(slot): Promise<void> {
      await changeIfAsSeen(slot, (values) => replacing(project, slot.id, values, undefined));
    },
    undo(slot): Promise<void> {
      const [currentKey, previousKey] = keysOf(slot.id);
      return changeIfAsSeen(slot, ([current, previous]): Changes => {
        if (previous === undefined) throw new Error('this slot has no earlier version');
        return { [currentKey]: previous, [previousKey]: current };
      });
    },
    replayFile,
    translate: (described) => readCheckpoint(project, described),
  };
}
