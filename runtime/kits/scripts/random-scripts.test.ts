import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { MemoryGame } from '../../../tests/memory-game.ts';
import { answer, loadInto, saveOf, scriptGame, shown } from '../../../tests/script-game.ts';
import type { TestGame } from '../../../tools/testing/test-game.ts';

type Step = Record<string, any>;

/** Few texts, so that an event often has the same one twice. */
const text = fc.constantFrom(
  'Yes.',
  'No.',
  'The tide is turning.',
  'The tide has turned.',
  'You have {gold}.',
);

function block(depth: number, runs: string[]): fc.Arbitrary<Step[]> {
  const simple: fc.Arbitrary<Step>[] = [
    fc.record({ say: text }),
    fc.record({ say: text }),
    fc.record({ set: fc.constant('gold'), add: fc.integer({ min: 1, max: 3 }) }),
    fc.constantFrom<Step>({ tip: 'Here.' }, { dig: 2 }, { wait: 2 }, { pose: 'bowing' }, { pose: 'sitting' }),
    fc.constantFrom<Step>(
      { call: 'fight', label: '' },
      { label: '' },
      ...runs.map((run) => ({ run, label: '' })),
    ),
  ];
  if (depth === 0) return fc.array(fc.oneof(...simple), { maxLength: 3 });
  const inner = block(depth - 1, runs);
  const nested: fc.Arbitrary<Step>[] = [
    fc.tuple(inner, inner).map(([a, b]) => ({
      choose: [
        { text: 'Left', do: a },
        { text: 'Right', do: b },
      ],
    })),
    fc.record({ if: fc.record({ flag: fc.constant('gold'), below: fc.nat(6) }), do: inner, else: inner }),
  ];
  return fc.array(fc.oneof(...simple, ...nested), { minLength: 2, maxLength: 5 });
}

/** Two entry events, of which the second loops twice, and two that they may run. Each label gets a name. */
const scripts = fc
  .tuple(block(2, ['outer', 'inner']), block(1, ['inner']), block(1, ['inner']), block(0, []))
  .map(([first, loop, outer, inner]) => {
    const again = { if: { flag: 'y', below: 1500 }, do: [{ goto: 'top' }] };
    const events = {
      first: { on: 'entry', do: first },
      second: { on: 'entry', do: [{ label: 'top' }, ...loop, { set: 'y', add: 1000 }, again] },
      outer: { on: 'run', do: outer },
      inner: { on: 'run', do: inner },
    };
    let labels = 0;
    return JSON.parse(JSON.stringify(events).replaceAll('"label":""', () => `"label":"l${labels++}"`));
  });

function blocksIn(value: any): Step[][] {
  if (typeof value !== 'object') return [];
  return [...[value.do, value.else].filter(Boolean), ...Object.values(value).flatMap(blocksIn)];
}

/** The answer depends only on the flags, so it is the same when a question is asked again. */
const decide = (game: TestGame) =>
  answer(game, game.texts().includes('Right') ? Number(game.flags.gold) % 2 : 0);
const rewards = ({ flags: { gold, x, y } }: TestGame) => ({ gold, x, y });

async function finish(game: TestGame, onLine?: (line: string) => Promise<void>) {
  for (let line = await shown(game); line !== '(idle)'; line = await shown(game)) {
    await onLine?.(line);
    await decide(game);
  }
  return rewards(game);
}

async function savesOf(version: MemoryGame): Promise<string[]> {
  const game = await version.start();
  const files: string[] = [];
  await finish(game, async () => void files.push(saveOf(game)));
  return files;
}

const numRuns = Number(process.env.RUNS ?? 15);

test('a save on any line resumes there, and ends with the same flags', { tags: 'slow' }, async () => {
  let loads = 0;
  const property = fc.asyncProperty(scripts, async (events) => {
    const version = scriptGame(events);
    // Another build has to recognise each line, where the same build can trust its number.
    const rebuilt = scriptGame(events, { game: { title: 'Rebuilt' } });
    const straight = await version.start();
    let loaded = await version.start();
    await shown(loaded);
    const ending = await finish(straight, async (line) => {
      loaded = await loadInto(loads++ % 3 ? rebuilt : version, saveOf(loaded));
      expect(loaded.driver.entry!.setback ?? 'updated').toBe('updated');
      expect([await shown(loaded), loaded.texts(), rewards(loaded)]).toEqual([
        line,
        straight.texts(),
        rewards(straight),
      ]);
      await decide(loaded);
      await shown(loaded);
    });
    expect(await finish(loaded)).toEqual(ending);
  });
  await fc.assert(property, { seed: 12, numRuns });
  expect(loads).toBeGreaterThan(numRuns * 3);
});

test('an edit never loses or doubles a reward that it moves', { tags: 'slow' }, async () => {
  const setbacks = new Set<unknown>();
  const property = fc.asyncProperty(scripts, fc.nat(), fc.nat(), fc.nat(), async (events, from, to, cut) => {
    // The prize is on the first event's own level, so every way through the script passes it once.
    const withPrize = (at: number) => {
      const copy = structuredClone(events);
      copy.first.do.splice(at % (copy.first.do.length + 1), 0, { set: 'x', add: 1e6 });
      return copy;
    };
    const edited = withPrize(to);
    const blocks = blocksIn(edited);
    const steps = blocks[cut % blocks.length];
    const line = steps.findIndex((step) => step.say);
    steps.splice(Math.max(line, 0), Number(line >= 0), { say: 'Brand new words' });
    const update = scriptGame(edited);
    const ending = await finish(await update.start());
    for (const file of await savesOf(scriptGame(withPrize(from)))) {
      const game = await loadInto(update, file);
      setbacks.add(game.driver.entry!.setback);
      expect(await finish(game)).toEqual(ending);
    }
  });
  await fc.assert(property, { seed: 13, numRuns });
  expect([...setbacks]).toEqual(expect.arrayContaining([undefined, 'line-changed']));
});
