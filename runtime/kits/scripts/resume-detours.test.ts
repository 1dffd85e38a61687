import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { MemoryGame } from '../../../tests/memory-game.ts';
import { answer, loadInto, readOn, saveOf, scriptGame, shown } from '../../../tests/script-game.ts';
import { TestGame } from '../../../tools/testing/test-game.ts';

type Step = Record<string, any>;

const entry = (...steps: Step[]) => ({ on: 'entry', do: steps });
const node = (...steps: Step[]) => ({ on: 'run', do: steps });
const say = (text: string) => ({ say: text });

async function after(version: MemoryGame, lines: number): Promise<TestGame> {
  const game = await version.start();
  for (let line = 0; line < lines; line++) await shown(game).then(() => answer(game));
  await shown(game);
  return game;
}

/** Starts from the checkpoint's array with no bookmark, as the time slider and the playtest bot do. */
async function fromArray(version: MemoryGame, { driver }: TestGame): Promise<TestGame> {
  const game = new TestGame(version.project, version.host);
  await game.driver.load({ gameflag: driver.checkpoint });
  return game;
}

describe('a save in a detour, after a jump', () => {
  const events = {
    intro: entry({ pose: 'bowing' }, { jump: 'harbour' }),
    later: entry(say('Night falls.')),
    harbour: node(say('Gulls wheel.'), { detour: 'stall' }, say('You walk on.')),
    stall: node({ set: 'gold', add: 1 }, say('Fresh eels!'), say('Come again.')),
  };
  const rest = ['Come again.', 'You walk on.', 'Night falls.'];

  async function loadedInto(edits: object) {
    const game = await loadInto(
      scriptGame({ ...events, ...edits }),
      saveOf(await after(scriptGame(events), 2)),
    );
    await shown(game);
    return {
      pose: game.texts()[0],
      setback: game.driver.entry!.setback,
      lines: await readOn(game),
      gold: game.flags.gold,
    };
  }

  test('stays on its line when lines and detours are added around it', async () => {
    const harbour = node(say('Rain.'), ...events.harbour.do, { detour: 'extra' });
    const stall = node(say('Ahoy.'), ...events.stall.do);
    expect(await loadedInto({ harbour, stall, extra: node() })).toEqual({
      pose: 'bowing',
      lines: rest,
      gold: 1,
    });
  });

  test('keeps the scene that an earlier event set, when this one gains scenery', async () => {
    const fade = { fade: 'in', frames: 0 };
    expect(await loadedInto({ stall: node(fade, ...events.stall.do) })).toEqual({
      pose: 'bowing',
      lines: rest,
      gold: 1,
    });
  });

  test('goes back to the jump if the detour is gone', async () => {
    expect(await loadedInto({ harbour: node(say('Gulls wheel.')) })).toEqual({
      pose: 'bowing',
      setback: 'line-changed',
      lines: ['Gulls wheel.', 'Night falls.'],
      gold: 0,
    });
  });
});

test('a save outlasts more detours than the array has room for', async () => {
  const deeper = { if: { flag: 'x', below: 60 }, do: [{ detour: 'down' }], else: [say('The bottom.')] };
  const version = scriptGame({
    intro: entry({ detour: 'down' }),
    down: node({ set: 'x', add: 1 }, deeper, { set: 'y', add: 1 }),
  });
  const game = await loadInto(version, saveOf(await after(version, 0)));
  expect([await readOn(game), game.flags.x, game.flags.y]).toEqual([['The bottom.'], 60, 60]);
});

test('the array alone holds the detours of a screen and of the one that called it', async () => {
  const inn = { intro: entry({ detour: 'bar' }, say('You leave.')), bar: node(say('An ale?')) };
  const version = scriptGame(
    { intro: entry({ detour: 'door' }, say('Home.')), door: node({ call: 'inn', label: 'inn' }) },
    { inn },
  );
  const game = await fromArray(version, await after(version, 0));
  expect(await readOn(game)).toEqual(['An ale?', 'You leave.', 'Home.']);
});

test('a line shows the same roll after a load, though the screen has used the generator since', async () => {
  const version = scriptGame(
    { intro: entry({ say: '{roll}', values: { roll: { dice: 1e9 } } }) },
    { isRestless: true },
  );
  const game = await after(version, 0);
  const once = await loadInto(version, saveOf(game));
  expect(await shown(once)).toBe(await shown(game));
  expect(await shown(await loadInto(version, saveOf(once)))).toBe(await shown(game));
});

test('rollback goes back into a detour, and stops where the script bars it', async () => {
  const intro = entry(say('One.'), { rollback: false }, { detour: 'aside' }, say('Three.'));
  const game = await after(scriptGame({ intro, aside: node(say('Two.')) }, { game: { rollback: true } }), 2);
  for (const _ of ['back to Two', 'barred']) {
    await game.rollBack('line');
    expect(await shown(game)).toBe('Two.');
  }
  expect(await readOn(game)).toEqual(['Two.', 'Three.']);
});

const NODES = ['a', 'b', 'c'];
const flags = {
  marks: { type: 'bool', count: 400 },
  visits: { type: 'int', min: 0, max: 255, keys: NODES },
  share: { type: 'number' },
  fuel: { type: 'int', default: 5 },
};
const MARK = 'marks.?';
const roll = fc.constantFrom<any>(
  { dice: 9 },
  { visited_count: 'a' },
  { pay: 1 },
  { formula: 'double' },
  'share',
);
const condition = fc.oneof(
  fc.constantFrom<any>({ chance: 0.5 }, { visited: 'b' }),
  fc.record({ '<': fc.tuple(roll, roll) }),
);
const target = fc.constantFrom<any>(...NODES, { join: [{ text: 'c' }] });
/** Fuel makes every script end. */
const fuelled = (step: Step) => ({ if: 'fuel', do: [{ set: 'fuel', add: -1 }, step] });

function block(depth: number): fc.Arbitrary<Step[]> {
  const simple: fc.Arbitrary<Step>[] = [
    fc.constantFrom(say('Yes.'), say('No.')),
    fc.record({ say: fc.constant('It is {n}.'), values: fc.record({ n: roll }) }),
    fc.record({ set: fc.constant('share'), add: roll.map((each) => ({ '/': [each, 8] })) }),
    fc.record({ detour: target }).map(fuelled),
    fc.oneof(fc.record({ detour: target }), fc.record({ jump: target })).map(fuelled),
    fc.constantFrom<Step>(
      { label: '' },
      { call: 'fight', label: '' },
      { if: { chance: 0.3 }, do: [{ return: true }] },
      { perform: 'tip', values: { tip: { string: { dice: 9 } } } },
    ),
  ];
  if (depth === 0) return fc.array(fc.oneof(...simple), { maxLength: 2 });
  const inner = block(depth - 1);
  const branch = fc.record({ if: condition, once: fc.constant(MARK), do: inner }, { requiredKeys: ['do'] });
  const nested: fc.Arbitrary<Step>[] = [
    fc.record({ once: fc.constant(MARK), do: inner, else: inner }),
    fc.tuple(branch, branch).map((both) => ({ pick: both.map((each) => ({ ...each, seen: MARK })) })),
    fc.tuple(branch, branch, roll).map(([left, right, n]) => ({
      choose: [
        { ...left, text: 'Left {n}', values: { n } },
        { ...right, text: 'Right' },
      ],
    })),
  ];
  return fc.array(fc.oneof(...simple, ...nested), { minLength: 2, maxLength: 4 });
}

const scripts = fc.array(block(1), { minLength: 3, maxLength: 3 }).map((blocks) => {
  const events = {
    first: entry({ detour: 'a' }, { jump: 'b' }),
    second: entry(say('The end.')),
    double: { on: 'run', value: { '*': ['share', 2] } },
    ...Object.fromEntries(
      NODES.map((name, i) => [name, { ...node(...blocks[i]), visits: `visits.${name}` }]),
    ),
  };
  let count = 0;
  const numbered = JSON.stringify(events)
    .replaceAll('"label":""', () => `"label":"l${count++}"`)
    .replaceAll(MARK, () => `marks.${count++}`);
  return JSON.parse(numbered);
});

test(
  'a save on any line resumes there, rolls the same, and ends with the same flags',
  { tags: 'slow' },
  async () => {
    let loads = 0;
    const state = (game: TestGame) => JSON.stringify(game.flags);
    const property = fc.asyncProperty(scripts, async (events) => {
      const version = scriptGame(events, { flags });
      const rebuilt = scriptGame(events, { flags, game: { title: 'Rebuilt' } });
      const straight = await version.start();
      let loaded = await version.start();
      await shown(loaded);
      for (
        let line = await shown(straight), turn = 0;
        line !== '(idle)';
        line = await shown(straight), turn++
      ) {
        const way = loads++ % 3;
        loaded = await (way === 0
          ? fromArray(version, loaded)
          : loadInto(way === 1 ? version : rebuilt, saveOf(loaded)));
        expect(loaded.driver.entry!.setback ?? 'updated').toBe('updated');
        expect([await shown(loaded), state(loaded)]).toEqual([line, state(straight)]);
        for (const game of [straight, loaded]) await answer(game, line.includes('|') ? turn % 2 : 0);
        await shown(loaded);
      }
      expect([await shown(loaded), state(loaded)]).toEqual(['(idle)', state(straight)]);
    });
    const numRuns = Number(process.env.RUNS ?? 10);
    await fc.assert(property, { seed: 14, numRuns });
    expect(loads).toBeGreaterThan(numRuns * 3);
  },
);

test('an int that an update makes a number keeps its value in a save, and then takes fractions', async () => {
  const events = { intro: entry(say('{pearls}'), { set: 'pearls', add: 1.5 }, say('{pearls}')) };
  const old = scriptGame(events, { flags: { pearls: { type: 'int', default: 2 ** 31 - 1 } } });
  const update = scriptGame(events, { flags: { pearls: { type: 'number', min: -0.5, max: 1e15 } } });
  const game = await loadInto(update, saveOf(await after(old, 0)));
  expect(await shown(game)).toBe('2147483647');
  await answer(game);
  await shown(game);
  expect(await readOn(await loadInto(update, saveOf(game)))).toEqual(['2147483648.5']);
});
