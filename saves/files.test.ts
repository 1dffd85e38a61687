import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import type { PlayerRecord } from '../runtime/runner/save-store.ts';
import { choice, int, list, text } from '../runtime/index.ts';
import { MAX_FILE_BYTES } from '../runtime/stages/limits.ts';
import { bytesOf, fileOf, freshBrowser, openTab, stored, version } from '../tests/fixtures/saves/versions.ts';
import { canonical, seal } from './envelope.ts';
import { openSaves } from './index.ts';

const flags = { gold: int(), best: int({ keep: true }), name: text(4), bag: list(2, choice(['a', 'b'])) };
const game = version(flags);
const file = fileOf(game, { flags: { gold: 7, name: 'é海🐙' } });
const pretty = JSON.stringify(JSON.parse(file), null, 2);

async function imported(
  contents: string | Uint8Array,
  replaceOwn = false,
  project = game,
): Promise<string[]> {
  const bytes = typeof contents === 'string' ? bytesOf(contents) : contents;
  return (await (await openTab(project)).prepareImport('save.json', bytes)).apply(replaceOwn);
}

function resealed(value: object): string {
  return seal(game, { ...value, checksum: undefined });
}

const reversed = (_: string, value: unknown): unknown =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;

beforeEach(freshBrowser);

test('one slot moves to another browser, into a slot that is free', async () => {
  const here = await openTab(game);
  await here.put('4', 10);
  const exported = here.exportSlot(await here.slot('4'));
  freshBrowser();
  const there = await openTab(game);
  await there.put('1', 20);
  expect(await imported(exported)).toEqual(['2']);
  expect(await there.golds()).toEqual({ 1: 20, 2: 10 });
});

test.each([false, true])(
  'everything moves, and high scores are replaced only if asked: %s',
  async (replaceOwn) => {
    const here = await openTab(game);
    await here.put('1', 10);
    await here.put('2', 20);
    await openSaves(game).updatePlayer({ flags: { best: 5 }, settings: { musicVolume: 0.5 } });
    const exported = await here.exportAll();
    freshBrowser();
    const there = await openTab(game);
    await there.put('1', 30);
    await openSaves(game).updatePlayer({ flags: { best: 9 } });
    expect((await there.prepareImport('all.json', bytesOf(exported))).dispute).toEqual({
      records: 1,
      options: [],
    });
    await imported(exported, replaceOwn);
    expect(await there.golds()).toEqual({ 1: 30, 2: 20, 3: 10 });
    expect(await openSaves(game).readPlayer()).toMatchObject({
      flags: { best: replaceOwn ? 5 : 9 },
      settings: { musicVolume: 0.5 },
    });
  },
);

test('options alone are asked about, and what an import replaces can be swapped back and forth', async () => {
  const board = version({ gold: int(), best: int({ keep: true }), board: list(3, int({ keep: true })) });
  const backupOf = async (player: Partial<PlayerRecord>) => {
    freshBrowser();
    await openSaves(board).updatePlayer(player);
    return bytesOf(await (await openTab(board)).exportAll());
  };
  const quiet = await backupOf({ settings: { musicVolume: 0, soundVolume: 1 } });
  const scores = await backupOf({ flags: { best: 5, 'board.0': 5 }, settings: { musicVolume: 0 } });
  const own = {
    flags: { best: 9, 'board.0': 9, 'board.1': 8 },
    settings: { musicVolume: 1, soundVolume: 1 },
  };
  await backupOf(own);
  const tab = await openTab(board);
  const player = () => openSaves(board).readPlayer();
  expect((await tab.prepareImport('all.json', quiet)).dispute).toEqual({
    records: 0,
    options: ['musicVolume'],
  });

  const { dispute, apply } = await tab.prepareImport('all.json', scores);
  expect([dispute, await tab.lastImport()]).toEqual([{ records: 2, options: ['musicVolume'] }, undefined]);
  await apply(true);
  expect(await player()).toMatchObject({
    flags: { best: 5, 'board.0': 5, 'board.1': 0 },
    settings: { musicVolume: 0 },
  });
  const store = openSaves(board);
  await store.readPlayer();
  await store.updatePlayer({ flags: { best: 7 } });
  await tab.undoImport();
  expect([await player(), await tab.lastImport()]).toMatchObject([own, { isUndone: true }]);
  await tab.undoImport();
  expect(await player()).toMatchObject({
    flags: { best: 7, 'board.0': 5, 'board.1': 0 },
    settings: { musicVolume: 0 },
  });
});

test.each([
  ['a byte order mark', `\uFEFF${file}`],
  ['indentation', pretty],
  ['CRLF', `${pretty}\n`.replaceAll('\n', '\r\n')],
  ['reordered keys', JSON.stringify(JSON.parse(file, reversed))],
])('a file re-saved with %s is the same save', async (_, variant) => {
  expect(await imported(variant)).toEqual(['1']);
  expect(await (await openTab(game)).golds()).toEqual({ 1: 7 });
  expect(await imported(file)).toEqual([]);
});

test('a field that a later version adds does not spoil the save', async () => {
  const value = JSON.parse(file);
  await imported(resealed({ ...value, note: 1, summary: { ...value.summary, note: 2 } }));
  expect(await (await openTab(game)).golds()).toEqual({ 1: 7 });
});

test('the checksum is of keys in plain text order, even where they look like numbers', () => {
  expect(canonical({ 9: 1, 10: [2], '-3': 'x', gone: undefined })).toBe('{"-3":"x","10":[2],"9":1}');
});

test.each([
  ['cut off', file.slice(0, 300)],
  ['checksum', file.replace('"Here"', '"There"')],
  ['another game', fileOf(version(flags, { id: 'other' }), {})],
  ['newer version', fileOf({ ...game, release: 1 }, {})],
  ['newer save format', file.replace('"format":1', '"format":2')],
  ['not a save file', '[]'],
  ['larger than', ' '.repeat(MAX_FILE_BYTES + 1)],
])('a refusal names its cause: %s', async (cause, bad) => {
  await expect(imported(bad)).rejects.toThrow(cause === 'cut off' ? /save\.json:1:\d+/ : cause);
  expect(await stored()).toEqual({});
});

/** Returns whether it was taken. */
async function expectWholeOrRefused(contents: string | Uint8Array, project = game): Promise<boolean> {
  freshBrowser();
  const outcome = await imported(contents, true, project).catch((error) => error);
  if (Array.isArray(outcome)) {
    expect(Object.keys(await (await openTab(project)).golds())).toEqual(['1']);
    return true;
  }
  expect(outcome).toMatchObject({ kind: expect.any(String), message: expect.stringContaining('save.json') });
  expect(await stored()).toEqual({});
  return false;
}

test('a file with changed bytes is the same save, or is refused', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.array(fc.nat(255), { maxLength: 2 }));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const bytes = [...bytesOf(file)];
      for (const [at, cut, added] of edits) bytes.splice(at % bytes.length, cut, ...added);
      if (await expectWholeOrRefused(Uint8Array.from(bytes)))
        expect(JSON.parse((await stored())['slot/1'] as string)).toEqual(JSON.parse(file));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a file with a changed value loads or is refused, even with its checksum put right', async () => {
  const later = version({ ...flags, more: int() });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.nat(600), fc.constant(undefined));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
      value,
      fc.boolean(),
      async (path, next, isLater) => {
        const root = JSON.parse(file);
        let holder = root;
        for (const [depth, pick] of path.entries()) {
          const keys = Object.keys(holder);
          const key = keys[pick % keys.length];
          if (depth < path.length - 1 && typeof holder[key] === 'object') holder = holder[key];
          else {
            holder[key] = next;
            break;
          }
        }
        const isSame = canonical(root) === canonical(JSON.parse(file));
        expect(await expectWholeOrRefused(JSON.stringify(root))).toBe(isSame);
        await expectWholeOrRefused(resealed(root), isLater ? later : game);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
