import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeChanges, encodeChanges } from './input-text.ts';

test('any recording survives being text', () => {
  const change = fc.tuple(fc.oneof(fc.nat(3), fc.nat(1e5)), fc.oneof(fc.nat(5), fc.nat(1535)), fc.integer());
  fc.assert(
    fc.property(fc.array(change, { maxLength: 50 }), (steps) => {
      let tick = 0;
      const changes = steps.flatMap(([wait, channel, value]) => [(tick += wait), channel, value]);
      expect(encodeChanges(changes)).toMatch(/^[\w-]*$/);
      expect(decodeChanges(encodeChanges(changes))).toEqual(changes);
    }),
    { seed: 1 },
  );
});

test('the example in the manual', () => {
  expect(encodeChanges([1, 4, 3, 1, 5, -2, 41, 34, 3])).toBe('NGPDoDmBG');
});
