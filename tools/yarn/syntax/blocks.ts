// Puts a node's rows together. Indentation says what belongs to an option. `<<if>>`, `<<once>>` and `<<enum>>`
// run to their closing command, however they are indented.

import { refuse, type Report } from './cursor.ts';
import { MAX_BLOCK_DEPTH } from './limits.ts';
import type { Row } from './rows.ts';
import type { Branch, EnumCase, Item, Line, Span, Statement } from './tree.ts';

interface Reader {
  rows: Row[];
  next: number;
  report: Report;
}

interface Block {
  depth: number;
  /** A row that is indented less is outside the option that holds this block. */
  indent: number;
  /** The commands that end it. */
  closers: string[];
}

const OPENERS = { elseif: 'if', else: 'if', endif: 'if', endonce: 'once', case: 'enum', endenum: 'enum' };

function peek({ rows, next }: Reader, block: Block): Row | undefined {
  return rows[next]?.indent >= block.indent ? rows[next] : undefined;
}

/** Takes the next row if it is of this kind. */
function takeRow<Kind extends Row['content']['kind']>(
  reader: Reader,
  block: Block,
  kind: Kind,
): (Row['content'] & { kind: Kind }) | undefined {
  const content = peek(reader, block)?.content;
  if (content?.kind !== kind) return undefined;
  reader.next++;
  return content as Row['content'] & { kind: Kind };
}

/** Takes the command that closes a block, and gives the span of the whole. */
function close(reader: Reader, block: Block, opener: Span, kind: 'if' | 'once' | 'enum'): Span {
  if (!takeRow(reader, block, `end${kind}`)) {
    const where = block.indent > 0 ? ' within its option; check the indentation' : '';
    reader.report(opener, `this <<${kind}>> has no <<end${kind}>>${where}`);
  }
  return { start: opener.start, end: reader.rows[reader.next - 1].content.end };
}

function readItem(reader: Reader, block: Block): Item {
  const { indent, content, emptyLinesAfter } = reader.rows[reader.next++];
  const line = content as Line;
  const bodyIndent = reader.rows[reader.next]?.indent ?? 0;
  if (bodyIndent > indent)
    return { line, body: readBlock(reader, { depth: block.depth + 1, indent: bodyIndent, closers: [] }) };
  const [below] = emptyLinesAfter;
  if (below?.isBlank && below.indent > indent)
    reader.report(
      below,
      'this line is indented under an arrow but is empty; remove its spaces, or write something',
    );
  return { line, body: [] };
}

function readGroup(reader: Reader, block: Block, kind: 'options' | 'lineGroup'): Statement {
  const items: Item[] = [];
  for (;;) {
    const { indent } = reader.rows[reader.next];
    items.push(readItem(reader, block));
    const last = reader.rows[reader.next - 1];
    // A blank line parts two groups, unless it is indented as part of the item above.
    const isParted = last.emptyLinesAfter.find((empty) => empty.indent <= indent)?.isBlank;
    if (isParted || peek(reader, block)?.group !== kind)
      return { kind, items, start: items[0].line.start, end: last.content.end };
  }
}

function readStatement(reader: Reader, block: Block, { group, content }: Row): Statement | undefined {
  if (group) return readGroup(reader, block, group);
  reader.next++;
  const bodyUntil = (...closers: string[]): Statement[] =>
    readBlock(reader, { ...block, depth: block.depth + 1, closers });
  switch (content.kind) {
    case 'if': {
      const branches: Branch[] = [];
      for (
        let test: Branch['test'] | undefined = content.test;
        test;
        test = takeRow(reader, block, 'elseif')?.test
      )
        branches.push({ test, body: bodyUntil('elseif', 'else', 'endif') });
      const otherwise = takeRow(reader, block, 'else') && bodyUntil('endif');
      return { kind: 'if', branches, otherwise, ...close(reader, block, content, 'if') };
    }
    case 'once': {
      const body = bodyUntil('else', 'endonce');
      const otherwise = takeRow(reader, block, 'else') && bodyUntil('endonce');
      return { kind: 'once', test: content.test, body, otherwise, ...close(reader, block, content, 'once') };
    }
    case 'enum': {
      const cases: EnumCase[] = [];
      for (let row; (row = takeRow(reader, block, 'case'));) cases.push(row.declared);
      return { kind: 'enum', name: content.name, cases, ...close(reader, block, content, 'enum') };
    }
    case 'elseif':
    case 'else':
    case 'endif':
    case 'endonce':
    case 'case':
    case 'endenum': {
      const awaited = block.closers.at(-1);
      const why = awaited ? `expected <<${awaited}>> first` : `no <<${OPENERS[content.kind]}>> is open here`;
      reader.report(content, `this <<${content.kind}>> is out of place: ${why}`);
      return undefined;
    }
    default:
      return content;
  }
}

function readBlock(reader: Reader, block: Block): Statement[] {
  const statements: Statement[] = [];
  for (let row; (row = peek(reader, block)) && !block.closers.includes(row.content.kind);) {
    if (block.depth > MAX_BLOCK_DEPTH)
      refuse(
        row.content,
        `this is nested more than ${MAX_BLOCK_DEPTH} deep; move part of it to its own node`,
      );
    const statement = readStatement(reader, block, row);
    const before = statements.at(-1);
    if (statement?.kind === 'options' && before?.kind === 'line')
      before.tags.push({ name: 'lastline', start: before.end, end: before.end });
    if (statement) statements.push(statement);
  }
  return statements;
}

export function readBody(rows: Row[], report: Report): Statement[] {
  return readBlock({ rows, next: 0, report }, { depth: 0, indent: 0, closers: [] });
}
