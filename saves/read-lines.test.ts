import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { decodeKeys, encodeKeys, lineKey, ReadLines } from '../runtime/reading/read-lines.ts';
import { bytesOf, freshBrowser, openTab, version } from '../tests/fixtures/saves/versions.ts';

const game = version({});

beforeEach(freshBrowser);

test('a line is known by its id, else by its first language, and those keys never change', () => {
  expect(lineKey({ id: 'a', text: 'Old' })).toBe(lineKey({ id: 'a', text: 'New' }));
  expect(lineKey({ text: { en: 'Hello', ja: 'やあ' } })).toBe(lineKey({ text: 'Hello' }));
  expect([lineKey({ id: 'a' }), lineKey({ text: 'a' })]).toMatchInlineSnapshot(`
    [
      381328820670,
      261104503868,
    ]
  `);
});

test('keys survive being written, and damage costs only the run that it is in', () => {
  const keys = fc.uniqueArray(fc.integer({ min: 0, max: 2 ** 40 - 1 }));
  fc.assert(
    fc.property(keys, fc.string(), (some, damage) => {
      expect(decodeKeys(encodeKeys(some))).toEqual(new Set(some));
      expect([...decodeKeys(`${damage};${encodeKeys(some)}`)]).toEqual(expect.arrayContaining(some));
    }),
    { seed: 14 },
  );
});

test('50,000 lines are all told apart, in under 320 kB', () => {
  const keys = new Set(Array.from({ length: 50_000 }, (_, i) => lineKey({ text: `Line number ${i}.` })));
  expect(keys.size).toBe(50_000);
  expect(encodeKeys(keys).length).toBeLessThan(320_000);
});

test('two tabs add to one record, and lines that could not be stored go with the next', async () => {
  const tabs = await Promise.all([openTab(game), openTab(game)]);
  const read = new ReadLines();
  read.add(1);
  await expect(read.store(() => Promise.reject(new Error('full')))).rejects.toThrow('full');
  read.add(2);
  await Promise.all([read.store(tabs[0].addReadLines), tabs[1].addReadLines(encodeKeys([2, 3]))]);
  expect(decodeKeys(await tabs[0].readLines())).toEqual(new Set([1, 2, 3]));
});

test('an export carries them, and an import adds them to those that are there', async () => {
  const here = await openTab(game);
  const withNone = await here.exportAll();
  await here.addReadLines(encodeKeys([1, 2]));
  const withSome = await here.exportAll();
  freshBrowser();
  const there = await openTab(game);
  await there.addReadLines(encodeKeys([3]));
  for (const file of [withSome, withNone])
    await (await there.prepareImport('a.json', bytesOf(file))).apply(true);
  expect(decodeKeys(await there.readLines())).toEqual(new Set([1, 2, 3]));
});
