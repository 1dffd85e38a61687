import { type Fault, type FaultMaker, faultsIn } from '../../../runtime/faults/fault.ts';
import { closest } from '../../../runtime/faults/suggest.ts';
import {
  attempt,
  type Cursor,
  expected,
  match,
  need,
  needDottedName,
  needName,
  offsetOf,
  refuse,
  sees,
  skipSpaces,
  spanFrom,
  take,
  takeName,
  takeWord,
} from './cursor.ts';
import { MAX_EXPRESSION_DEPTH, MAX_LINE_CHARACTERS } from './limits.ts';
import type { Expression, ExpressionOf, Name, Operator, Span } from './tree.ts';

/** From the loosest to the tightest. In Yarn, `and` binds no tighter than `or`. */
const LEVELS: Operator[][] = [
  ['&&', '||', '^'],
  ['==', '!='],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
];
const WORDS = new Map<string, Operator>([
  ['and', '&&'],
  ['or', '||'],
  ['xor', '^'],
  ['is', '=='],
  ['eq', '=='],
  ['neq', '!='],
  ['lt', '<'],
  ['lte', '<='],
  ['gt', '>'],
  ['gte', '>='],
]);
/** `>>` ends a command, and `//` starts a comment. */
const SYMBOL = /&&|\|\||[=!<>]=|>(?!>)|\/(?!\/)|[-+*%^<]/y;
const NUMBER = /\d+(?:\.\d+)?/y;
const STRING = /"(?:[^"\\]|\\["\\])*/y;
const TOO_DEEP = `this expression has more than ${MAX_EXPRESSION_DEPTH} levels; work out part of it in a variable first`;

export function operandsOf(expression: Expression): Expression[] {
  if (expression.kind === 'binary') return [expression.left, expression.right];
  if (expression.kind === 'unary') return [expression.operand];
  return expression.kind === 'call' ? expression.args : [];
}

export function readVariable(cursor: Cursor): ExpressionOf<'variable'> {
  const start = skipSpaces(cursor);
  if (!take(cursor, '$')) {
    const bare = takeName(cursor) ?? expected(cursor, 'a variable, such as $gold');
    refuse(bare, `a variable starts with $; did you mean "$${bare.name}"?`);
  }
  return { kind: 'variable', ...needDottedName(cursor, "a variable's name"), start };
}

function readString(cursor: Cursor, start: number, opened: string): Expression {
  if (cursor.line[cursor.at] === '\\')
    refuse(
      { start: offsetOf(cursor), end: offsetOf(cursor) + 2 },
      'in a string, only \\" and \\\\ are escapes',
    );
  if (!take(cursor, '"')) refuse(spanFrom(start, cursor), 'this string has no closing "');
  return { kind: 'literal', value: opened.slice(1).replaceAll(/\\(.)/g, '$1'), ...spanFrom(start, cursor) };
}

function readMember(cursor: Cursor, start: number, enumName?: string): Expression {
  const { name, end } = needName(cursor, "the name of an enum's case");
  return { kind: 'member', enumName, name, start, end };
}

/** What starts with a word: true or false, a call, or an enum's case. */
function readNamed(cursor: Cursor, word: Name, depth: number): Expression {
  const { name, start, end } = word;
  if (name === 'true' || name === 'false') return { kind: 'literal', value: name === 'true', start, end };
  if (take(cursor, '.')) return readMember(cursor, start, name);
  if (name === 'null') refuse(word, 'Yarn has no null; use 0, "" or false');
  if (!take(cursor, '(')) {
    const guess = closest(name, ['true', 'false']) ?? `$${name} or "${name}"`;
    refuse(word, `${name} is not a value; did you mean ${guess}?`);
  }
  const args: Expression[] = [];
  if (!sees(cursor, ')')) {
    do args.push(readLevel(cursor, 0, depth + 1));
    while (take(cursor, ','));
  }
  need(cursor, ')');
  return { kind: 'call', name, args, ...spanFrom(start, cursor) };
}

function readOperand(cursor: Cursor, depth: number): Expression {
  const start = skipSpaces(cursor);
  if (depth > MAX_EXPRESSION_DEPTH) refuse({ start, end: start + 1 }, TOO_DEEP);
  if (sees(cursor, '$')) return readVariable(cursor);
  const digits = match(cursor, NUMBER);
  if (digits) {
    if (!Number.isFinite(Number(digits))) refuse(spanFrom(start, cursor), 'this number is too large');
    return { kind: 'literal', value: Number(digits), ...spanFrom(start, cursor) };
  }
  const opened = match(cursor, STRING);
  if (opened) return readString(cursor, start, opened);
  if (take(cursor, '(')) {
    const inner = readLevel(cursor, 0, depth + 1);
    need(cursor, ')');
    return { ...inner, ...spanFrom(start, cursor) };
  }
  const isMinus = take(cursor, '-');
  if (isMinus || take(cursor, '!') || takeWord(cursor, 'not')) {
    const operand = readOperand(cursor, depth + 1);
    if (isMinus && operand.kind === 'literal' && typeof operand.value === 'number')
      return { ...operand, value: 0 - operand.value, start };
    return { kind: 'unary', operator: isMinus ? '-' : '!', operand, start, end: operand.end };
  }
  if (take(cursor, '.')) return readMember(cursor, start);
  const word = takeName(cursor);
  if (word) return readNamed(cursor, word, depth);
  const isQuote = /['‘’“”„「]/.test(cursor.line.charAt(cursor.at));
  return expected(cursor, 'a value', isQuote ? 'a string goes in straight double quotes' : '');
}

/** Reads operands joined by operators of `lowest` or a tighter level. */
function readLevel(cursor: Cursor, lowest: number, depth: number): Expression {
  let left = readOperand(cursor, depth);
  for (;;) {
    const { at } = cursor;
    skipSpaces(cursor);
    const operator = (match(cursor, SYMBOL) ?? WORDS.get(takeName(cursor)?.name ?? '')) as Operator;
    const level = LEVELS.findIndex((operators) => operators.includes(operator));
    if (level < lowest) {
      cursor.at = at;
      return left;
    }
    const right = readLevel(cursor, level + 1, depth + 1);
    left = { kind: 'binary', operator, left, right, start: left.start, end: right.end };
  }
}

function isDeeperThan(levels: number, expression: Expression): boolean {
  return levels < 0 || operandsOf(expression).some((operand) => isDeeperThan(levels - 1, operand));
}

export function readExpression(cursor: Cursor): Expression {
  const expression = readLevel(cursor, 0, 0);
  // A long sum is read by a loop, yet whatever walks it goes down one level for each term.
  if (isDeeperThan(MAX_EXPRESSION_DEPTH, expression)) refuse(expression, TOO_DEEP);
  return expression;
}

/** An expression that is tested, where a lone `=` is a common slip. */
export function readTest(cursor: Cursor): Expression {
  const test = readExpression(cursor);
  if (sees(cursor, '=')) expected(cursor, 'a comparison', 'did you mean "=="?');
  return test;
}

/** Reads `text` as one expression, such as `$gold >= 10 and not $met`. It has either that or one fault. */
export function parseExpression(
  text: string,
  faultAt: FaultMaker = faultsIn('expression', text),
): { expression?: Expression; faults: Fault[] } {
  const faults: Fault[] = [];
  const cursor = { line: text, base: 0, at: 0 };
  function read(): Expression {
    if (text.length > MAX_LINE_CHARACTERS)
      refuse({ start: 0, end: 1 }, `an expression may have at most ${MAX_LINE_CHARACTERS} characters`);
    const whole = readTest(cursor);
    return skipSpaces(cursor) === text.length ? whole : expected(cursor, 'an operator');
  }
  const report = ({ start, end }: Span, message: string): unknown =>
    faults.push(faultAt(start, end - start, message));
  return { expression: attempt(read, report), faults };
}
