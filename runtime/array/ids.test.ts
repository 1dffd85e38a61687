import { expect, test } from 'vitest';
import { screenId } from './ids.ts';

test('an id is FNV-1a, which saves depend on', () => {
  expect([screenId('a'), screenId('foobar')]).toEqual([0xe40c292c | 0, 0xbf9cf968 | 0]);
});

test('a name has one id, however a file system spells it', () => {
  expect(screenId('がけ'.normalize('NFD'))).toBe(screenId('がけ'));
});
