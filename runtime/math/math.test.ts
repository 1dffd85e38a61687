import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from './numbers.ts';
import { createRandom } from './random.ts';
import { angleOf, cos, lengthOf, sin } from './trigonometry.ts';

const number = fc.integer().map((n) => n / 65_537);

test('trigonometry agrees with Math to within 1e-9', () => {
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin((a * Math.PI) / 180), 9);
      expect(cos(a)).toBeCloseTo(Math.cos((a * Math.PI) / 180), 9);
      expect(angleOf(a, b)).toBeCloseTo((Math.atan2(b, a) * 180) / Math.PI, 9);
      expect(lengthOf(a, b)).toBeCloseTo(Math.hypot(a, b), 9);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('right angles are exact, so a shot fired straight down does not drift', () => {
  expect([0, 90, 180, 270, -90].map((angle) => sin(angle))).toEqual([0, 1, 0, -1, -1]);
  expect([0, 90, 180, 270].map((angle) => cos(angle))).toEqual([1, 0, -1, 0]);
  expect([angleOf(0, 0), angleOf(0, 3), angleOf(-3, 0), angleOf(0, -3)]).toEqual([0, 90, 180, -90]);
});

test('a die is fair, and a copy of its cell rolls the same', () => {
  const cell = new Int32Array(1);
  const random = createRandom(cell, 0);
  const rolls = Array.from({ length: 6000 }, () => random.int(1, 6));
  expect([...new Set(rolls)].toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
  for (let face = 1; face <= 6; face++)
    expect(Math.abs(rolls.filter((roll) => roll === face).length - 1000)).toBeLessThan(100);
  expect(createRandom(cell.slice(), 0)()).toBe(random());
});

test('shuffle works in place, and makes every order equally likely', () => {
  const random = createRandom(new Int32Array(1), 0);
  const deck = [1, 2, 3, 4, 5, 6, 7, 8];
  expect(random.shuffle(deck)).toBe(deck);
  // Pinned, because saves and replays depend on it.
  expect(deck.join('')).toMatchInlineSnapshot(`"12783564"`);
  expect(random.shuffle([])).toEqual([]);
  const orders = Array.from({ length: 6000 }, () => random.shuffle(['a', 'b', 'c']).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])
    expect(Math.abs(orders.filter((each) => each === order).length - 1000)).toBeLessThan(100);
});

test('areas overlap when they share more than an edge', () => {
  const tile = { x: 0, y: 0, width: 16, height: 16 };
  const at = (x: number, y: number) => overlaps(tile, { x, y, width: 4, height: 4 });
  expect([at(6, 6), at(15, 15), at(-3, -3)]).toEqual([true, true, true]);
  expect([at(16, 6), at(6, 16), at(-4, 6), at(6, -4)]).toEqual([false, false, false, false]);
});
