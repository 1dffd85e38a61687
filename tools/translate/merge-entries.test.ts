import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOfEntry, type PoEntry } from '../po/po-file.ts';
import { mergeEntries } from './merge-entries.ts';

const text = (source: string, context?: string) => ({ source, context, occurrences: [] });
const done = (source: string, translation: string, context?: string): PoEntry => ({
  source,
  context,
  translation,
  flags: [],
});
const merge = (texts: ReturnType<typeof text>[], old: PoEntry[]) => mergeEntries(texts, old, 'es');

test('a reworded text keeps its translation as fuzzy, with the wording that it was written for', () => {
  const once = merge([text('The ferry leaves at noon.')], [done('The ferry leaves at dawn.', 'Al alba.')]);
  const twice = merge([text('The ferry leaves at noon!')], once);
  for (const entries of [once, twice])
    expect(entries).toMatchObject([
      { translation: 'Al alba.', flags: ['fuzzy'], previous: 'msgid "The ferry leaves at dawn."' },
    ]);
});

test('a line with an id is followed however it is rewritten, and one without is not', () => {
  expect(merge([text('Never.', 'a')], [done('Yes', 'Sí', 'a')])).toMatchObject([
    { translation: 'Sí', flags: ['fuzzy'] },
  ]);
  expect(merge([text('Never.')], [done('Yes', 'Sí')])).toMatchObject([
    { translation: '' },
    { translation: 'Sí', isObsolete: true },
  ]);
});

test('a removed text that comes back has its translation and comment again', () => {
  const without = merge([], [{ ...done('Yes', 'Sí'), comment: 'Firm.' }]);
  expect(merge([text('Yes')], without)).toMatchObject([{ translation: 'Sí', comment: 'Firm.', flags: [] }]);
});

test('lines that are given ids each keep the translation that they shared', () => {
  expect(merge([text('Yes', 'a'), text('Yes', 'b')], [done('Yes', 'Sí')])).toMatchObject([
    { context: 'a', translation: 'Sí', flags: [] },
    { context: 'b', translation: 'Sí', flags: [] },
  ]);
});

test('no edit loses a translation or repeats an entry, and a second run changes nothing', () => {
  const source = fc.constantFrom('Yes', 'Yes!', 'No', 'The ferry is late.', 'The ferry is early.', 'Save');
  const context = fc.constantFrom(undefined, 'a', 'b', 'gameflag menu');
  const texts = fc.uniqueArray(
    fc.tuple(source, context).map((each) => text(...each)),
    { selector: keyOfEntry },
  );
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const old = before.map((each, i) => done(each.source, `t${i}`, each.context));
      const merged = merge(after, old);
      expect(new Set(merged.map(keyOfEntry)).size).toBe(merged.length);
      expect(merged.map((each) => each.translation)).toEqual(
        expect.arrayContaining(old.map((each) => each.translation)),
      );
      expect(merge(after, merged)).toEqual(merged);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
