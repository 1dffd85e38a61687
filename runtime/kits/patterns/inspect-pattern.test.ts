import { expect, test } from 'vitest';
import * as z from 'zod';
import { memoryGame } from '../../../tests/memory-game.ts';
import { createResources } from '../../assets/resources.ts';
import type { FaultError } from '../../faults/fault.ts';
import { loadScreen } from '../../runner/load-screen.ts';
import { defineScreen } from '../../screen/define-screen.ts';
import { defineKinds } from '../objects/kinds.ts';

const kit = defineKinds({ pools: ['things'], steps: { until: z.strictObject({ until: z.string() }) } });
const raid = defineScreen({
  stage: z.strictObject({ timeline: kit.pattern, patterns: z.record(z.string(), kit.pattern) }),
  tables: { patterns: kit.pattern },
  main() {},
});

/** What `check` says of a stage whose timeline is on line 1, followed by one named pattern on each line. */
async function complaints(timeline: object[], patterns: object = {}, shared: object = {}): Promise<string[]> {
  const lines = Object.entries(patterns).map(([name, steps]) => `"${name}": ${JSON.stringify(steps)},\n`);
  const { project, host } = memoryGame({
    screens: { raid },
    files: {
      'stages/raid/one.json': `{ "timeline": ${JSON.stringify(timeline)}, "patterns": {\n${lines.join('')}} }`,
      'stages/_data/patterns.json': JSON.stringify(shared),
    },
  });
  return loadScreen(project, host, createResources(host), { screen: 'raid', stage: 'one' }, true).then(
    () => [],
    ({ faults }: FaultError) =>
      faults.map(
        ({ file, line, isWarning, message }) =>
          `${file.split('/').at(-1)}:${line} ${isWarning ? 'warning' : 'fault'}: ${message}`,
      ),
  );
}

const nest = (depth: number, inside: object[] = [{ wait: 1 }]): object[] =>
  depth === 0 ? inside : [{ repeat: 2, do: nest(depth - 1, inside) }];
const fan = (last: object[]) =>
  Object.fromEntries(
    Array.from({ length: 41 }, (_, i) => [
      `p${i}`,
      i < 40 ? [{ run: `p${i + 1}` }, { run: `p${i + 1}` }] : last,
    ]),
  );
const containing = (text: string) => expect.stringContaining(text);

test('a pattern that runs itself is reported at the step that closes the loop', async () => {
  expect(await complaints([], { a: [{ run: 'b' }], b: nest(1, [{ run: 'a' }]) })).toEqual([
    containing('one.json:3 warning: pattern "a" runs itself without end (a → b → a)'),
  ]);
  expect(await complaints([], {}, { a: [{ run: 'a' }] })).toEqual([
    containing('patterns.json:1 warning: pattern "a" runs itself'),
  ]);
});

test('nine nested repeats are found, through named patterns too', async () => {
  expect(await complaints(nest(8), { a: nest(4, [{ run: 'b' }]), b: nest(4) })).toEqual([]);
  expect(await complaints([{ run: 'a' }], { a: nest(9) })).toEqual([
    'one.json:2 warning: this pattern nests "repeat" over 8 deep',
  ]);
  expect(await complaints([], { b: nest(4), a: nest(5, [{ run: 'b' }]) })).toEqual([
    containing('one.json:3 warning: with "b" inside it'),
  ]);
});

test('a fan of runs is named once, where it first grows too long', async () => {
  expect(await complaints([{ run: 'p0' }], fan([{ wait: 1 }]))).toEqual([
    containing('one.json:26 warning: this pattern comes to over 100000 steps'),
  ]);
});

test('a timeline, a fan of empty patterns and a missing wait are reported too', async () => {
  expect(await complaints(nest(9))).toEqual([containing('one.json:1 warning: this pattern nests')]);
  expect(await complaints([], fan([]))).toEqual([
    containing('one.json:26 warning: this pattern comes to over'),
  ]);
  expect(await complaints([], { a: [{ repeat: 'forever', do: [{ turn: 1 }] }] })).toEqual([
    'one.json:2 warning: this takes over 20000 steps in one frame: it needs a "wait"',
  ]);
});

test.each([{ wait: 1 }, { turn: 1, frames: 1 }, { until: 'calm' }, { vanish: true }, { run: 'rest' }])(
  'an endless repeat of %j is fine',
  async (step) => {
    expect(await complaints([{ repeat: 'forever', do: [step] }], { rest: [{ wait: 9 }] })).toEqual([]);
  },
);

test('a malformed named pattern gets only the fault of its schema', async () => {
  expect(await complaints([{ run: 'a' }, { run: 'b' }], { a: 5, b: [null] })).toEqual([
    containing('one.json:2 fault: expected a list'),
    containing('one.json:3 fault: expected an object'),
  ]);
});
