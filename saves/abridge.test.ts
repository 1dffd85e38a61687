import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flagPaths, readFlag } from '../runtime/flags/paths.ts';
import { viewFlags } from '../runtime/flags/view.ts';
import { bool, choice, defineScreen, int, table } from '../runtime/index.ts';
import type { Project } from '../runtime/project/project.ts';
import type { Bookmark } from '../runtime/runner/bookmarks.ts';
import type { Snapshot } from '../runtime/runner/snapshot.ts';
import { Releases } from '../tests/histories/releases.ts';
import { memoryGame, type MemoryGameOptions } from '../tests/memory-game.ts';
import { startArray } from '../tools/headless/start-array.ts';
import { patchBetween, patched } from './former-starts.ts';
import { readRecord, reportOf, snapshotOf, writeRecord } from './record.ts';

type Values = Record<string, number | boolean | string>;

interface Edition {
  rooms?: number;
  /** Where each room's `lamp` starts. */
  oil?: number;
  /** By the room's usual name. */
  roomNames?: Record<string, string>;
  lampNames?: Record<string, string>;
  game?: MemoryGameOptions['game'];
}

/** Each room has a flag of its own, a `once` chest, a best time and a place in a choice. */
function rooms({ rooms: count = 60, oil = 0, roomNames = {}, lampNames = {}, game }: Edition = {}) {
  const flags = {
    gold: int(),
    once: table({ markedBy: 'once' }, bool()),
    best: table({ stagesOf: 'room' }, int({ min: 0, max: 3 })),
    home: choice({ stagesOf: 'room' }),
  };
  const files = Array.from({ length: count }, (_, at) => [
    `stages/room/${roomNames[`r${at}`] ?? `r${at}`}.json`,
    JSON.stringify({
      $flags: { [lampNames[`lamp${at}`] ?? `lamp${at}`]: { type: 'int', min: 0, max: 3, default: oil } },
      events: { chest: { once: true } },
    }),
  ]);
  const screens = { title: defineScreen({ main() {} }), room: defineScreen({ flags, main() {} }) };
  return { screens, files: Object.fromEntries(files), game } satisfies MemoryGameOptions;
}

const write = (project: Project, snapshot: Snapshot): string =>
  writeRecord(project, snapshot, { place: '', playTime: 0, savedAt: 0 });
const saveOf = (project: Project, flags: Values = {}): string =>
  write(project, { gameflag: startArray(project, { flags }) });
const recordIn = (project: Project, save: string) => readRecord(project, 'save', Buffer.from(save));

function valuesIn(project: Project, gameflag: Int32Array): Values {
  const flags = viewFlags(gameflag, project.flags);
  return Object.fromEntries(flagPaths(flags).map((path) => [path, readFlag(flags, path)]));
}

const load = (project: Project, save: string): Values =>
  valuesIn(project, snapshotOf(project, recordIn(project, save)).gameflag);

const PLAYED = { gold: 7, lamp3: 2, 'once.room/r3/chest': true, 'best.r3': 1, home: 'r3' };

test('a save is as long at 2,000 stages as at 200, and holds what play has changed', () => {
  const [few, many] = [200, 2000].map((count) => saveOf(memoryGame(rooms({ rooms: count })).project));
  expect(many.length).toBe(few.length);
  expect(many.length).toBeLessThan(2000);
  expect(JSON.parse(saveOf(memoryGame(rooms()).project, PLAYED))).toMatchObject({
    format: 1.1,
    changed: { lamp3: 2, once: { 'room/r3/chest': true }, best: { r3: 1 }, home: 'r3' },
  });
});

test("a small game's save describes every flag", () => {
  const { project } = memoryGame(rooms({ rooms: 10 }));
  const save = JSON.parse(saveOf(project, PLAYED));
  expect(save).toMatchObject({ format: 1, flags: project.flags });
  expect(save).not.toHaveProperty('changed');
});

const UPDATES: Record<string, Edition> = {
  'more stages': { rooms: 70 },
  'a first stage with another name': { roomNames: { r9: 'a' }, game: { redirects: { 'room/r9': 'room/a' } } },
  'a played stage renamed': { roomNames: { r3: 'hall' }, game: { redirects: { 'room/r3': 'room/hall' } } },
  'a played flag renamed': { lampNames: { lamp3: 'torch' }, game: { renames: { lamp3: 'torch' } } },
  'a migration of untouched flags and keys': {
    game: {
      migrations: {
        1(flags): void {
          flags.lamp4 += 1;
          for (const room of Object.keys(flags.best)) flags.best[room] += 1;
        },
      },
    },
  },
};

const ONCE_RELEASED: Record<string, Edition> = {
  'other starting values': { oil: 3, rooms: 70 },
  'new stages beside a migration': { ...UPDATES['a migration of untouched flags and keys'], rooms: 70 },
  'a played stage merged into an unplayed one': {
    rooms: 59,
    game: { redirects: { 'room/r59': 'room/r5' }, renames: { lamp59: null } },
  },
  'so few stages that saves are whole again': { rooms: 4, oil: 1 },
};

test.each([
  ...Object.entries(UPDATES).map(([name, edition]) => [name, 'never released', edition] as const),
  ...Object.entries({ ...UPDATES, ...ONCE_RELEASED }).map(
    ([name, each]) => [name, 'released', each] as const,
  ),
])('after %s, in a game that was %s, an abridged save means what a whole one does', (_, history, edition) => {
  const releases = new Releases();
  const before = history === 'released' ? releases.release(rooms()) : releases.build(rooms()).project;
  const after = releases.build(rooms(edition)).project;
  for (const flags of [{}, { ...PLAYED, 'best.r59': 3, 'once.room/r59/chest': true }] as Values[]) {
    const whole = saveOf({ ...before, abridging: undefined }, flags);
    expect(load(after, saveOf(before, flags))).toEqual(load(after, whole));
  }
});

test('a save from between two releases keeps what it has under the newer names and starting values', () => {
  const releases = new Releases();
  releases.release(rooms());
  const edition: Edition = {
    oil: 3,
    roomNames: { r3: 'hall' },
    lampNames: { lamp3: 'torch' },
    game: { redirects: { 'room/r3': 'room/hall' }, renames: { lamp3: 'torch' } },
  };
  const played = { torch: 1, 'best.hall': 2, 'once.room/hall/chest': true };
  const save = saveOf(releases.build(rooms(edition)).project, played);
  const next = releases.release(rooms({ ...edition, rooms: 61 }));
  expect(load(next, save)).toMatchObject({ ...played, lamp4: 3 });
});

test("a bookmark's fallback has its own values, and a replay keeps its writes to cells", () => {
  const releases = new Releases();
  const before = releases.release(rooms());
  const spot = { event: 'chest', contents: 0, steps: [], past: [], future: [], scenery: 0 };
  const fallbacks = [{ gameflag: startArray(before, { flags: { lamp5: 1 } }), spot }];
  const bookmarks: Bookmark[] = [{ depth: 0, label: 1, spot, fallbacks }];
  const replay = { ticks: 1, changes: [0, 1024 + 5, 9], fingerprint: 0, hash: '' };
  const save = write(before, { gameflag: startArray(before, { flags: { lamp6: 2 } }), bookmarks, replay });

  const after = releases.build(rooms({ rooms: 70 })).project;
  const [{ gameflag }] = snapshotOf(after, recordIn(after, save)).bookmarks![0].fallbacks;
  expect(valuesIn(after, gameflag)).toMatchObject({ lamp5: 1, lamp6: 0 });
  expect(reportOf(after, recordIn(after, save)).replay.changes).toEqual([]);
  const sameFlags = releases.build(rooms()).project;
  expect(reportOf(sameFlags, recordIn(sameFlags, save)).replay.changes).toEqual(replay.changes);
});

test('a patch turns any values into any others', () => {
  const name = fc.constantFrom('a', 'b', 'c', 'toString');
  const scalar = fc.constantFrom<number | boolean | string>(0, 1, false, '');
  const plain = { noNullPrototype: true };
  const value = fc.oneof(scalar, fc.array(scalar, { maxLength: 2 }), fc.dictionary(name, scalar, plain));
  const values = fc.dictionary(name, value, plain);
  fc.assert(
    fc.property(values, values, (from, to) => void expect(patched(from, patchBetween(from, to))).toEqual(to)),
    { seed: 1, numRuns: 500 },
  );
});
