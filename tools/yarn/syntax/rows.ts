// The body of a node as a flat list, before its blocks are put together.

import { type Command, keywordAt, readCommand } from './command.ts';
import { attempt, type Cursor, isAtEnd, offsetOf, type Report, sees, skipSpaces, take } from './cursor.ts';
import { readLine } from './line.ts';
import type { Line, Span } from './tree.ts';

/** A line that holds nothing, or only a comment. */
export interface EmptyLine extends Span {
  indent: number;
  isBlank: boolean;
}

/** One line of dialogue, or one command. A line of the file may hold several commands. */
export interface Row {
  indent: number;
  /** What it is an item of, if it starts with an arrow. */
  group?: 'options' | 'lineGroup';
  content: Line | Command;
  /** Those between it and the next row. */
  emptyLinesAfter: EmptyLine[];
}

const TAB_WIDTH = 8;

function readIndent(cursor: Cursor): number {
  skipSpaces(cursor);
  let indent = 0;
  for (let at = 0; at < cursor.at; at++) indent += cursor.line[at] === '\t' ? TAB_WIDTH : 1;
  return indent;
}

/** Takes the place of what could not be read, so that a bad `<<if>>` does not make its `<<endif>>` a fault too. */
function standIn(keyword: string | undefined, span: Span): Row['content'] {
  if (keyword === 'if' || keyword === 'elseif')
    return { kind: keyword, test: { kind: 'literal', value: true, ...span }, ...span };
  if (keyword === 'enum') return { kind: keyword, name: { name: '', ...span }, ...span };
  if (keyword === 'case') return { kind: keyword, declared: { name: '', ...span }, ...span };
  if (
    keyword === 'once' ||
    keyword === 'else' ||
    keyword === 'endif' ||
    keyword === 'endonce' ||
    keyword === 'endenum'
  )
    return { kind: keyword, ...span };
  return { kind: 'line', text: [], whole: [], tags: [], ...span };
}

/** Adds what one line of the file holds. */
export function addRows(rows: Row[], cursor: Cursor, report: Report): void {
  const indent = readIndent(cursor);
  if (isAtEnd(cursor)) {
    const span = { start: cursor.base, end: offsetOf(cursor) };
    rows.at(-1)?.emptyLinesAfter.push({ indent, isBlank: !sees(cursor, '//'), ...span });
  }
  while (!isAtEnd(cursor)) {
    const group = take(cursor, '->') ? 'options' : take(cursor, '=>') ? 'lineGroup' : undefined;
    const from = { ...cursor };
    const isCommand = !group && sees(cursor, '<<');
    const read = attempt(
      () => (isCommand ? readCommand(cursor) : readLine(cursor, group !== 'options')),
      report,
    );
    const span = { start: offsetOf(from), end: cursor.base + cursor.line.length };
    const content = read ?? standIn(isCommand ? keywordAt(from) : undefined, span);
    rows.push({ indent, group, content, emptyLinesAfter: [] });
    if (!read) return;
  }
}
