// One save, as the JSON text that a slot stores and a save file holds.

import * as z from 'zod/mini';
import { CELL_COUNT, MAX_CALL_DEPTH, STACK_DEPTH } from '../runtime/array/cells.ts';
import { FLAG_TYPES } from '../runtime/flags/declare.ts';
import { ACTIONS, CELL_WRITES } from '../runtime/input/channels.ts';
import type { Project } from '../runtime/project/project.ts';
import type { Summary } from '../runtime/runner/save-store.ts';
import { describeCheckpoint } from '../runtime/runner/described-array.ts';
import { type Replay, type Snapshot } from '../runtime/runner/snapshot.ts';
import { FULL_WORDING } from '../runtime/stages/full-wording.ts';
import type { JsonFile } from '../runtime/stages/json.ts';
import { abridge, layoutChecksum } from './abridge.ts';
import { contentsOf, FORMAT, refuse, seal, unseal } from './envelope.ts';
import { decodeChanges, encodeChanges } from './input-text.ts';
import { bookmarkSchema, readCheckpoint } from './stored-bookmarks.ts';
import { changedSchema, scalar } from './stored-values.ts';
import { translate } from './translate.ts';

/** About four hours: a bot's run may be longer than a save's 30 minutes. */
export const MAX_TICKS = 1_000_000;

/** Only a picture that is in the file itself, so that showing a save can never ask a server for anything. */
const THUMBNAIL = /^data:image\/(jpeg|png|webp);base64,[\w+/=]*$/;

const count = (most: number): z.ZodMiniNumberFormat => z.int().check(z.minimum(0), z.maximum(most));
const names = z.array(z.string()).check(z.maxLength(CELL_COUNT * 32));

// Every object is loose: a field that a later version adds must survive an import, or the checksum would not.
const placedFlag = z
  .looseObject({
    type: z.enum(FLAG_TYPES),
    bit: count(CELL_COUNT * 32),
    default: z.optional(scalar),
    min: z.optional(z.number()),
    max: z.optional(z.number()),
    options: z.optional(names),
    length: z.optional(count(CELL_COUNT)),
    count: z.optional(count(CELL_COUNT * 32)),
    keys: z.optional(names),
    defaults: z.optional(z.union([z.array(scalar), z.record(z.string(), scalar)])),
    keep: z.optional(z.boolean()),
  })
  .check(z.refine((flag) => flag.type !== 'text' || !!flag.length, 'a text needs a length'))
  .check(z.refine((flag) => flag.type !== 'choice' || !!flag.options, 'a choice needs options'))
  .check(z.refine((flag) => flag.type !== 'int' || flag.min! <= flag.max!, 'a number needs a range'));

const fieldsOf = (flag: z.output<typeof placedFlag>): number =>
  (flag.count ?? flag.keys?.length ?? 1) * (flag.length ?? 1);

/** It becomes part of a key in the browser's storage. */
const id = z.string().check(z.regex(/^[a-z\d]{1,40}$/));

const playthrough = z.looseObject({
  id,
  title: z.optional(z.union([z.string(), z.record(z.string(), z.string())])),
  isSideMode: z.optional(z.boolean()),
  startedAt: z.optional(count(8.64e15)),
});

export const recordSchema = z.looseObject({
  format: z.literal(Object.values(FORMAT)),
  game: z.string(),
  build: z.string(),
  release: count(1e6),
  migration: count(1e6),
  summary: z.looseObject({
    place: z.string(),
    playTime: z.int(),
    savedAt: count(8.64e15),
    thumbnail: z.optional(z.string().check(z.regex(THUMBNAIL))),
    playthrough: z.optional(playthrough),
    branch: z.optional(id),
  }),
  gameflag: z
    .array(z.int32())
    .check(z.length(CELL_COUNT))
    .check(
      z.refine(
        (cells) => cells[STACK_DEPTH] >= 0 && cells[STACK_DEPTH] <= MAX_CALL_DEPTH,
        'the return stack is too deep',
      ),
    ),
  flags: z
    .record(z.string(), placedFlag)
    .check(
      z.refine(
        (flags) => Object.values(flags).reduce((sum, flag) => sum + fieldsOf(flag), 0) <= CELL_COUNT * 32,
        'more flags than the array holds',
      ),
    ),
  changed: changedSchema,
  /** Beside `changed`: the checksum that `flags` would have if it were whole. */
  layout: z.optional(z.string()),
  freeCells: count(CELL_COUNT),
  names: z.record(z.string(), z.string()),
  replay: z.optional(
    z.looseObject({
      ticks: count(MAX_TICKS),
      actions: names,
      input: z.string().check(z.regex(/^[\w-]*$/)),
      fingerprint: z.int32(),
      hash: z.string(),
    }),
  ),
  bookmarks: z.optional(z.array(bookmarkSchema).check(z.maxLength(MAX_CALL_DEPTH + 1))),
  setback: z.optional(z.enum(['updated', 'too-long'])),
  checksum: z.string(),
});

export type SaveRecord = z.output<typeof recordSchema>;

export function writeRecord(
  project: Project,
  { gameflag, replay, bookmarks, setback }: Snapshot,
  summary: Summary,
): string {
  const stored = replay && {
    ticks: replay.ticks,
    actions: Object.keys(project.actions),
    input: encodeChanges(replay.changes),
    fingerprint: replay.fingerprint,
    hash: replay.hash,
  };
  // A canvas that cannot be read gives "data:,", which must not cost the player the save.
  const thumbnail = THUMBNAIL.test(summary.thumbnail ?? '') ? summary.thumbnail : undefined;
  return seal(project, {
    summary: { ...summary, thumbnail },
    ...abridge(project, describeCheckpoint(project, { gameflag, bookmarks })),
    replay: stored,
    setback,
  });
}

export function recordOf(json: JsonFile): SaveRecord {
  return contentsOf(json, recordSchema);
}

/** Throws a `Refusal` unless the bytes are a whole save of this game. For the tools: it brings the full wording. */
export function readRecord(project: Project, file: string, bytes: Uint8Array): SaveRecord {
  return recordOf(unseal(project, file, bytes, FULL_WORDING));
}

/** Actions are matched by name. Writes to cells are left out if the flags have moved since. */
function replayOf(project: Project, record: SaveRecord): Replay | undefined {
  if (!record.replay) return undefined;
  const { actions, input, ...replay } = record.replay;
  const today = Object.keys(project.actions);
  const isSameLayout = (record.layout ?? layoutChecksum(record.flags)) === layoutChecksum(project.flags);
  const recorded = decodeChanges(input);
  const changes: number[] = [];
  for (let at = 0; at < recorded.length; at += 3) {
    const channel = recorded[at + 1];
    const isAction = channel >= ACTIONS && channel < CELL_WRITES;
    const action = isAction ? today.indexOf(actions[channel - ACTIONS]) : 0;
    if (action < 0 || (channel >= CELL_WRITES && !isSameLayout)) continue;
    changes.push(recorded[at], isAction ? ACTIONS + action : channel, recorded[at + 2]);
  }
  return { ...replay, changes };
}

/** The save in this build's terms. After an update its replay is dropped, and the checkpoint stands. */
export function snapshotOf(project: Project, record: SaveRecord): Snapshot {
  const checkpoint = readCheckpoint(project, record);
  if (record.replay && record.build !== project.build) return { ...checkpoint, setback: 'updated' };
  return { ...checkpoint, replay: replayOf(project, record), setback: record.setback };
}

/** For a bug report, whose input is worth playing even on code that has changed since. */
export function reportOf(
  project: Project,
  record: SaveRecord,
): Required<Pick<Snapshot, 'gameflag' | 'replay'>> {
  const replay = replayOf(project, record) ?? { ticks: 0, changes: [], fingerprint: 0, hash: '' };
  if (replay.changes.some(Number.isNaN)) refuse('damaged', 'its recorded input is damaged');
  return { gameflag: translate(project, record), replay };
}
