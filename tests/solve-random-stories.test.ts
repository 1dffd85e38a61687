// The solver against an exhaustive search, on small random stories.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL_LIMITS } from '../tools/solve/graph/budget.ts';
import { solveFile } from '../tools/solve/solve-file.ts';
import { compileAlone } from '../tools/yarn/play/compile-alone.ts';
import { playAlone } from '../tools/yarn/play/play-alone.ts';
import { searchExhaustively } from './exhaustive-search.ts';

const STORIES = Number(process.env.STORIES ?? 2000);
/** A story with more is not small, and another is made in its place. */
const MOST_MOVES = 1000;

const CONDITIONS = [
  ['$key', 'not $key', '$door', '$key and not $door', '$door or $gold >= 2', '$key != $door', '$rich'],
  [
    '$gold >= 1',
    '$gold == 0',
    '$gold < 2',
    '$luck != 1',
    '$gold + $luck >= 3',
    '$gold > $luck',
    '$gold % 2 == 1',
  ],
  ['$mood == "glum"', 'visited("A")', 'not visited("Aside")', 'has_any_content("Group")'],
  ['dice(2) == 1', 'random() < 0.5', 'dice(3) + $luck > 3', '$key and dice(2) == 2'],
].flat();
const CHANGES = [
  ['key to true', 'key to false', 'door to true', 'door to not $door', 'door to $gold > 1', 'mood to "glum"'],
  [
    'luck to dice(3) - 1',
    'luck to max(0, min($gold, 2))',
    'luck to min($luck + 1, 2)',
    'gold to 0',
    'gold to $luck',
  ],
]
  .flat()
  .map((change) => [`<<set $${change}>>`]);
const TRADES = [
  ['<<if $gold < 3>>', '<<set $gold += 1>>', '<<endif>>'],
  ['<<if $gold >= 1>>', '<<set $gold -= 1>>', '<<endif>>'],
  ['<<if $gold >= 2>>', '<<set $gold -= 2>>', '<<set $key to true>>', '<<endif>>'],
];

const indented = (lines) => lines.map((line) => `    ${line}`);
const condition = fc.constantFrom(...CONDITIONS);
const guard = fc.oneof(
  fc.constant(''),
  condition.map((when) => ` <<if ${when}>>`),
  fc.constantFrom(' <<once>>', '', ' <<once if $key>>'),
);

/** `TEXT` becomes a text that no other line has. */
function blockWith(exits, depth) {
  const inner = depth > 0 && blockWith(exits, depth - 1);
  const items = (mark, most) =>
    fc
      .array(fc.tuple(guard, inner), { minLength: 1, maxLength: most })
      .map((list) => [
        ...list.flatMap(([when, body]) => [`${mark} TEXT${when}`, ...indented(body)]),
        '<<set $luck to $luck>>',
      ]);
  const nested = inner && [
    items('->', 3),
    items('->', 3),
    items('=>', 2),
    fc
      .tuple(condition, inner, inner)
      .map(([when, yes, no]) => [`<<if ${when}>>`, ...yes, '<<else>>', ...no, '<<endif>>']),
    inner.map((body) => ['<<once>>', ...body, '<<endonce>>']),
  ];
  const plain = [
    fc.constant(['TEXT']),
    fc.constantFrom(...CHANGES),
    fc.constantFrom(...TRADES),
    fc.constantFrom(...exits.map((exit) => [exit])),
  ];
  return fc
    .array(fc.oneof(...plain, ...(nested || [])), { maxLength: depth > 1 ? 3 : 2 })
    .map((list) => list.flat());
}

const JUMPS = ['<<jump Start>>', '<<jump A>>', '<<jump B>>'];
const EXITS = [...JUMPS, '<<detour Aside>>', '<<detour Group>>'];
const aside = blockWith([...JUMPS, '<<return>>', '<<stop>>'], 1);
const anything = fc.tuple(blockWith(EXITS, 2), fc.constantFrom(...JUMPS, ''));
/** A question that comes round again, with a way out that is not always open. */
const hub = fc
  .tuple(
    fc.array(fc.tuple(guard, blockWith(EXITS, 1), fc.constantFrom(...CHANGES, ...TRADES)), {
      minLength: 2,
      maxLength: 3,
    }),
    condition,
  )
  .map(([options, exit]) => [
    ...options.flatMap(([when, body, change]) => [`-> TEXT${when}`, ...indented([...change, ...body])]),
    `-> TEXT <<if ${exit}>>`,
    '    <<stop>>',
    '<<jump Start>>',
  ]);
const DECLARATIONS = [
  'key = false',
  'door = false',
  'gold = 1',
  'luck = 0',
  'mood = "calm"',
  'rich = $gold >= 2 and $key',
];

const story = fc
  .tuple(
    fc.tuple(hub, anything, anything),
    aside,
    aside,
    condition.filter((when) => !when.includes('Group')),
  )
  .map(([bodies, first, second, when]) => {
    const node = (header, lines) => [`title: ${header}`, '---', 'TEXT', ...lines, '==='];
    let count = 0;
    return [
      ...['Start', 'A', 'B'].flatMap((title, i) => node(title, bodies[i].flat())),
      ...node('Aside', [...DECLARATIONS.map((each) => `<<declare $${each}>>`), ...first]),
      ...node(`Group\nwhen: ${when}`, second),
      ...node('Group\nwhen: once', []),
    ]
      .join('\n')
      .replaceAll('TEXT', () => `Line${count++}`);
  });

/** Takes the answers, and then goes on by turns through the options. Says whether the story ended. */
function endsAfter(script, { choices, seed }) {
  const playing = playAlone(script, 'Start', { seed });
  const left = [...choices];
  for (let next = playing.next(), turn = 0; !next.done; turn++) {
    if (turn > 100 + 50 * choices.length) return left.length > 0;
    const open = (next.value.options ?? []).flatMap(({ available }, i) => (available ? i + 1 : []));
    next = playing.next(open.length > 0 ? (left.shift() ?? open[turn % open.length]) - 1 : undefined);
  }
  return true;
}

test(
  'every search agrees with an exhaustive one, and each dead end replays',
  { tags: ['slow'], timeout: 600_000 },
  () => {
    const tally = { proved: 0, stuck: 0, byChoice: 0, seeded: 0, unseeded: 0 };
    const property = fc.property(story, (text) => {
      const script = compileAlone('story.yarn', text);
      const oracle = searchExhaustively(script, MOST_MOVES);
      fc.pre(oracle !== undefined);
      const unseen = text.split('\n').flatMap((line, i) => {
        const shown = /Line\d+/.exec(line)?.[0];
        return shown && !oracle.seen.has(shown) ? i + 1 : [];
      });
      for (const only of ['plain', 'sets']) {
        const { verdict, deadEnds, unreached, doubt } = solveFile(script, 'Start', { ...USUAL_LIMITS, only });
        expect({ only, verdict, doubt, lines: unreached.map(({ line }) => line) }).toEqual({
          only,
          verdict: oracle.isStuck ? 'stuck' : 'proved',
          lines: unseen,
        });
        tally[verdict]++;
        for (const deadEnd of deadEnds) {
          // A roll can leave a question with only bad answers. The oracle has no state between the roll and the answer.
          const nextAnswers = deadEnd.lostAfter?.text.startsWith('chance') ? [[], [1], [2], [3], [4]] : [[]];
          expect(nextAnswers.some((next) => oracle.canLoseBy([...deadEnd.choices, ...next]))).toBe(true);
          const needsLuck = deadEnd.steps.length > deadEnd.choices.length;
          if (deadEnd.choices.length > 0) tally.byChoice++;
          if (needsLuck) tally[deadEnd.seed === undefined ? 'unseeded' : 'seeded']++;
          if (!needsLuck || deadEnd.seed !== undefined) expect(endsAfter(script, deadEnd)).toBe(false);
        }
      }
    });
    fc.assert(property, { seed: 17, numRuns: STORIES, endOnFailure: true });
    expect(Math.min(tally.proved, tally.stuck)).toBeGreaterThan(STORIES / 4);
    expect(tally.byChoice).toBeGreaterThan(STORIES / 20);
    expect(tally.unseeded).toBeLessThan(tally.seeded / 5);
  },
);
