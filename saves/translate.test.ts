import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { STACK, STACK_DEPTH } from '../runtime/array/cells.ts';
import { bool, choice, type Flag, int, list, screenId, table, text } from '../runtime/index.ts';
import { startArray } from '../tools/headless/start-array.ts';
import {
  fileOf,
  freshBrowser,
  opened,
  stored,
  SUMMARY,
  valuesOf,
  version,
} from '../tests/fixtures/saves/versions.ts';
import { openSaves } from './index.ts';
import { writeRecord } from './record.ts';

/** A game and what one save of it means, edited side by side. */
interface Model {
  flags: { name: string; kind: number; names: string[]; reach: number; value: any }[];
  places: Record<string, string[]>;
  /** The running screen, then its callers. */
  stack: [screen: string, stage: string][];
  renames: Record<string, string>;
  redirects: Record<string, string>;
}

const [INT, CHOICE, TABLE, LIST] = [0, 3, 4, 5];

function declared({ kind, names, reach }: Model['flags'][number]): Flag<unknown> {
  const number = int({ min: -reach, max: reach });
  const copy = [...names];
  return [number, bool(), text(names.length), choice(copy), table(copy, number), list(2, choice(copy))][kind];
}

function built({ flags, renames, redirects, places }: Model): ReturnType<typeof version> {
  const declarations = Object.fromEntries(flags.map((flag) => [flag.name, declared(flag)]));
  return version(declarations, structuredClone({ renames, redirects }), structuredClone(places));
}

const EDITS: ((model: Model, pick: number, fresh: string) => unknown)[] = [
  ({ flags }, pick, name) =>
    flags.splice(pick % flags.length, 0, { name, kind: INT, names: ['a'], reach: pick, value: 0 }),
  ({ flags }, pick) => flags.length > 1 && flags.splice(pick % flags.length, 1),
  ({ flags }, pick) => flags.push(...flags.splice(0, pick % flags.length)),
  ({ flags }, pick) => {
    const flag = flags[pick % flags.length];
    flag.reach = Math.min(2 ** 31 - 1, flag.reach * 9 + pick);
  },
  ({ flags }, pick, fresh) => {
    const flag = flags[pick % flags.length];
    flag.names = [fresh, ...flag.names.toReversed()];
    if (flag.kind === TABLE) flag.value[fresh] = 0;
  },
  ({ flags, renames }, pick, fresh) => {
    const flag = flags[pick % flags.length];
    flag.name = renames[flag.name] = fresh;
  },
  ({ flags, renames }, pick, fresh) => {
    const flag = flags[pick % flags.length];
    const old = flag.names[pick % flag.names.length];
    const today = (name: string): string => (name === old ? fresh : name);
    if (flag.kind < CHOICE) return;
    renames[`${flag.name}.${old}`] = fresh;
    flag.names = flag.names.map(today);
    if (flag.kind === CHOICE) flag.value = today(flag.value);
    else if (flag.kind === LIST) flag.value = flag.value.map(today);
    else flag.value = Object.fromEntries(Object.entries(flag.value).map(([key, each]) => [today(key), each]));
  },
  ({ places }, _, fresh) => (places[fresh] = []),
  ({ places, stack }, pick, fresh) => places[stack[pick % stack.length][0]].unshift(fresh),
  ({ places, stack, redirects }, pick, fresh) => {
    const [old] = stack[pick % stack.length];
    places[(redirects[old] = fresh)] = places[old];
    delete places[old];
    for (const place of stack) if (place[0] === old) place[0] = fresh;
  },
  ({ places, stack, redirects }, pick, fresh) => {
    const [screen, old] = stack[pick % stack.length];
    redirects[`${screen}/${old}`] = `${screen}/${fresh}`;
    places[screen] = places[screen].map((stage) => (stage === old ? fresh : stage));
    for (const place of stack) if (place[0] === screen && place[1] === old) place[1] = fresh;
  },
];

function firstModel(numbers: number[], depth: number): Model {
  const names = ['a', 'b', 'c'];
  const flags = numbers.map((n, i) => {
    const values = [n, n > 0, `海${n & 7}`, names.at(n % 3), { a: n, b: 1, c: 2 }, [names.at(n % 3), 'c']];
    return { name: `flag${i}`, kind: i % 6, names, reach: 99, value: values[i % 6] };
  });
  const stack = numbers
    .slice(0, depth + 1)
    .map((n): [string, string] => [n & 1 ? 'field' : 'cave', n & 2 ? 'north' : 'south']);
  return {
    flags,
    stack,
    places: { title: [], field: ['north', 'south'], cave: ['north', 'south'] },
    renames: {},
    redirects: {},
  };
}

const meaning = ({ flags }: Model) => Object.fromEntries(flags.map(({ name, value }) => [name, value]));

function arrayOf(project: ReturnType<typeof version>, model: Model): Int32Array {
  const [[screen, stage], ...callers] = model.stack;
  const gameflag = startArray(project, { screen, stage, flags: meaning(model), seed: 77 });
  callers.forEach((caller, level) =>
    gameflag.set([...caller.map(screenId), 60, screenId('label')], STACK + level * 4),
  );
  gameflag[STACK_DEPTH] = callers.length;
  gameflag[5] = 1234;
  return gameflag;
}

beforeEach(freshBrowser);

test('a save from any earlier version means the same after random edits', () => {
  const numbers = fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 6, maxLength: 12 });
  const edits = fc.array(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(50)), {
    minLength: 1,
    maxLength: 20,
    size: 'max',
  });
  fc.assert(
    fc.property(numbers, fc.nat(5), edits, fc.nat(), (values, depth, steps, when) => {
      const model = firstModel(values, depth);
      let file = '';
      steps.forEach(([edit, pick], i) => {
        if (i === when % steps.length) {
          const project = built(model);
          file = writeRecord(project, { gameflag: arrayOf(project, model) }, SUMMARY);
        }
        EDITS[edit](model, pick, `new${i}`);
      });
      const today = built(model);
      const snapshot = opened(today, file);
      expect(valuesOf(today, snapshot)).toEqual(meaning(model));
      expect(snapshot.gameflag).toEqual(arrayOf(today, model));
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('a narrower range clamps', () => {
  const today = version({ gold: int({ min: 0, max: 99 }) });
  expect(valuesOf(today, opened(today, fileOf(version(), { flags: { gold: 500 } })))).toEqual({ gold: 99 });
});

test('a flag that is renamed and renamed back keeps its value', () => {
  const today = version({ gold: int() }, { renames: { gold: 'coins', coins: 'gold' } });
  for (const name of ['gold', 'coins']) {
    const file = fileOf(version({ [name]: int() }), { flags: { [name]: 5 } });
    expect(valuesOf(today, opened(today, file))).toEqual({ gold: 5 });
  }
});

test('a new flag with a renamed flag’s old name does not overwrite it', () => {
  const [reused, today] = [0, 1].map(() =>
    version({ coins: int(), gold: int() }, { renames: { gold: 'coins' } }),
  );
  const [first, second] = [
    fileOf(version(), { flags: { gold: 5 } }),
    fileOf(reused, { flags: { coins: 5, gold: 1 } }),
  ];
  expect(valuesOf(today, opened(today, first))).toEqual({ coins: 5, gold: 0 });
  expect(valuesOf(today, opened(today, second))).toEqual({ coins: 5, gold: 1 });
});

test('migrations run in order, and only on saves from before them', () => {
  const [double, add] = [(flags: any) => (flags.gold *= 2), (flags: any) => (flags.gold += 1)];
  const versions = [{}, { 2: double }, { 10: add, 2: double }].map((migrations) =>
    version(undefined, { migrations: migrations as {} }),
  );
  const today = version(undefined, { migrations: { 10: add, 2: double } });
  const golds = versions.map(
    (old) => valuesOf(today, opened(today, fileOf(old, { flags: { gold: 5 } }))).gold,
  );
  expect(golds).toEqual([11, 6, 5]);
  expect(() => opened(versions[1], fileOf(today, {}))).toThrow('newer version');
});

test('a vanished option, screen or stage is refused by name', () => {
  const flags = { weapon: choice(['club', 'sword']) };
  const old = version(flags, {}, { title: [], cave: ['top', 'deep'] });
  const file = fileOf(old, { screen: 'cave', stage: 'deep', flags: { weapon: 'sword' } });
  expect(() => opened(version({ weapon: choice(['club']) }), file)).toThrow(/"weapon" is "sword"/);
  expect(() => opened(version(flags), file)).toThrow('"cave"');
  expect(() => opened(version(flags, {}, { cave: ['top'] }), file)).toThrow('"deep"');
});

const keeper = () =>
  version(
    { record: int({ keep: true }), other: int({ keep: true }) },
    {
      renames: { best: 'record' },
      keepMigrations: { 2: (flags) => (flags.record += 1), 1: (flags) => (flags.record *= 10) },
    },
  );

test('keepMigrations run once and in order, and an older version cannot write over the result', async () => {
  const old = openSaves(version());
  await old.updatePlayer({ flags: { best: 5 } });
  for (const project of [keeper(), keeper()])
    expect((await openSaves(project).readPlayer()).flags).toEqual({ record: 51 });
  await expect(old.updatePlayer({ flags: { best: 6 } })).rejects.toThrow('another version');
  expect(await stored()).toMatchObject({
    player: { flags: { record: 51 } },
    'player/0': { flags: { best: 5 } },
  });
});

test('a full disk on the first start after an update neither hides high scores nor stops later ones', async () => {
  await openSaves(version()).updatePlayer({ flags: { best: 5 } });
  const store = openSaves(keeper());
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const { flags } = await store.readPlayer();
  put.mockRestore();
  expect(flags).toEqual({ record: 51 });
  await store.updatePlayer({ flags: { other: 1 } });
  expect((await store.readPlayer()).flags).toEqual({ record: 51, other: 1 });
});
