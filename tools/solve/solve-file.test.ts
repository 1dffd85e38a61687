import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';

const node = (title, ...lines) => [`title: ${title}`, '---', ...lines.flat(Infinity), '===', ''].join('\n');
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const hub = (declared, ...options) =>
  node(
    'Start',
    declared.map((each) => `<<declare $${each}>>`),
    '<<jump Hub>>',
  ) + node('Hub', 'Well?', options, '<<jump Hub>>');
const option = (text, ...body) => [`-> ${text}`, ...body.map((line) => `    ${line}`)];

async function run(text, ...args) {
  const { root } = tempProject({ 'my story.yarn': text });
  return { root, ...(await gameflagIn(root, 'solve', 'my story.yarn', ...args)) };
}

async function solve(text, ...args) {
  const { code, out, root } = await run(text, '--json', ...args);
  return { code, root, ...JSON.parse(out) };
}

const FERRY = hub(
  ['gold = 5'],
  option('Buy a pie <<if $gold >= 3>>', '<<set $gold -= 3>>'),
  option('Take the ferry <<if $gold >= 4>>', '<<stop>>'),
  option('Buy the ferry <<if $gold > 5>>', 'It is yours.'),
);

test('a spent fare is a dead end, with its step, its answers and what is never seen', async () => {
  expect(await solve(FERRY)).toMatchObject({
    code: 1,
    verdict: 'stuck',
    deadEnds: [{ choices: [1], lostAfter: { file: 'my story.yarn', line: 9, text: 'answer "Buy a pie"' } }],
    endings: [{ walkthrough: { choices: [2] } }],
    unreached: [
      { file: 'my story.yarn', line: 13, kind: 'option' },
      { line: 14, kind: 'line' },
    ],
  });
  expect((await run(FERRY)).out).toContain("To see it: gameflag read 'my story.yarn' --choose 1");
});

test('a BOM and CRLF change nothing', async () => {
  const { root: _, ...plain } = await solve(FERRY);
  expect(await solve(`\uFEFF${FERRY.replaceAll('\n', '\r\n')}`)).toMatchObject(plain);
});

test('bad luck that can be tried again is no dead end, and a pit is, with a seed that falls into it', async () => {
  expect(
    (await solve(hub([], option('Roll', '<<if dice(1000000) > 999999>>', '<<stop>>', '<<endif>>')))).code,
  ).toBe(0);
  const pit =
    node('Start', '<<if dice(6) == 4>>', '<<jump Pit>>', '<<endif>>') +
    node('Pit', '-> Shout', '<<jump Pit>>');
  const { deadEnds, root } = await solve(pit);
  expect((await gameflagIn(root, 'read', 'my story.yarn', '--seed', String(deadEnds[0].seed))).out).toContain(
    'Shout',
  );
});

const chests = (count) =>
  times(count, (i) => option(`Chest ${i} <<once>>`, `<<set $key${i} to true>>`, '<<set $gold += 10>>'));
const allKeys = times(40, (i) => `$key${i}`).join(' and ');

test('forty chests are proved, and the one way to lose among them is found', { tags: 'slow' }, async () => {
  const gate = option(`Open the gate <<if ${allKeys} and $gold >= 370>>`, '<<stop>>');
  const once = option('Buy a hat <<once if $gold >= 30>>', '<<set $gold -= 30>>');
  const sound = await solve(hub(['gold = 0'], chests(40), gate, once));
  expect(sound).toMatchObject({ verdict: 'proved', unreached: [] });
  expect(sound.endings[0].walkthrough.choices).toHaveLength(41);
  const late = option('Buy a horse <<if $gold >= 300>>', '<<set $gold -= 300>>');
  const { deadEnds } = await solve(hub(['gold = 0'], chests(40), gate, once, late));
  expect(deadEnds[0].lostAfter.text).toBe('answer "Buy a horse"');
  expect(deadEnds[0].choices).toHaveLength(31);
});

test.each([
  [
    'a counter with no limit',
    'proved',
    [
      option('Up', '<<set $n += 1>>'),
      option('Down', '<<set $n -= 1>>'),
      option('Out <<if $n == 5000>>', '<<stop>>'),
    ],
  ],
  [
    'a counter that overshoots',
    'stuck',
    [option('Up', '<<set $n += 1>>'), option('Out <<if $n == 30000>>', '<<stop>>')],
  ],
  [
    'fractions',
    'stuck',
    [option('Up <<if $n < 2>>', '<<set $n += 0.75>>'), option('Out <<if $n == 1.5>>', '<<stop>>')],
  ],
  [
    'a remainder that decides nothing',
    'proved',
    [
      option('Sleep', '<<set $n += 1>>', 'Sunday. <<if $n % 7 == 0>>'),
      option('Out <<if $n > 9>>', '<<stop>>'),
    ],
  ],
  [
    'a detour into itself',
    'proved',
    [option('Deeper <<if $n < 3>>', '<<set $n += 1>>', '<<detour Hub>>'), option('Out', '<<stop>>')],
  ],
  [
    'a computed jump',
    'proved',
    [option('Again', '<<set $to to "Hub">>', '<<jump {$to}>>'), option('Out', '<<stop>>')],
  ],
  [
    'a die with computed sides',
    'stuck',
    [option('Roll <<once>>', '<<set $n to dice($n + 2)>>'), option('Out <<if $n != 2>>', '<<stop>>')],
  ],
  ['a command', 'proved', [option('Out', '<<fade {$n}>>', '<<stop>>')]],
])('%s is %s', async (_, verdict, options) => {
  expect(await solve(hub(['n = 0', 'to = "Start"'], options))).toMatchObject({ verdict, unreached: [] });
});

test('what is undeclared, or past a limit, is unknown, with the reason', async () => {
  const asks = await solve(hub([], option('Out <<if has_item("key")>>', '<<stop>>')));
  expect(asks).toMatchObject({
    code: 2,
    verdict: 'unknown',
    doubt: { line: 7, reason: expect.stringContaining('has_item') },
  });
  const luck = await solve(hub([], option('Out <<if round(random() * 4) == 2>>', '<<stop>>')));
  expect(luck.doubt.reason).toBe('it depends on a roll, which the solver does not follow');
  const primes = hub(
    ['n = 0'],
    option('Up', '<<set $n += 1>>'),
    option('Out <<if $n % 7 == 3>>', '<<stop>>'),
  );
  const { code, out } = await run(primes, '--megabytes', '30');
  expect([code, out]).toEqual([
    2,
    expect.stringMatching(/Unknown: it ran out of memory \(--megabytes 30\) while .* at \d+/),
  ]);
});

test('a script with a fault is unknown, never stuck', async () => {
  const { code, err } = await run(node('Start', '<<jump Nowhere>>'));
  expect([code, err]).toEqual([2, expect.stringContaining('my story.yarn:3:')]);
  expect((await run(FERRY, '--node', 'Hob')).err).toContain('did you mean "Hub"');
});
