import { expect, test } from 'vitest';
import type { Scalar } from '../../flags/declare.ts';
import { readScript } from './read-script.ts';
import type { Saliency } from './steps.ts';

/** Plays `start`, and lists what it shows. An event is given as its steps, or whole. */
function read(
  written: Record<string, any>,
  flags: Record<string, Scalar> = {},
  answers: number[] = [],
  saliency?: Saliency,
) {
  const events = Object.fromEntries(
    Object.entries(written).map(([name, event]) => [
      name,
      { on: 'run', once: false, do: [], ...(Array.isArray(event) ? { do: event } : event) },
    ]),
  );
  const playing = readScript(events, {
    readFlag: (name) => flags[name],
    writeFlag: (name, value) => void (flags[name] = value),
    random: () => 0.99,
    commands: ['shake'],
    saliency,
  }).play('start');
  const shown: unknown[] = [];
  for (let next = playing.next(); !next.done;) {
    const { value } = next;
    if ('line' in value) shown.push([value.line.text, ...Object.values(value.line.values ?? {})].join(' '));
    else shown.push('options' in value ? value.options.map((each) => each.available) : value.command);
    next = playing.next('options' in value ? answers.shift() : undefined);
  }
  return shown;
}

const times = (count: number, step: object) => Array.from({ length: count }, () => step);
const saying = (say: string, fields = {}) => ({ ...fields, do: [{ say }] });
const counts = {
  say: 'visits',
  values: { start: { visited_count: 'start' }, aside: { visited_count: 'aside' } },
};

test('a detour comes back, and a jump out of one leaves every open event', () => {
  const events = {
    start: { visits: 'a', do: [{ detour: 'aside' }, counts, { detour: { flag: 'next' } }, { say: 'never' }] },
    aside: {
      visits: 'b',
      do: [{ if: { visited: 'aside' }, do: [{ jump: 'end' }], else: [] }, { return: true }, { say: 'never' }],
    },
    end: [counts],
  };
  expect(read(events, { a: 0, b: 0, next: 'aside' })).toEqual(['visits 0 1', 'visits 1 2']);
});

test('an event may detour to itself, up to a limit', () => {
  const start = [{ set: 'n', add: -1 }, { if: 'n', do: [{ detour: 'start' }], else: [] }, { say: 'back' }];
  expect(read({ start }, { n: 101 })).toHaveLength(101);
  expect(() => read({ start }, { n: 102 })).toThrow('events.start.do.1.do.0: detours are over 100 deep');
});

test('"once" marks a block when it plays, and an answer when it is chosen', () => {
  const ask = [
    { once: 'met', if: 'isAwake', do: [{ say: 'first' }], else: [{ say: 'else' }] },
    {
      choose: [
        { text: 'A', once: 'asked', do: [] },
        { text: 'B', do: [{ set: 'isAwake', to: true }] },
      ],
    },
  ];
  const flags = { met: false, asked: false, isAwake: false };
  expect(read({ start: times(3, { detour: 'ask' }), ask }, flags, [1, 0, -1])).toEqual([
    'else',
    [true, true],
    'first',
    [true, true],
    'else',
    [false, true],
  ]);
});

test.each<[Saliency | undefined, string]>([
  ['first', 'aaaaaaa'],
  ['best', 'bbbbbbb'],
  [undefined, 'bacbacb'],
  ['random_best_least_recently_seen', 'bcabcab'],
])('a pick by %s gives %s, with counts of one bit or of any size', (saliency, order) => {
  const pick = [
    saying('a', { seen: 'a' }),
    saying('b', { seen: 'b', priority: 1 }),
    saying('c', { seen: 'c' }),
    saying('d', { if: false, priority: 9 }),
  ];
  for (const zero of [0, false])
    expect(read({ start: times(7, { pick }) }, { a: zero, b: zero, c: zero }, [], saliency).join('')).toBe(
      order,
    );
});

test('a group has content while it has something to pick', () => {
  const report = {
    say: 'any',
    values: { any: { has_any_content: 'group' }, typo: { has_any_content: { text: 'x' } } },
  };
  const events = {
    start: [report, { detour: 'group' }, report],
    group: { group: true, do: [{ pick: [saying('only', { once: 'used' })] }] },
  };
  expect(read(events, { used: false })).toEqual(['any True False', 'only', 'any False False']);
});

test('a formula is worked out each time that it is read', () => {
  const line = { say: 'rich', values: { rich: { formula: 'rich' } } };
  const events = {
    start: [line, { set: 'gold', from: 'price' }, line],
    rich: { value: { '>=': ['gold', 'price'] } },
  };
  expect(read(events, { gold: 1, price: 5 })).toEqual(['rich False', 'rich True']);
});

test('"perform" gives a command its computed fields', () => {
  const start = [{ perform: 'shake', with: { axis: 'x' }, values: { shake: { '*': ['n', 2] } } }];
  expect(JSON.stringify(read({ start }, { n: 4 }))).toBe('[{"shake":8,"axis":"x"}]');
});

const doubling = Object.fromEntries(
  Array.from({ length: 60 }, (_, i) => [
    `f${i}`,
    { value: i < 59 ? { '+': times(2, { formula: `f${i + 1}` }) } : 1 },
  ]),
);

test.each([
  [{ start: [{ jump: { text: 'strat' } }] }, 'events.start.do.0: no event "strat"; did you mean "start"?'],
  [{ start: [{ jump: 'start' }] }, '10000 steps without waiting'],
  [
    { start: { group: true, do: [{ pick: [saying('a', { if: { has_any_content: 'start' } })] }] } },
    'formulas deep',
  ],
  [{ start: [{ evaluate: { formula: 'f0' } }], ...doubling }, 'reads formulas over 100000 times'],
])('a script that cannot go on stops at its step (%#)', (events, message) => {
  expect(() => read(events)).toThrow(message);
});
