import { expect, test } from 'vitest';
import { EVERYTHING, start } from '../../../tests/yarn-scripts.ts';
import { parse } from '../syntax/parse.ts';
import { check } from './check.ts';
import type { Surroundings } from './program.ts';

const checked = (text: string, surroundings?: Surroundings) => check([parse('a.yarn', text)], surroundings);
const faultsIn = (body: string, surroundings?: Surroundings) =>
  checked(start(body), surroundings).faults.map(
    (f) => `${f.line}:${f.column}: ${f.isWarning ? 'warning: ' : ''}${f.message}`,
  );
const FOOD = '<<enum Food>> <<case Pie = "pie">> <<case Tea = "tea">> <<endenum>>\n';

test('a sound script yields its variables, groups and ids', () => {
  const { faults, variables, titles, lines } = checked(EVERYTHING);
  expect(faults).toEqual([]);
  expect(Object.fromEntries(variables)).toMatchObject({
    gold: { type: 'number', initial: 5, smart: undefined },
    mood: { type: { name: 'Mood' }, initial: 0 },
    rich: { type: 'bool', smart: { operator: '&&' } },
  });
  expect(titles.get('Inn')).toMatchObject({
    isGroup: true,
    nodes: [{ complexity: 1 }, { subtitle: 'Late' }],
  });
  expect([...lines.keys()]).toEqual(['purse', 'home']);
});

test('a type is inferred from a later use, in another file', () => {
  const { faults, variables, functions } = check([
    parse('a.yarn', start('{$a}\n<<set $a = $b + luck($c)>>')),
    parse('b.yarn', 'title: B\nwhen: $c\n---\n<<set $b = 1>>\n==='),
  ]);
  expect(faults).toEqual([]);
  expect(variables.get('a')).toMatchObject({ type: 'number', origin: 'inferred', initial: 0 });
  expect(functions.get('luck')).toMatchObject({ parameters: ['bool'], returns: 'number' });
});

test.each([
  ['<<jump Strat>>', /^3:8: no node "Strat"; did you mean "Start"/],
  ['{visited("Strat")}', /^3:10: warning: no node "Strat"; did you mean "Start"/],
  ['<<jump {1}>>', /^3:9: expected a string, but this is a number/],
  ['<<set $a = "x">>\n<<declare $a = 1>>', /^3:12: expected a number, but this is a string/],
  ['<<declare $a = 1>>\n<<declare $a = 1>>', /^4:11: \$a is already declared, at a.yarn:3/],
  ['<<declare $a = 1 as numbr>>', /did you mean "number"/],
  ['<<declare $gold = 1>>\n{$glod}', /^4:2: .*did you mean "\$gold"/],
  ['{true + false}', /\+ adds numbers or joins strings/],
  ['{dice()}', /dice takes 1 value, but here it has 0/],
  ['<<declare $a = 1 + 1>>\n<<set $a = 3>>', /^4:7: \$a cannot be set/],
  ['<<declare $a = not $b>>\n<<declare $b = $a>>', /^3:11: .*\$a is worked out from itself/],
  [`${FOOD}{Food.Pei}`, /Food has no case "Pei"; did you mean "Pie"/],
  [`${FOOD}{Food.Pie == "pie"}`, /expected a case of Food, but this is a string/],
  ['<<enum A>> <<case X>> <<case X>> <<endenum>>', /already has a case "X"/],
  ['<<enum A>> <<case X>> <<endenum>> <<enum B>> <<case X>> <<endenum>>\n{.X}', /could be A.X or B.X/],
  ['A #line:a\nB #line:a', /^4:3: the line at a.yarn:3 already has the id/],
  ['A #line:abc\nB #shadow:abc', /same text as its source/],
  ['Hi\ntitle: Next\n---', /^5:1: warning: .*"===" missing/],
])('%j has one fault, %s', (body, fault) => {
  expect(faultsIn(body)).toEqual([expect.stringMatching(fault)]);
});

test('smart variables that double at each step are refused', () => {
  const chain = Array.from({ length: 40 }, (_, n) => `<<declare $v${n + 1} = $v${n} + $v${n}>>`);
  expect(faultsIn(['<<declare $v0 = 1>>', ...chain].join('\n'))).toEqual([
    expect.stringContaining('2000 terms'),
  ]);
});

test("the game's flags, functions and events are known to a script", () => {
  const game: Surroundings = {
    variables: { gold: 'number' },
    functions: { eat: { parameters: ['string'], returns: 'bool' } },
    nodes: ['Shop'],
    refusesUnknownFunctions: true,
  };
  expect(faultsIn(`${FOOD}{$gold} {eat(.Pie)}\n<<jump Shop>>`, game)).toEqual([]);
  expect(faultsIn('{eta("pie")}\n{eat($gold)}\n<<call constructor()>>', game)).toEqual([
    expect.stringContaining('no function "eta"; did you mean "eat"?'),
    expect.stringContaining('expected a string'),
    expect.stringContaining('no function "constructor"'),
  ]);
});

test('only the first hundred faults are reported', () => {
  expect(faultsIn('<<jump Nowhere>>\n'.repeat(500))).toHaveLength(100);
});
