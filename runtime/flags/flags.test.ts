import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryGame } from '../../tests/memory-game.ts';
import { FIRST_FREE_CELL, STACK } from '../array/cells.ts';
import { createRandom } from '../math/random.ts';
import { freshArray, playerCells } from './fresh-array.ts';
import { defineScreen } from '../screen/define-screen.ts';
import {
  bool,
  choice,
  type FlagDescription,
  type FlagValues,
  int,
  list,
  number,
  table,
  text,
} from './declare.ts';
import { flagPaths, readFlag, writeFlag, writeTypedFlag } from './paths.ts';
import { type FlagView, viewFlags } from './view.ts';

function declare<Flags extends Record<string, FlagDescription>>(declared: Flags) {
  const layout = memoryGame({ screens: { title: defineScreen({ flags: declared, main() {} }) } }).project
    .flags;
  const cells = freshArray(layout, 0);
  return { layout, cells, flags: viewFlags(cells, layout) as FlagValues<Flags> & FlagView };
}

describe('a number', () => {
  test('holds any finite number exactly', () => {
    const { flags } = declare({ isRich: bool(), gold: number() });
    const property = fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
      flags.gold = value;
      expect(flags.gold).toBe(value + 0);
    });
    fc.assert(property, { seed: 2 });
  });

  test('keeps to its range, and is never infinite or NaN', () => {
    const { flags } = declare({ gold: number(), share: number({ min: 0.25, max: 0.75 }) });
    expect(flags.share).toBe(0.25);
    Object.assign(flags, { gold: -Infinity, share: 1 });
    expect(() => (flags.gold = NaN)).toThrow('flag "gold" cannot hold NaN');
    expect({ ...flags }).toEqual({ gold: -Number.MAX_VALUE, share: 0.75 });
  });

  test('can be typed as it is shown', () => {
    const { flags } = declare({ gold: number() });
    writeTypedFlag(flags, 'gold', String(1.5e30));
    expect(flags.gold).toBe(1.5e30);
  });

  test.each([
    [{ default: Infinity }, 'it cannot start as'],
    [{ default: 2, max: 1.5 }, 'it cannot start as 2'],
    [{ min: 1, max: 0.5 }, 'min 1 is above max 0.5'],
  ])('cannot be declared with %o', (options, message) => {
    expect(() => declare({ gold: number(options) })).toThrow(message);
  });
});

describe('a whole number', () => {
  test.each([
    [7, 7],
    [100, 9],
    [-100, -3],
    [2.9, 2],
    [-2.9, -2],
    [-0.5, 0],
    [Infinity, 9],
    [-Infinity, -3],
  ])('from −3 to 9 holds %d as %d', (written, read) => {
    const { flags } = declare({ lives: int({ min: -3, max: 9 }) });
    flags.lives = written;
    expect(flags.lives).toBe(read);
  });

  test('stops at the ends of 32 bits, and does not wrap', () => {
    const { flags } = declare({ score: int({ default: 2 ** 31 - 1 }), debt: int({ default: -(2 ** 31) }) });
    flags.score++;
    flags.debt--;
    expect([flags.score, flags.debt]).toEqual([2 ** 31 - 1, -(2 ** 31)]);
  });

  test('starts at the allowed value nearest 0', () => {
    const { flags } = declare({ level: int({ min: 1 }), depth: int({ max: -5 }), score: int() });
    expect({ ...flags }).toEqual({ level: 1, depth: -5, score: 0 });
  });

  test('refuses NaN and text by name, and keeps its value', () => {
    const { flags } = declare({ hp: list(2, int({ default: 5 })) });
    expect(() => (flags.hp[1] = NaN)).toThrow('flag "hp.1" cannot hold NaN: it takes a number');
    expect(() => writeFlag(flags, 'hp.1', '7')).toThrow('flag "hp.1" cannot hold "7": it takes a number');
    expect(flags.hp[1]).toBe(5);
  });
});

test('a choice starts at its first option, and refuses a stranger', () => {
  const { flags } = declare({ mode: choice(['easy', 'hard']) });
  expect(flags.mode).toBe('easy');
  expect(() => writeFlag(flags, 'mode', 'hrad')).toThrow(
    'flag "mode" has no option "hrad"; did you mean "hard"?',
  );
});

test.each([
  ['Ann', 'Ann'],
  ['Alexander', 'Alex'],
  ['ゆうしゃさま', 'ゆうしゃ'],
  ['𠮷野家🐙🐙', '𠮷野家🐙'],
  ['علي', 'علي'],
  ['', ''],
])('a text of four holds "%s" as "%s"', (written, read) => {
  const { flags } = declare({ name: text(4, { default: 'Hero' }) });
  flags.name = written;
  expect(flags.name).toBe(read);
});

test('a list works like an array whose length cannot change', () => {
  const { flags } = declare({ best: list(3, int({ default: 1 }), [5, 9]) });
  expect([...flags.best]).toEqual([5, 9, 1]);
  flags.best = flags.best.toSorted((a, b) => b - a);
  flags.best.reverse();
  expect([...flags.best]).toEqual([1, 5, 9]);
  expect(() => flags.best.push(4)).toThrow(TypeError);
  expect(() => (flags.best.length = 5)).toThrow(TypeError);
  expect(() => readFlag(flags, 'best.length')).toThrow('no flag "best.length"');
});

describe('assigning a list', () => {
  const fullBag = () => declare({ bag: list(4, int({ min: 0, max: 9 }), [1, 2, 3, 4]) }).flags;

  test('a shorter one leaves no duplicated or stale item', () => {
    const flags = fullBag();
    flags.bag = flags.bag.filter((item) => item !== 2);
    expect([...flags.bag]).toEqual([1, 3, 4, 0]);
    flags.bag = [];
    expect([...flags.bag]).toEqual([0, 0, 0, 0]);
  });

  test('fills the rest with the default of any type', () => {
    const { flags } = declare({
      names: list(2, text(3, { default: '???' }), ['Ann', 'Bo']),
      slots: list(2, choice(['none', 'axe']), ['axe', 'axe']),
      lit: list(2, bool(), [true, true]),
    });
    for (const name of ['names', 'slots', 'lit'] as const) flags[name] = flags[name].slice(1) as never;
    expect(structuredClone(flags)).toEqual({
      names: ['Bo', '???'],
      slots: ['axe', 'none'],
      lit: [true, false],
    });
  });

  test('works from itself, however it is reordered', () => {
    const flags = fullBag();
    const { bag } = flags;
    flags.bag = bag;
    expect([...bag]).toEqual([1, 2, 3, 4]);
    // oxlint-disable-next-line unicorn/no-array-sort -- sorting in place is what is tested
    bag.sort((a, b) => b - a);
    expect([...bag]).toEqual([4, 3, 2, 1]);
    flags.bag = bag.toReversed();
    expect([...bag]).toEqual([1, 2, 3, 4]);
    flags.bag = bag.toSpliced(0, 1);
    expect([...bag]).toEqual([2, 3, 4, 0]);
    expect(createRandom(new Int32Array(1), 0).shuffle(bag).toSorted()).toEqual([0, 2, 3, 4]);
    expect([...bag.fill(7, 1)].slice(1)).toEqual([7, 7, 7]);
  });

  test.each<[string, (flags: { bag: number[] }) => unknown]>([
    ['flag "bag" holds 4 items, and cannot take 5', (flags) => (flags.bag = [9, ...flags.bag])],
    ['flag "bag.2" cannot hold NaN', (flags) => (flags.bag = [9, 9, NaN])],
    ['it takes an array', (flags) => (flags.bag = new Set([9]) as never)],
    ['flag "bag" always has 4 items, so it cannot push', (flags) => flags.bag.push(9)],
    ['cannot pop', (flags) => flags.bag.pop()],
    ['cannot shift', (flags) => flags.bag.shift()],
    ['cannot unshift', (flags) => flags.bag.unshift(9)],
    ['cannot splice', (flags) => flags.bag.splice(1, 1)],
    ['length', (flags) => (flags.bag.length = 0)],
  ])('changes nothing when it throws: %s', (message, change) => {
    const flags = fullBag();
    expect(() => change(flags)).toThrow(message);
    expect([...flags.bag]).toEqual([1, 2, 3, 4]);
  });
});

test('assigning a table replaces all of it, or none of it', () => {
  const { flags } = declare({
    items: table<number>(['potion', 'constructor'], int(), { potion: 2, constructor: 1 }),
  });
  expect(() => (flags.items = { constructor: 5, potoin: 1 })).toThrow(
    'flag "items" has no key "potoin"; did you mean "potion"?',
  );
  expect(() => (flags.items = new Map() as never)).toThrow('it takes an object');
  expect(Object.values(flags.items)).toEqual([2, 1]);
  flags.items = { potion: 3 };
  expect(Object.values(flags.items)).toEqual([3, 0]);
});

test('a table has one value per name, and a mistyped name throws', () => {
  const { flags } = declare({ items: table(['potion', 'key'], int({ min: 0, max: 9 }), { potion: 2 }) });
  flags.items.key += 20;
  expect({ ...flags.items }).toEqual({ potion: 2, key: 9 });
  expect(() => Object.assign(flags.items, { kye: 1 })).toThrow(TypeError);
  expect(() => Object.assign(flags, { itmes: 1 })).toThrow(TypeError);
  expect(() => readFlag(flags, 'items.potoin')).toThrow(
    'no flag "items.potoin"; did you mean "items.potion"?',
  );
});

test('typed text is read by the type of its flag', () => {
  const { flags } = declare({ score: int(), met: bool(), name: text(4) });
  writeTypedFlag(flags, 'score', '-12');
  writeTypedFlag(flags, 'met', 'true');
  writeTypedFlag(flags, 'name', '007');
  expect({ ...flags }).toEqual({ score: -12, met: true, name: '007' });
  expect(() => writeTypedFlag(flags, 'score', '')).toThrow('flag "score" takes a number, not ""');
  expect(() => writeTypedFlag(flags, 'met', 'yes')).toThrow('flag "met" takes true or false, not "yes"');
});

test('small ranges share a cell', () => {
  const { cells } = declare({ chests: list(32, bool({ default: true })) });
  expect([...cells].filter(Boolean)).toEqual([-1]);
});

test('no flag ever disturbs another, nor any cell that is not for flags', () => {
  const bound = fc.oneof(fc.integer(), fc.integer({ min: -40, max: 40 }));
  const scalar = fc.oneof(
    fc
      .tuple(bound, bound)
      .map(([a, b]): FlagDescription => int({ min: Math.min(a, b), max: Math.max(a, b) })),
    fc.constantFrom<FlagDescription>(
      bool(),
      choice(['a']),
      choice(['a', 'b', 'c']),
      text(1),
      text(3),
      number(),
    ),
  );
  const shape = fc.constantFrom({}, { count: 1 }, { count: 7 }, { keys: ['x', 'y'] });
  const flag = fc.tuple(scalar, shape, fc.boolean()).map(([a, b, keep]) => ({ ...a, ...b, keep }));
  const writes = fc.array(fc.tuple(fc.nat(), bound), { minLength: 20, maxLength: 40 });

  function writtenAndRead(
    { type, min, max, options, length }: FlagDescription<readonly string[]>,
    n: number,
  ) {
    if (type === 'int') return [n, Math.min(max!, Math.max(min!, n))];
    if (type === 'number') return [n * 1e9 + 0.25, n * 1e9 + 0.25];
    if (type === 'text') return ['\u{10ffff}あzé', [...'\u{10ffff}あzé'].slice(0, length).join('')];
    const value = type === 'bool' ? n % 2 === 0 : options!.at(n % options!.length)!;
    return [value, value];
  }

  fc.assert(
    fc.property(fc.array(flag, { minLength: 1, maxLength: 12 }), writes, (declared, steps) => {
      const { flags, cells, layout } = declare(
        Object.fromEntries(declared.map((each, i) => [`f${i}`, each])),
      );
      const paths = flagPaths(flags);
      const model = paths.map((path) => readFlag(flags, path));
      const own = playerCells(layout);
      for (const [pick, n] of steps) {
        const at = pick % paths.length;
        const placed = layout[paths[at].split('.')[0]];
        const [written, read] = writtenAndRead(placed, n);
        const before = cells.slice();
        writeFlag(flags, paths[at], written);
        model[at] = read;
        expect(paths.map((path) => readFlag(flags, path))).toEqual(model);
        for (const cell of [...cells.keys()].filter((each) => cells[each] !== before[each])) {
          expect(cell >= FIRST_FREE_CELL + 32 && cell < STACK).toBe(true);
          expect(own.includes(cell)).toBe(placed.keep === true);
        }
      }
    }),
    { seed: 1 },
  );
});
