import { beforeEach, expect, test } from 'vitest';
import { STACK_DEPTH } from '../runtime/array/cells.ts';
import { int } from '../runtime/index.ts';
import {
  freshBrowser,
  openTab,
  stored,
  SUMMARY,
  version,
  withGold,
} from '../tests/fixtures/saves/versions.ts';
import { databaseShelf } from './shelf.ts';

const game = version();
const newer = { ...version(), release: 1 };
const at = (savedAt: number) => ({ ...SUMMARY, savedAt });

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
    expect((await tab.load('1')).isPrevious).toBe(true);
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
  await expect(one.save(stale, withGold(game, 30), SUMMARY)).rejects.toThrow('another tab');
  await expect(one.remove(stale)).rejects.toThrow('another tab');
  await expect(one.undo(stale)).rejects.toThrow('another tab');
  expect((await one.slot('1')).changedElsewhere).toBe(true);
  expect(await one.golds()).toEqual({ 1: 20 });
});

test('two tabs that play from one autosave each keep their progress', async () => {
  const [one, two] = [await openTab(game), await openTab(game)];
  await one.autosave(withGold(game, 1), at(1));
  await two.load('auto-1');
  const moved = await Promise.all([
    one.autosave(withGold(game, 2), at(2)),
    two.autosave(withGold(game, 3), at(3)),
  ]);
  expect(moved).toEqual([false, true]);
  expect(await one.golds()).toEqual({ 'auto-1': 2, 'auto-2': 3 });
});

test('each new game takes the oldest of three autosaves, and stays in it', async () => {
  const tab = await openTab(game);
  for (const voyage of [10, 20, 30, 40]) {
    tab.leaveAutosave();
    for (const gold of [voyage, voyage + 1]) await tab.autosave(withGold(game, gold), at(gold));
  }
  expect(await tab.golds()).toEqual({ 'auto-1': 41, 'auto-2': 21, 'auto-3': 31 });
});

test('short games never push out the autosave that took longest', async () => {
  const tab = await openTab(game);
  for (const gold of [1, 2, 3, 4, 5]) {
    tab.leaveAutosave();
    await tab.autosave(withGold(game, gold), { ...at(gold), playTime: gold === 1 ? 90_000 : 600 });
  }
  expect(await tab.golds()).toEqual({ 'auto-1': 1, 'auto-2': 4, 'auto-3': 5 });
});

test('a newer save is refused, and never autosaved over', async () => {
  const future = await openTab(newer);
  for (const gold of [1, 2, 3]) {
    future.leaveAutosave();
    await future.autosave(withGold(newer, gold), at(gold));
  }
  const before = await stored();
  const tab = await openTab(game);
  await expect(tab.load('auto-1')).rejects.toThrow('newer version');
  for (const gold of [4, 5, 6, 7]) {
    tab.leaveAutosave();
    await tab.autosave(withGold(game, gold), at(gold));
  }
  expect(await stored()).toMatchObject(before);
});

test('nor is one that an undo has brought back', async () => {
  await (await openTab(newer)).autosave(withGold(newer, 1), at(1));
  const tab = await openTab(game);
  await tab.remove(await tab.slot('auto-1'));
  await tab.autosave(withGold(game, 2), at(2));
  await tab.undo(await tab.slot('auto-1'));
  await tab.autosave(withGold(game, 3), at(3));
  expect(await (await openTab(newer)).golds()).toEqual({ 'auto-1': 1, 'auto-2': 3 });
});

test('a save that would not load is not reported as saved, but a bad thumbnail is only left out', async () => {
  const tab = await openTab(game);
  await tab.save(await tab.slot('1'), withGold(game, 10), { ...SUMMARY, thumbnail: 'data:,' });
  const broken = withGold(game, 20);
  broken.gameflag[STACK_DEPTH] = 9;
  await expect(tab.save(await tab.slot('1'), broken, SUMMARY)).rejects.toThrow('would not load');
  await expect(tab.autosave(broken, SUMMARY)).rejects.toThrow('would not load');
  expect(await tab.golds()).toEqual({ 1: 10 });
});
