import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BasePool, type Pool } from './pool.ts';

test('a full pool spawns nothing, and a reused index starts clean', () => {
  const crabs = new BasePool('crabs', 1, ['hp']) as Pool<'hp'>;
  const first = crabs.spawn(1, 2);
  crabs.hp[first] = crabs.vx[first] = crabs.scale[first] = 5;
  crabs.move();
  expect([crabs.spawn(0, 0), crabs.x[first], crabs.age(first)]).toEqual([-1, 6, 1]);
  crabs.remove(first);
  const i = crabs.spawn(0, 0);
  expect([crabs.hp[i], crabs.vx[i], crabs.scale[i], crabs.age(i)]).toEqual([0, 0, 1, 0]);
});

test('move removes what leaves the area', () => {
  const shots = new BasePool('shots', 2, []);
  shots.vx[shots.spawn(9, 0)] = 1;
  shots.vx[shots.spawn(9, 0)] = 2;
  shots.move({ x: 0, y: 0, width: 10, height: 10 });
  expect([...shots.alive]).toEqual([1, 0]);
});

test('a field may not hide a part of the pool', () => {
  expect(() => new BasePool('crabs', 1, ['age'])).toThrow('pool "crabs" cannot have a field "age"');
});

test.each(
  'order rank free born pose looks fields loops lastX generation beginFrame takeIndex constructor toString __proto__'.split(
    ' ',
  ),
)('a field may be called "%s"', (name) => {
  const crabs = new BasePool('crabs', 2, [name]) as Pool<string>;
  crabs[name][crabs.spawn(0, 0)] = 7;
  crabs[name][crabs.spawn(0, 0)] = 8;
  crabs.remove(0);
  crabs.spawn(0, 0);
  const seen: number[] = [];
  crabs.each((i) => seen.push(crabs[name][i]));
  expect(seen).toEqual([8, 0]);
});

test('a pool takes only its released names, since a new one could be a field of some game', () => {
  const names = [new BasePool('crabs', 1, []), BasePool.prototype].flatMap(Object.getOwnPropertyNames);
  expect(names.toSorted().join(' ')).toBe(
    'age alive alpha clear constructor count each end find handle move name place radius remove rotation scale ' +
      'setLook size spawn ticks tint touching vx vy x y',
  );
});

test('a pool behaves like a list, even when it changes under a loop', () => {
  // A number removes the object at that position; null spawns one.
  const change = fc.option(fc.nat(), { freq: 2 });
  const step = fc.oneof(change, fc.array(change, { maxLength: 12 }));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.array(step, { size: 'medium' }), (size, steps) => {
      const pool = new BasePool('things', size, []);
      const live: { i: number; handle: number }[] = [];
      const stale = [0, -1];

      function apply(pick: number | null): void {
        if (pick === null) {
          const i = pool.spawn(0, 0);
          expect(i < 0).toBe(live.length === size);
          if (i >= 0) live.push({ i, handle: pool.handle(i) });
        } else if (live.length > 0) {
          const [gone] = live.splice(pick % live.length, 1);
          pool.remove(gone.i);
          pool.remove(gone.i);
          stale.push(gone.handle);
        } else pool.remove(-1);
      }

      for (const each of steps) {
        if (Array.isArray(each)) {
          let waiting = [...live];
          pool.each((i) => {
            expect(i).toBe(waiting.shift()?.i);
            each.forEach(apply);
            waiting = waiting.filter((thing) => live.includes(thing));
          });
          expect(waiting).toEqual([]);
        } else apply(each);
        expect(pool.count).toBe(live.length);
        expect(live.map(({ handle }) => pool.find(handle))).toEqual(live.map(({ i }) => i));
        expect(stale.filter((handle) => pool.find(handle) !== -1)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
