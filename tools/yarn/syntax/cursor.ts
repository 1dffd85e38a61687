// A place in one line of a file. Nothing in Yarn but a block spans lines, so a mistake costs only its own line.

import type { Name, Span } from './tree.ts';

export interface Cursor {
  /** Without its line break. */
  line: string;
  /** Where the line starts in the file. */
  base: number;
  /** How much of the line has been read. */
  at: number;
}

export type Report = (span: Span, message: string) => void;

/** No-break spaces come with text pasted from a page, and a byte order mark with two files joined. */
const SPACES = /[ \t\u00A0\uFEFF]*/y;
/** Letters of any script, and symbols such as emoji, which Yarn allows too. */
const NAME = /(?![0-9])(?:\w|(?![\p{ASCII}\p{P}\p{Z}\p{Cc}\uFEFF×÷≠≤≥−]).|[·・‿])+/uy;

export function offsetOf(cursor: Cursor): number {
  return cursor.base + cursor.at;
}

export function spanFrom(start: number, cursor: Cursor): Span {
  return { start, end: offsetOf(cursor) };
}

/** Gives up on the line. `attempt` reports why. */
export function refuse(span: Span, message: string): never {
  throw Object.assign(new SyntaxError(message), { span });
}

export function attempt<Result>(read: () => Result, report: Report): Result | undefined {
  try {
    return read();
  } catch (error) {
    const { span, message } = error as Error & { span?: Span };
    if (!span) throw error;
    report(span, message);
    return undefined;
  }
}

/** Reads what a sticky pattern matches right here. */
export function match(cursor: Cursor, pattern: RegExp): string | undefined {
  pattern.lastIndex = cursor.at;
  if (!pattern.test(cursor.line)) return undefined;
  const found = cursor.line.slice(cursor.at, pattern.lastIndex);
  cursor.at = pattern.lastIndex;
  return found;
}

/** Skips spaces, and gives the offset of what follows them. */
export function skipSpaces(cursor: Cursor): number {
  match(cursor, SPACES);
  return offsetOf(cursor);
}

export function sees(cursor: Cursor, symbol: string): boolean {
  skipSpaces(cursor);
  return cursor.line.startsWith(symbol, cursor.at);
}

export function take(cursor: Cursor, symbol: string): boolean {
  const isThere = sees(cursor, symbol);
  if (isThere) cursor.at += symbol.length;
  return isThere;
}

/** Whether only spaces and a comment are left. */
export function isAtEnd(cursor: Cursor): boolean {
  skipSpaces(cursor);
  return match({ ...cursor }, /\s*(?:\/\/|$)/y) !== undefined;
}

export function takeName(cursor: Cursor): Name | undefined {
  const start = skipSpaces(cursor);
  const name = match(cursor, NAME);
  return name === undefined ? undefined : { name, start, end: offsetOf(cursor) };
}

/** Takes `word` unless it is only the start of a longer name. */
export function takeWord(cursor: Cursor, word: string): boolean {
  const { at } = cursor;
  if (takeName(cursor)?.name === word) return true;
  cursor.at = at;
  return false;
}

/** Refuses what comes next, saying what was `wanted` there. */
export function expected(cursor: Cursor, wanted: string, advice: string = ''): never {
  const start = skipSpaces(cursor);
  const found = match(cursor, /\$?[\p{L}\p{N}_]{1,40}|>>|<<|./suy);
  const what = found === undefined ? 'the line ends' : `found ${JSON.stringify(found)}`;
  return refuse(spanFrom(start, cursor), `expected ${wanted}, but ${what}${advice && `; ${advice}`}`);
}

export function need(cursor: Cursor, symbol: string): void {
  if (!take(cursor, symbol)) expected(cursor, `"${symbol}"`);
}

export function needName(cursor: Cursor, wanted: string): Name {
  return takeName(cursor) ?? expected(cursor, wanted);
}

/** Such as `Town.Inn`, or an entry of a table of flags: `items.rope`, `scores.0`. */
export function needDottedName(cursor: Cursor, wanted: string): Name {
  const { start } = needName(cursor, wanted);
  while (match(cursor, /\./y))
    if (!match(cursor, /\d\w*/y) && !match(cursor, NAME)) expected(cursor, 'more of the name');
  return { name: cursor.line.slice(start - cursor.base, cursor.at), ...spanFrom(start, cursor) };
}
