import { beforeEach, expect, test } from 'vitest';
import { STACK_DEPTH } from '../runtime/array/cells.ts';
import { int } from '../runtime/index.ts';
import type { Branch } from '../runtime/runner/playthrough.ts';
import type { Autosaved } from '../runtime/runner/save-store.ts';
import {
  branchOf,
  bytesOf,
  fileOf,
  freshBrowser,
  openTab,
  stored,
  SUMMARY,
  type Tab,
  version,
  withGold,
} from '../tests/fixtures/saves/versions.ts';
import { writeRecord } from './record.ts';
import { databaseShelf } from './shelf.ts';

const game = version();
const newer = { ...version(), release: 1 };
const at = (time: number) => ({ ...SUMMARY, playTime: time, savedAt: time });

beforeEach(freshBrowser);

test('an overwrite and a delete can each be undone', async () => {
  const tab = await openTab(game);
  await tab.put('1', 10);
  await expect(tab.undo(await tab.slot('1'))).rejects.toThrow('no earlier version');
  await tab.put('1', 20);
  await tab.undo(await tab.slot('1'));
  expect(await tab.golds()).toEqual({ 1: 10 });
  await tab.remove(await tab.slot('1'));
  expect(await tab.golds()).toEqual({});
  await tab.undo(await tab.slot('1'));
  expect(await tab.golds()).toEqual({ 1: 10 });
});

test.each([[''], ['{"format":1,"ga'], [null], [{ gold: 3 }]])(
  'a record damaged to %j falls back',
  async (junk) => {
    const tab = await openTab(game);
    await tab.put('1', 10);
    await tab.put('1', 20);
    await tab.put('2', 30);
    await databaseShelf('gameflag:test').change([], () => ({ 'slot/1': junk, 'slot/3': junk }));
    expect(await tab.golds()).toEqual({ 1: 10, 2: 30 });
    expect((await tab.load('1')).origin!.isPrevious).toBe(true);
    expect(await tab.slot('3')).toMatchObject({ canLoad: false, problem: { kind: 'damaged' }, stored: junk });
    await tab.put('1', 40);
    await tab.undo(await tab.slot('1'));
    expect(await tab.golds()).toEqual({ 1: 10, 2: 30 });
  },
);

test('loading in a later version never rewrites the original', async () => {
  await (await openTab(game)).put('1', 10);
  const before = await stored();
  const later = await openTab(version({ gold: int() }, { migrations: { 1: (flags) => (flags.gold *= 2) } }));
  expect([await later.golds(), await later.golds()]).toEqual([{ 1: 20 }, { 1: 20 }]);
  expect(await stored()).toEqual(before);
});

test('a tab cannot overwrite, delete or undo what it has not seen', async () => {
  const [one, two] = [await openTab(game), await openTab(game)];
  await one.put('1', 10);
  const stale = await one.slot('1');
  await two.put('1', 20);
  await expect(one.save(stale, branchOf('a'), withGold(game, 30), SUMMARY)).rejects.toThrow('another tab');
  await expect(one.remove(stale)).rejects.toThrow('another tab');
  await expect(one.undo(stale)).rejects.toThrow('another tab');
  expect((await one.slot('1')).changedElsewhere).toBe(true);
  expect(await one.golds()).toEqual({ 1: 20 });
});

/** Autosaves with as much gold as play time, on one branch. */
function playing(tab: Tab, first: Branch, project = game) {
  let branch = first;
  return async (...golds: number[]) => {
    let result!: Autosaved;
    for (const gold of golds)
      ({ branch } = result = await tab.autosave(branch, withGold(project, gold), at(gold)));
    return result;
  };
}

async function loaded(tab: Tab, id: string) {
  const { origin } = await tab.load(id);
  return playing(tab, branchOf(origin!.playthrough.id, origin));
}

test('two tabs that play from one autosave each keep their progress', async () => {
  const [one, two] = [await openTab(game), await openTab(game)];
  const first = playing(one, branchOf('a'));
  await first(1);
  const second = await loaded(two, 'auto-a');
  const results = await Promise.all([first(2), second(3)]);
  expect(results.map((result) => result.isTakenOver)).toEqual([false, true]);
  await Promise.all([first(4), second(5)]);
  expect(Object.values(await one.golds()).toSorted()).toEqual([4, 5]);
});

test('each playthrough has its own autosave, and stays in it', async () => {
  const tab = await openTab(game);
  for (const [i, id] of [...'abcd'].entries()) await playing(tab, branchOf(id))(i * 10, i * 10 + 1);
  expect(await tab.golds()).toEqual({ 'auto-a': 1, 'auto-b': 11, 'auto-c': 21, 'auto-d': 31 });
});

test('going back keeps the furthest point, even once it is overtaken, until the player loads it', async () => {
  const tab = await openTab(game);
  await tab.put('1', 0);
  await playing(tab, branchOf('a'))(50);
  const again = await loaded(tab, '1');
  await again(10);
  expect(await tab.golds()).toEqual({ 1: 0, 'auto-a': 10, 'auto-a-furthest': 50 });
  await again(60);
  expect(await tab.golds()).toEqual({ 1: 0, 'auto-a': 60, 'auto-a-furthest': 50 });
  await (
    await loaded(tab, 'auto-a-furthest')
  )(51);
  expect(await tab.golds()).toEqual({ 1: 0, 'auto-a': 51, 'auto-a-furthest': 60 });
});

test('saves from before playthroughs are one each, and an old autosave moves once it is played on', async () => {
  const old = (gold: number) => fileOf(game, { flags: { gold } });
  await databaseShelf('gameflag:test').change([], () => ({
    'slot/auto-1': old(1),
    'slot/auto-2': old(2),
    'slot/3': old(3),
  }));
  const tab = await openTab(game);
  await (
    await loaded(tab, 'auto-1')
  )(10);
  for (const gold of [30, 31, 32]) await (await loaded(tab, '3'))(gold);
  const golds = await tab.golds();
  expect(golds).toMatchObject({ 3: 3, 'auto-2': 2 });
  expect(Object.values(golds).toSorted()).toEqual([10, 2, 3, 31, 32]);
});

test("a closing page's save is filed by the next tab that looks, and replaces no other tab's", async () => {
  const [one, two] = [await openTab(game), await openTab(game)];
  const { branch } = await playing(one, branchOf('a'))(1);
  one.autosaveOnExit(branch, withGold(game, 2), at(2));
  expect(await two.golds()).toEqual({ 'auto-a': 2 });
  await (
    await loaded(two, 'auto-a')
  )(9);
  one.autosaveOnExit(branch, withGold(game, 3), at(3));
  expect(Object.values(await two.golds()).toSorted()).toEqual([3, 9]);
  expect(Object.keys(await stored()).filter((key) => key.startsWith('exit'))).toEqual([]);
});

test("an autosave that was still being written does not drop the closing page's later save", async () => {
  const tab = await openTab(game);
  const branch = branchOf('a');
  tab.autosaveOnExit(branch, withGold(game, 2), at(2));
  await playing(tab, branch)(1);
  expect(await tab.golds()).toEqual({ 'auto-a': 2 });
});

test('a newer save is refused, and never autosaved over', async () => {
  await playing(await openTab(newer), branchOf('a'), newer)(1);
  const before = await stored();
  const tab = await openTab(game);
  await expect(tab.load('auto-a')).rejects.toThrow('newer version');
  await playing(tab, branchOf('a'))(4, 5);
  expect(await stored()).toMatchObject(before);
  expect(Object.values(await tab.golds())).toEqual([5]);
});

test('nor is one that an undo has brought back', async () => {
  await playing(await openTab(newer), branchOf('a'), newer)(1);
  const tab = await openTab(game);
  await tab.remove(await tab.slot('auto-a'));
  const play = playing(tab, branchOf('a'));
  await play(2);
  await tab.undo(await tab.slot('auto-a'));
  await play(3);
  const golds = await (await openTab(newer)).golds();
  expect([golds['auto-a'], Object.values(golds).toSorted()]).toEqual([1, [1, 3]]);
});

test("a slot shows the game's title in place of a screen's name in code", async () => {
  const tab = await openTab(game);
  const file = writeRecord(game, withGold(game, 1), { ...SUMMARY, place: 'title' });
  await (await tab.prepareImport('run.json', bytesOf(file))).apply(false);
  expect((await tab.slot('1')).summary!.place).toBe('Test');
});

test('a save that would not load is not reported as saved, but a bad thumbnail is only left out', async () => {
  const tab = await openTab(game);
  await tab.save(await tab.slot('1'), branchOf('a'), withGold(game, 10), { ...SUMMARY, thumbnail: 'data:,' });
  const broken = withGold(game, 20);
  broken.gameflag[STACK_DEPTH] = 9;
  await expect(tab.save(await tab.slot('1'), branchOf('a'), broken, SUMMARY)).rejects.toThrow(
    'would not load',
  );
  await expect(tab.autosave(branchOf('a'), broken, SUMMARY)).rejects.toThrow('would not load');
  expect(await tab.golds()).toEqual({ 1: 10 });
});
