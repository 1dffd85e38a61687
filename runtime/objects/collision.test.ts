import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../math/random.ts';
import { collision } from './collision.ts';
import { INTERNALS } from './internals-key.ts';
import { BasePool } from './pool.ts';

type Circle = [x: number, y: number, radius: number, isRemoved?: boolean];

/** Removals come late, so that later objects reuse indexes and spawn order differs from index order. */
function poolOf(circles: Circle[]): BasePool {
  const pool = new BasePool('circles', circles.length || 1, []);
  let doomed = -1;
  for (const [x, y, radius, isRemoved] of circles) {
    const i = pool.spawn(x, y);
    pool.radius[i] = radius;
    if (!isRemoved) continue;
    pool.remove(doomed);
    doomed = i;
  }
  return pool;
}

function hits(a: BasePool, b: BasePool): number[][] {
  const pairs: number[][] = [];
  collision(a, b, (i, j) => pairs.push([i, j]))();
  return pairs;
}

function bruteForce(a: BasePool, b: BasePool): number[][] {
  const pairs: number[][] = [];
  a.each((i) =>
    b.each((j) => {
      if (!(a.radius[i] > 0 && b.radius[j] > 0) || (a === b && a[INTERNALS].rank[i] >= a[INTERNALS].rank[j]))
        return;
      const [dx, dy, reach] = [a.x[i] - b.x[j], a.y[i] - b.y[j], a.radius[i] + b.radius[j]];
      if (dx * dx + dy * dy < reach * reach) pairs.push([i, j]);
    }),
  );
  return pairs;
}

const near = fc.integer({ min: -400, max: 400 }).map((n) => n / 4);
const small = fc.integer({ min: 0, max: 20 });
const sometimes = (usual: fc.Arbitrary<number>, ...odd: number[]) =>
  fc.oneof({ arbitrary: usual, weight: 15 }, { arbitrary: fc.constantFrom(...odd), weight: 1 });

test.each([
  ['small circles', near, small],
  ['mixed radii', near, sometimes(small, 0.001, 150, 1e6, -5)],
  ['far from the origin', near.map((n) => n - 2 ** 36), small],
  ['where numbers are coarse', near.map((n) => n + 1e17), fc.constant(9)],
  ['positions that are not numbers', sometimes(near, NaN, Infinity, -Infinity, 1e300), small],
  ['radii that are not numbers', near, sometimes(small, NaN, Infinity, 1e200)],
])('finds the pairs that brute force does, in the same order: %s', (_, position, radius) => {
  const circles = fc.array(fc.tuple(position, position, radius, fc.boolean()), {
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(circles, circles, (first, second) => {
      const [a, b] = [poolOf(first), poolOf(second)];
      expect(hits(a, b)).toEqual(bruteForce(a, b));
      expect(hits(a, a)).toEqual(bruteForce(a, a));
    }),
    { seed: 1 },
  );
});

test.each([
  ['spread out', 3000, 2],
  ['in a crowd', 12, 0.25],
  ['in a crowd with giants', 12, 0.25, 9],
  ['among many giants', 3000, 1, 300],
])('hundreds of circles give the pairs that brute force does: %s', (_, span, radius, giant = radius) => {
  const random = createRandom(new Int32Array(1), 0);
  // One huge circle makes the cells so large that the rest share a few of them.
  const circles = (length: number, first: number): Circle[] =>
    Array.from({ length }, (__, n) => [
      random() * span,
      random() * span,
      n ? (n % 20 ? radius * (1 + random()) : giant) : first,
      random() < 0.1,
    ]);
  for (const first of [radius, 1e4]) {
    const [a, b] = [poolOf(circles(700, radius)), poolOf(circles(300, first))];
    for (const [one, other] of [
      [a, b],
      [b, a],
      [a, a],
      [b, b],
    ])
      expect(hits(one, other).join(' ')).toBe(bruteForce(one, other).join(' '));
  }
});

test('one collision keeps finding what brute force does, as circles grow, shrink, come and go', () => {
  const random = createRandom(new Int32Array(1), 0);
  const [shots, crabs] = [new BasePool('shots', 300, []), new BasePool('crabs', 30, [])];
  let found: number[][] = [];
  const check = collision(shots, crabs, (i, j) => found.push([i, j]));
  for (let step = 0; step < 400; step++) {
    if (step % 150 === 149) shots.clear();
    const widest = [0, 2, 2, 30, 1][Math.floor(step / 20) % 5];
    for (const pool of [shots, shots, shots, shots, crabs]) {
      if (pool.count === pool.size) pool.remove(Math.floor(random() * pool.size));
      const i = pool.spawn(random.between(-200, 200), random.between(-200, 200));
      pool.radius[i] = pool === crabs ? 12 : random() * widest;
    }
    found = [];
    check();
    expect(found.join(' ')).toBe(bruteForce(shots, crabs).join(' '));
  }
});

test('a shot that is spent on one crab misses the next, and its replacement waits a frame', () => {
  const shots = poolOf([[0, 0, 2]]);
  const crabs = poolOf([
    [1, 0, 2],
    [-1, 0, 2],
  ]);
  const struck: number[] = [];
  const check = collision(shots, crabs, (shot, crab) => {
    struck.push(crab);
    crabs.remove(crab);
    shots.remove(shot);
    shots.radius[shots.spawn(0, 0)] = 2;
  });
  check();
  expect(struck).toEqual([0]);
  check();
  expect(struck).toEqual([0, 1]);
});

test.each([1, 8])('a blast that grows after its removal hits none of %d crabs', (count) => {
  const crabs = poolOf(Array.from({ length: count }, () => [0, 0, 5]));
  const blasts = poolOf([[0, 0, 5], ...Array.from({ length: 6 }, (): Circle => [500, 500, 5])]);
  blasts.remove(0);
  blasts.radius[0] += 1;
  blasts[INTERNALS].beginFrame();
  expect(hits(blasts, crabs)).toEqual([]);
  expect(hits(crabs, blasts)).toEqual([]);
});

test('a lone circle touches what it overlaps, but not what it only meets', () => {
  const touched: number[] = [];
  poolOf([
    [5, 0, 2],
    [4, 0, 2],
    [0, 0, 0],
  ]).touching({ x: 0, y: 0, radius: 3 }, (i) => touched.push(i));
  expect(touched).toEqual([1]);
});
