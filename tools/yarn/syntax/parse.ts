// Reads a `.yarn` file: nodes, each with headers, `---`, a body and `===`.

import { type Fault, faultsIn } from '../../../runtime/faults/fault.ts';
import { closest } from '../../../runtime/faults/suggest.ts';
import { MAX_FILE_BYTES } from '../../../runtime/stages/limits.ts';
import { readBody } from './blocks.ts';
import {
  attempt,
  type Cursor,
  expected,
  isAtEnd,
  match,
  needDottedName,
  refuse,
  type Report,
  sees,
  skipSpaces,
  spanFrom,
  take,
  takeName,
  takeWord,
} from './cursor.ts';
import { readTest } from './expression.ts';
import { MAX_FAULTS, MAX_LINE_CHARACTERS } from './limits.ts';
import { takeIfTest } from './line.ts';
import { addRows, type Row } from './rows.ts';
import type { Condition, Header, Name, Span, YarnFile } from './tree.ts';

/** The node that is being read. It has `rows` once its `---` has been seen. */
interface Draft {
  firstLine: Span;
  title?: Name;
  headers: Header[];
  when: Condition[];
  rows?: Row[];
}

/** Up to a comment or the end of the line. */
function readRest(cursor: Cursor): Name {
  const start = skipSpaces(cursor);
  const name = match(cursor, /(?:[^/]|\/(?!\/))*/y)!.trimEnd();
  return { name, start, end: start + name.length };
}

function readWhen(cursor: Cursor): Condition {
  const start = skipSpaces(cursor);
  if (isAtEnd(cursor)) expected(cursor, '"always", "once" or a condition');
  if (takeWord(cursor, 'always')) return spanFrom(start, cursor);
  const once = takeWord(cursor, 'once') || undefined;
  const test = once ? takeIfTest(cursor) : readTest(cursor);
  return { once, test, ...spanFrom(start, cursor) };
}

function readHeader(cursor: Cursor, draft: Draft): void {
  const from = { ...cursor };
  const key = takeName(cursor);
  if (!key || !take(cursor, ':'))
    expected(from, 'a header such as "title: Start", or "---" to begin the node');
  const { name: value, start, end } = readRest({ ...cursor });
  draft.headers.push({ key: key.name, value, start, end });
  if (key.name === 'when') {
    draft.when.push(readWhen(cursor));
    if (!isAtEnd(cursor)) expected(cursor, 'the end of the line');
  } else if (key.name === 'title') {
    if (draft.title) refuse(key, 'this node already has a title; are "---" and "===" missing above?');
    draft.title = needDottedName(cursor, 'a title that starts with a letter');
    if (!isAtEnd(cursor))
      expected(cursor, 'the end of the title', 'a title has only letters, digits, _ and dots');
  }
}

function finishNode(
  { firstLine, title, headers, when, rows = [] }: Draft,
  file: YarnFile,
  report: Report,
): void {
  const body = attempt(() => readBody(rows, report), report) ?? [];
  const keys = headers.map(({ key }) => key);
  if (title) file.nodes.push({ title, headers, when, body });
  else if (!keys.includes('title')) {
    const slip = closest('title', keys);
    report(
      firstLine,
      `this node has no title${slip ? `; did you mean "title" for "${slip}"?` : ', such as "title: Start"'}`,
    );
  }
}

function readNodes(file: YarnFile, report: Report): void {
  let draft: Draft | undefined;
  function readFileLine(cursor: Cursor, span: Span): void {
    if (cursor.line.length > MAX_LINE_CHARACTERS)
      refuse(span, `a line may have at most ${MAX_LINE_CHARACTERS} characters`);
    if (draft?.rows && !sees(cursor, '===')) return addRows(draft.rows, cursor, report);
    if (draft && take(cursor, '===')) {
      if (!draft.rows) report(span, 'expected "---" between the headers and the body of this node');
      finishNode(draft, file, report);
      draft = undefined;
    }
    if (!draft && take(cursor, '#')) file.tags.push(readRest(cursor));
    if (isAtEnd(cursor)) return;
    draft ??= { firstLine: span, headers: [], when: [] };
    if (!take(cursor, '---')) return readHeader(cursor, draft);
    draft.rows = [];
    if (!isAtEnd(cursor)) expected(cursor, 'nothing after "---"');
  }

  for (const { 1: line, index: base } of file.text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (file.faults.length >= MAX_FAULTS) return;
    attempt(() => readFileLine({ line, base, at: 0 }, { start: base, end: base + line.length }), report);
  }
  if (!draft) return;
  report(
    draft.firstLine,
    draft.rows ? 'this node has no "===" to end it' : 'this node has no body between "---" and "==="',
  );
  if (draft.rows) finishNode(draft, file, report);
}

/** Never throws. Offsets are into the result's `text`, which is `source` without a byte order mark. */
export function parse(file: string, source: string): YarnFile {
  const text = source.replace(/^\uFEFF/, '');
  const faults: Fault[] = [];
  const parsed: YarnFile = { file, text, tags: [], nodes: [], faults, faultAt: faultsIn(file, text) };
  const report: Report = ({ start, end }, message) => {
    if (faults.length < MAX_FAULTS) faults.push(parsed.faultAt(start, end - start, message));
  };
  if (text.length <= MAX_FILE_BYTES) readNodes(parsed, report);
  else
    faults.push({
      file,
      line: 1,
      column: 1,
      message: `the file is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MB`,
    });
  faults.sort((a, b) => a.line - b.line || a.column - b.column);
  return parsed;
}
