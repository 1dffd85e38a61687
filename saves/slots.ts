// Slots over a shelf. Every change first checks, inside its transaction, that the slot still holds what
// this tab last saw there; so two tabs cannot overwrite each other unawares.

import type { Project } from '../runtime/project/project.ts';
import type { Loaded, Slots, SlotView } from '../runtime/runner/save-store.ts';
import { fetchWording } from '../runtime/stages/fetch-wording.ts';
import type { Wording } from '../runtime/stages/wording.ts';
import { createFiles } from './files.ts';
import { writeRecord } from './record.ts';
import { replayFile } from './replay-file.ts';
import type { Changes, Shelf } from './shelf.ts';
import {
  AUTOSAVE_IDS,
  AUTOSAVES,
  isAutosave,
  keysOf,
  type Reading,
  readStored,
  replacing,
  slotIds,
} from './slot-keys.ts';
import { translate } from './translate.ts';

export function createSlots(project: Project, shelf: Shelf): Slots {
  /** What each slot held when this tab last loaded or saved it. */
  const seen = new Map<string, unknown>();
  let ownAutosave: string | undefined;

  /** The version to load: the slot's own or, if that is damaged, the one before. */
  function bestOf([current, previous]: unknown[], wording?: Wording): Reading & { isPrevious: boolean } {
    const reading = readStored(project, current, wording);
    const fallback = reading.refusal?.kind === 'damaged' ? readStored(project, previous) : {};
    return { ...reading, ...(fallback.snapshot && fallback), isPrevious: fallback.snapshot !== undefined };
  }

  function view(id: string, [current, previous]: unknown[], wording?: Wording): SlotView {
    const { record, snapshot, refusal } = bestOf([current, previous], wording);
    return {
      id,
      isAutosave: isAutosave(id),
      stored: current,
      summary: record?.summary,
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
    // What an undo has brought back may be another playthrough, or a newer version's.
    if (id === ownAutosave) ownAutosave = undefined;
  }

  /** A save that would not load must fail now, while the player can still do something about it. */
  async function refuseToSave(text: string): Promise<never> {
    const { refusal } = readStored(project, text, await fetchWording());
    throw new Error(`it would not load again (${refusal!.message})`);
  }

  function pickAutosave(currents: unknown[]): string {
    const usable = AUTOSAVE_IDS.map((id, i) => ({ id, ...readStored(project, currents[i]) })).filter(
      ({ refusal }) => !refusal,
    );
    const age = ({ record }: Reading): number => record?.summary.savedAt ?? -1;
    const played = ({ record }: Reading): number => record?.summary.playTime ?? 0;
    const byAge = usable.slice(0, AUTOSAVES).toSorted((a, b) => age(a) - age(b));
    // A few short games in another mode must not push out the one that took longest.
    const oldest =
      byAge.find((each) => byAge.some((other) => other !== each && played(other) >= played(each))) ??
      byAge[0];
    if (!oldest)
      throw new Error('every autosave slot holds a save that this version cannot read; delete one');
    return oldest.id;
  }

  return {
    ...createFiles(project, shelf),
    async list(): Promise<SlotView[]> {
      const ids = slotIds(await shelf.keys());
      const values = await shelf.read(ids.flatMap(keysOf));
      const views = (wording?: Wording): SlotView[] =>
        ids.map((id, i) => view(id, values.slice(i * 2, i * 2 + 2), wording));
      const plain = views();
      return plain.some(({ problem }) => problem?.kind === 'damaged') ? views(await fetchWording()) : plain;
    },
    async save(slot, snapshot, summary): Promise<void> {
      const text = writeRecord(project, snapshot, summary);
      if (readStored(project, text).refusal) return refuseToSave(text);
      return changeIfAsSeen(slot, (values) => replacing(project, slot.id, values, text));
    },
    async autosave(snapshot, summary): Promise<boolean> {
      const text = writeRecord(project, snapshot, summary);
      if (readStored(project, text).refusal) return refuseToSave(text);
      const before = ownAutosave;
      let id = '';
      let isTaken = false;
      await shelf.change(
        AUTOSAVE_IDS.map((each) => keysOf(each)[0]),
        (currents): Changes => {
          isTaken = before !== undefined && currents[AUTOSAVE_IDS.indexOf(before)] !== seen.get(before);
          id = before === undefined || isTaken ? pickAutosave(currents) : before;
          return replacing(project, id, [currents[AUTOSAVE_IDS.indexOf(id)]], text);
        },
      );
      seen.set(id, text);
      // Unless a load or a new game has come in between, and chosen otherwise.
      if (ownAutosave === before) ownAutosave = id;
      return isTaken;
    },
    leaveAutosave(): void {
      ownAutosave = undefined;
    },
    async load(id): Promise<Loaded> {
      const values = await shelf.read(keysOf(id));
      const { snapshot, refusal, isPrevious } = bestOf(values);
      if (!snapshot)
        throw refusal ? bestOf(values, await fetchWording()).refusal : new Error('that slot is empty');
      seen.set(id, values[0]);
      ownAutosave = AUTOSAVE_IDS.includes(id) && !isPrevious ? id : undefined;
      return { snapshot, isPrevious };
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
    translate: (described) => translate(project, described),
  };
}
