// What stands between `<<` and `>>`.

import {
  type Cursor,
  expected,
  match,
  need,
  needDottedName,
  needName,
  refuse,
  sees,
  skipSpaces,
  spanFrom,
  take,
  takeWord,
} from './cursor.ts';
import { readExpression, readTest, readVariable } from './expression.ts';
import { append, takeBraces, takeHashtag, takeIfTest, trimmed } from './line.ts';
import type { Arithmetic, EnumCase, Expression, Name, Parts, Span, StatementOf } from './tree.ts';

/** A command that opens, divides or closes a block. */
type Marker =
  | { kind: 'if'; test: Expression }
  | { kind: 'elseif'; test: Expression }
  | { kind: 'once'; test?: Expression }
  | { kind: 'enum'; name: Name }
  | { kind: 'case'; declared: EnumCase }
  | { kind: 'else' | 'endif' | 'endonce' | 'endenum' };

type Simple = StatementOf<'set' | 'declare' | 'call' | 'jump' | 'detour' | 'return' | 'stop' | 'command'>;
type Unplaced<Placed> = Placed extends Span ? Omit<Placed, keyof Span> : never;
type Reader = (cursor: Cursor) => Marker | Unplaced<Simple>;

export type Command = (Marker & Span) | Simple;

const KEYWORD = /[a-z]+(?=[\s>]|$)/y;
const COMMAND_TEXT = /(?:[^>{]|>(?!>))+/y;

function takeAssignment(cursor: Cursor): boolean {
  return take(cursor, '=') || takeWord(cursor, 'to');
}

function readTarget(cursor: Cursor): Expression {
  skipSpaces(cursor);
  const computed = takeBraces(cursor);
  if (computed) return computed;
  if (sees(cursor, '$')) expected(cursor, "a node's title", 'a variable goes in braces, as in {$next}');
  const { name, start, end } = needDottedName(cursor, "a node's title");
  return { kind: 'literal', value: name, start, end };
}

const KEYWORDS: Record<string, Reader> = {
  if: (cursor) => ({ kind: 'if', test: readTest(cursor) }),
  elseif: (cursor) => ({ kind: 'elseif', test: readTest(cursor) }),
  else: (cursor) =>
    sees(cursor, 'if') ? expected(cursor, '">>"', 'did you mean "elseif"?') : { kind: 'else' },
  endif: () => ({ kind: 'endif' }),
  once: (cursor) => ({ kind: 'once', test: takeIfTest(cursor) }),
  endonce: () => ({ kind: 'endonce' }),
  enum: (cursor) => ({ kind: 'enum', name: needName(cursor, 'a name for the enum') }),
  case(cursor) {
    const name = needName(cursor, 'a name for the case');
    return {
      kind: 'case',
      declared: { ...name, value: takeAssignment(cursor) ? readExpression(cursor) : undefined },
    };
  },
  endenum: () => ({ kind: 'endenum' }),
  set(cursor) {
    const variable = readVariable(cursor);
    skipSpaces(cursor);
    const operator = match(cursor, /[-+*/%]=/y)?.[0] as Arithmetic | undefined;
    if (!operator && !takeAssignment(cursor)) expected(cursor, '"=" or "to", and a value');
    return { kind: 'set', variable, operator, value: readExpression(cursor) };
  },
  declare(cursor) {
    const variable = readVariable(cursor);
    if (!takeAssignment(cursor)) expected(cursor, '"=" and a first value');
    const value = readExpression(cursor);
    return {
      kind: 'declare',
      variable,
      value,
      type: takeWord(cursor, 'as') ? needName(cursor, 'a type') : undefined,
    };
  },
  call(cursor) {
    const call = readExpression(cursor);
    return call.kind === 'call'
      ? { kind: 'call', call }
      : refuse(call, '<<call>> takes a function, as in <<call ring()>>');
  },
  jump: (cursor) => ({ kind: 'jump', target: readTarget(cursor) }),
  detour: (cursor) => ({ kind: 'detour', target: readTarget(cursor) }),
  return: () => ({ kind: 'return' }),
};

function readGamesCommand(cursor: Cursor): Unplaced<Simple> {
  const parts: Parts = [];
  for (let part; (part = match(cursor, COMMAND_TEXT) ?? takeBraces(cursor));) append(parts, part);
  const text = trimmed(parts);
  if (text.length === 0) expected(cursor, 'a command');
  return text.length === 1 && text[0] === 'stop' ? { kind: 'stop' } : { kind: 'command', text, tags: [] };
}

/** The keyword of the command that comes next, if it has one. */
export function keywordAt({ ...cursor }: Cursor): string | undefined {
  if (!take(cursor, '<<')) return undefined;
  skipSpaces(cursor);
  const word = match(cursor, KEYWORD);
  return word && Object.hasOwn(KEYWORDS, word) ? word : undefined;
}

export function readCommand(cursor: Cursor): Command {
  const start = skipSpaces(cursor);
  const keyword = keywordAt(cursor);
  need(cursor, '<<');
  if (keyword) need(cursor, keyword);
  const unplaced = keyword ? KEYWORDS[keyword](cursor) : readGamesCommand(cursor);
  need(cursor, '>>');
  const command = { ...unplaced, ...spanFrom(start, cursor) };
  for (let tag; (tag = takeHashtag(cursor));) if (command.kind === 'command') command.tags.push(tag);
  return command;
}
