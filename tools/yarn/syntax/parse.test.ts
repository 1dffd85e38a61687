import { expect, test } from 'vitest';
import { EVERYTHING, start } from '../../../tests/yarn-scripts.ts';
import { parseExpression } from './expression.ts';
import { parse } from './parse.ts';
import type { Expression, Line, Statement } from './tree.ts';

function bodyOf(body: string): Statement[] {
  const { nodes, faults } = parse('a.yarn', start(body));
  expect(faults).toEqual([]);
  return nodes[0].body;
}

/** A line is its text, and a group a list of `[text, ...body]`. */
function outline(body: Statement[]): unknown[] {
  return body.map((statement) =>
    'items' in statement
      ? statement.items.map((item) => outline([item.line, ...item.body]))
      : statement.kind === 'line'
        ? statement.whole[0]
        : statement.kind,
  );
}

function bracketed(expression: Expression): string {
  if (expression.kind === 'binary')
    return `(${bracketed(expression.left)} ${expression.operator} ${bracketed(expression.right)})`;
  if (expression.kind === 'unary') return `(${expression.operator}${bracketed(expression.operand)})`;
  return expression.kind === 'literal' ? String(expression.value) : expression.name;
}

const faultsIn = (text: string) =>
  parse('a.yarn', text).faults.map((f) => `${f.line}:${f.column}: ${f.message}`);

test.each([
  ['1 + 2 * 3 - 4', '((1 + (2 * 3)) - 4)'],
  ['$a or $b and $c', '((a || b) && c)'],
  ['not $a is $b lte 2', '((!a) == (b <= 2))'],
  ['max(1,2)-1', '(max - 1)'],
  ['2 * -1 - -$x', '((2 * -1) - (-x))'],
  ['$items.rope + $scores.0 + $实验 + $🧶', '(((items.rope + scores.0) + 实验) + 🧶)'],
  [String.raw`"a \"b\" // >>"`, 'a "b" // >>'],
])('%s reads as %s', (source, meaning) => {
  expect(bracketed(parseExpression(source).expression!)).toBe(meaning);
});

test('an expression on its own must fill its text', () => {
  expect(parseExpression('1 2')).toMatchObject({ expression: undefined, faults: [{ column: 3 }] });
});

test.each([
  ['-> A\n\t-> B\n\t\tb\n\ta\n-> C\nc', [[['A', [['B', 'b']], 'a'], ['C']], 'c']],
  ['-> A\n  a\n\n-> B', [[['A', 'a']], [['B']]]],
  ['-> A\n  a\n  \n// why\n-> B', [[['A', 'a'], ['B']]]],
  ['-> A\n  a\n\n  more\n-> B', [[['A', 'a', 'more'], ['B']]]],
  ['-> A\n\u00A0\u00A0a\n-> B', [[['A', 'a'], ['B']]]],
  ['-> A\n=> B', [[['A']], [['B']]]],
  ['  <<if true>>\nx\n    <<endif>> <<stop>>\n  y', ['if', 'stop', 'y']],
  ['<<iffy>>\n<<stop music>>', ['command', 'command']],
])('the blocks of %j', (body, expected) => {
  expect(outline(bodyOf(body))).toEqual(expected);
});

test.each([
  ['Mira: Hi: you', ['Mira'], ['Hi: you']],
  [String.raw`Note\: hi`, undefined, [String.raw`Note\: hi`]],
  ['[b]Note: hi[/b]', undefined, ['[b]Note: hi[/b]']],
  ['Chapter one:', undefined, ['Chapter one:']],
  [
    String.raw`\<\< \{ \# \[ < / [color=#f80]x[/color] // no`,
    undefined,
    [String.raw`<< { # \[ < / [color=#f80]x[/color]`],
  ],
])('the speaker and text of %s', (source, speaker, text) => {
  const line = bodyOf(source)[0] as Line;
  expect([line.speaker, line.text]).toEqual([speaker, text]);
});

test('a line before options is marked as their question', () => {
  const [line] = bodyOf('Well? <<once>> #line:q #calm//note\n-> Yes');
  expect(line).toMatchObject({
    id: 'q',
    condition: { once: true },
    tags: [{}, { name: 'calm' }, { name: 'lastline' }],
  });
});

test('a BOM and CRLF or CR change nothing but offsets', () => {
  const meaning = (text: string) =>
    JSON.stringify({ ...parse('a.yarn', text), text: '' }, (key, value) =>
      ['start', 'end'].includes(key) ? 0 : value,
    );
  expect(faultsIn(EVERYTHING)).toEqual([]);
  for (const ending of ['\r\n', '\r'])
    expect(meaning(`\uFEFF${EVERYTHING.replaceAll('\n', ending)}`)).toBe(meaning(EVERYTHING));
});

test.each([
  [start('<<if $a = 1>>\n<<endif>>'), /^3:9: .*did you mean "=="/],
  [start('<<if true>>\n<<else if false>>\n<<endif>>'), /^4:8: .*did you mean "elseif"/],
  [start('<<set gold to 1>>'), /^3:7: .*did you mean "\$gold"/],
  [start('{True}'), /^3:2: .*did you mean true/],
  [start('<<set $a = “x”>>'), /^3:12: .*straight double quotes/],
  [start('We are #1 fans'), /^3:11: .*write \\# to show/],
  [start('Bye <<jump End>>'), /^3:7: .*its own line/],
  [start('<<once>>\nx'), /^3:1: this <<once>> has no <<endonce>>/],
  [start('<<endif>>'), /^3:1: .*no <<if>> is open/],
  [start('-> A\n   '), /^4:1: .*remove its spaces/],
  ['Title: Start\n---\n===', /^1:1: .*did you mean "title"/],
  ['title: The Inn\n---\n===', /^1:12: .*only letters/],
  ['title: Start\n---\nHi', /^1:1: this node has no "==="/],
])('%j has one fault, %s', (text, fault) => {
  expect(faultsIn(text)).toEqual([expect.stringMatching(fault)]);
});

test.each([
  ['blocks', start('<<if true>>\n'.repeat(5000)), /nested more than 100/],
  ['brackets', start(`{${'('.repeat(9000)}}`), /more than 100 levels/],
  ['a sum', start(`{${'1+'.repeat(9000)}1}`), /more than 100 levels/],
  ['a line', start('a'.repeat(20_001)), /at most 20000 characters/],
  ['a file', '\n'.repeat(9_000_000), /limit of 8 MB/],
])('%s past the limit: one fault that states it', (_, text, fault) => {
  expect(faultsIn(text)).toEqual([expect.stringMatching(fault)]);
});
