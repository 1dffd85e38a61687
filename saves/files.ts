// Save files: one slot, or everything. An import only ever fills empty slots, so it cannot lose a save.

import * as z from 'zod/mini';
import type { Project } from '../runtime/project/project.ts';
import type { PendingImport, Refusal, Slots } from '../runtime/runner/save-store.ts';
import { fetchWording } from '../runtime/stages/fetch-wording.ts';
import type { Wording } from '../runtime/stages/wording.ts';
import { canonical, contentsOf, FORMAT, refuse, seal, unseal } from './envelope.ts';
import { PLAYER_KEY, type StoredPlayer, storedPlayer } from './player-record.ts';
import { fileExitSaves } from './exit-saves.ts';
import { disputeOver, importPlayer, type Replaced, REPLACED_KEY, undoImport } from './player-import.ts';
import { READ_KEY, unitedReadLines } from './read-lines.ts';
import { recordOf, recordSchema, type SaveRecord } from './record.ts';
import type { Changes, Shelf } from './shelf.ts';
import { isAutosave, keysOf, readStored, slotIds } from './slot-keys.ts';
import { scalar } from './stored-values.ts';
import { updatePlayer } from './update-player.ts';

const MAX_SLOTS = 99;

const volume = z.optional(z.number().check(z.minimum(0), z.maximum(1)));

const everythingSchema = z.object({
  format: recordSchema.shape.format,
  game: z.string(),
  slots: z
    .record(z.string(), recordSchema)
    .check(z.refine((slots) => Object.keys(slots).length <= MAX_SLOTS * 2, 'too many slots')),
  player: z.object({
    build: z.string(),
    release: z.optional(z.int()),
    migration: z.int(),
    flags: z.record(z.string(), scalar),
    settings: z.looseObject({
      musicVolume: volume,
      soundVolume: volume,
      voiceVolume: volume,
      textSpeed: z.optional(z.string()),
      textSize: z.optional(z.string()),
      autoSpeed: z.optional(z.string()),
      skipsUnread: z.optional(z.boolean()),
      reducedMotion: z.nullish(z.boolean()),
      bindings: z.optional(z.record(z.string(), z.array(z.string()))),
    }),
  }),
  read: z.optional(z.string()),
  checksum: z.string(),
});

interface Contents {
  slots: Record<string, SaveRecord>;
  player?: StoredPlayer;
  read?: string;
}

function readContents(project: Project, file: string, bytes: Uint8Array, wording: Wording): Contents {
  const json = unseal(project, file, bytes, wording);
  const contents: Contents =
    'slots' in (json.value as object) ? contentsOf(json, everythingSchema) : { slots: { 1: recordOf(json) } };
  try {
    // One stranded save in a backup must not keep the others out; its slot will say what is wrong.
    for (const record of Object.values(contents.slots)) {
      const { refusal } = readStored(project, JSON.stringify(record), wording);
      if (refusal && !(contents.player && refusal.kind === 'stranded')) throw refusal;
    }
    return { ...contents, player: contents.player && updatePlayer(project, contents.player) };
  } catch (error) {
    refuse((error as Refusal).kind ?? 'damaged', `${file}: ${(error as Error).message}`);
  }
}

export function createFiles(
  project: Project,
  shelf: Shelf,
): Pick<Slots, 'exportSlot' | 'exportAll' | 'prepareImport' | 'lastImport' | 'undoImport'> {
  const numberedIds = Array.from({ length: MAX_SLOTS }, (_, i) => String(i + 1));

  async function prepareImport(file: string, bytes: Uint8Array): Promise<PendingImport> {
    const { slots, player, read } = readContents(project, file, bytes, await fetchWording());
    const [mine] = await shelf.read([PLAYER_KEY]);

    async function apply(replaceOwn: boolean): Promise<string[]> {
      const ids = [
        ...new Set([
          ...numberedIds,
          ...slotIds(await shelf.keys()),
          ...Object.keys(slots).filter(isAutosave),
        ]),
      ];
      const filled: string[] = [];
      await shelf.change(
        [PLAYER_KEY, READ_KEY, ...ids.map((id) => keysOf(id)[0])],
        ([stored, ownRead, ...currents]): Changes => {
          const changes: Changes = read ? { [READ_KEY]: unitedReadLines(ownRead, read) } : {};
          const present = new Set(currents.map((current) => canonical(readStored(project, current).record)));
          const free = new Set(ids.filter((_, i) => currents[i] === undefined));
          const fresh = Object.entries(slots).filter(([, record]) => !present.has(canonical(record)));
          // Those whose own slot is free go first, so that none is pushed out of it by another.
          for (const [wanted, record] of fresh.toSorted(
            ([a], [b]) => Number(free.has(b)) - Number(free.has(a)),
          )) {
            const id = free.has(wanted) ? wanted : [...free].find((each) => !isAutosave(each));
            if (id === undefined) throw new Error(`all ${MAX_SLOTS} slots are full; delete some first`);
            free.delete(id);
            filled.push(id);
            changes[keysOf(id)[0]] = JSON.stringify(record);
          }
          return player ? { ...changes, ...importPlayer(project, stored, player, replaceOwn) } : changes;
        },
      );
      return filled;
    }

    return { dispute: player && disputeOver(project, mine, player), apply };
  }

  return {
    prepareImport,
    lastImport: async () => (await shelf.read([REPLACED_KEY]))[0] as Replaced | undefined,
    undoImport: () => shelf.change([PLAYER_KEY, REPLACED_KEY], (values) => undoImport(project, values)),
    exportSlot: ({ stored }) => (typeof stored === 'string' ? stored : JSON.stringify(stored)),
    async exportAll(): Promise<string> {
      await fileExitSaves(project, shelf);
      const ids = slotIds(await shelf.keys());
      const [player, read, ...values] = await shelf.read([PLAYER_KEY, READ_KEY, ...ids.flatMap(keysOf)]);
      const records = ids.flatMap((id, i) => {
        if (values[i * 2] === undefined) return [];
        const record =
          readStored(project, values[i * 2]).record ?? readStored(project, values[i * 2 + 1]).record;
        return record ? [[id, record] as const] : [];
      });
      return seal(project, {
        format: Math.max(FORMAT.whole, ...records.map(([, { format }]) => format)),
        slots: Object.fromEntries(records),
        player: storedPlayer(project, player),
        read: unitedReadLines(read) || undefined,
      });
    },
  };
}
