// Where the parts of a JSON file are, and how to write a new value so that it looks like its neighbours.

import { findNodeAtOffset, getNodePath, type Node, parseTree } from 'jsonc-parser';
import type { Path } from '../../../runtime/stages/json.ts';
import { lineEndingOf } from './text.ts';

export interface Range {
  from: number;
  to: number;
}

/** An item of a list, or a key of an object with its value. */
export interface Member extends Range {
  /** The position of the comma after it, if it has one. */
  comma?: number;
  /** The comments above it, with the space that follows them. It may be empty. */
  above: Range;
  /** What follows its comma on the same line: nothing, or comments. Absent if a later member shares the line. */
  beside?: Range;
}

const LONGEST_LINE = 100;
const COMMENT = String.raw`\/\/[^\r\n]*|\/\*[^]*?\*\/`;
const SPACE_AND_COMMENTS = new RegExp(`(?:\\s+|${COMMENT})*`, 'y');
const COMMENTS_ON_LINE = new RegExp(`(?:[ \\t]*(?:${COMMENT}))*`, 'y');
const LINE_END = /[ \t]*(?=[\r\n])/y;
const SPACE = /\s*/y;

/** Where a match that starts at `from` ends, or −1. */
function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

export function treeOf(text: string): Node | undefined {
  return parseTree(text, [], { allowTrailingComma: true });
}

/** The path of the value, or of the key, at a position. */
export function pathAt(text: string, offset: number): Path {
  const tree = treeOf(text);
  const node = tree && findNodeAtOffset(tree, offset);
  return node ? getNodePath(node.type === 'property' ? (node.children![1] ?? node) : node) : [];
}

export function membersOf(text: string, container: Node): Member[] {
  function restOfLine(from: number): Range | undefined {
    const to = skip(COMMENTS_ON_LINE, text, from);
    return skip(LINE_END, text, to) < 0 ? undefined : { from, to };
  }
  let after = restOfLine(container.offset + 1)?.to ?? container.offset + 1;
  return container.children!.map(({ offset: from, length }): Member => {
    const to = from + length;
    const above = { from: skip(SPACE, text, after), to: from };
    const next = skip(SPACE_AND_COMMENTS, text, to);
    const comma = text[next] === ',' ? next : undefined;
    const end = comma === undefined ? to : comma + 1;
    const beside = restOfLine(end);
    after = beside?.to ?? end;
    return { from, to, comma, above, beside };
  });
}

export function indentUnitOf(text: string): string {
  return /^([ \t]+)["[{]/m.exec(text)?.[1] ?? '  ';
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${oneLine(inner)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** On one line if that is short. `indent` is that of the line that it starts on in `text`. */
export function written(value: unknown, text: string, indent: string): string {
  const short = oneLine(value);
  if (typeof value !== 'object' || indent.length + short.length <= LONGEST_LINE) return short;
  const [ending, inner] = [lineEndingOf(text), indent + indentUnitOf(text)];
  const isList = Array.isArray(value);
  const lines = Object.entries(value!).map(
    ([key, each]) => inner + (isList ? '' : `${JSON.stringify(key)}: `) + written(each, text, inner),
  );
  return [isList ? '[' : '{', lines.join(`,${ending}`), indent + (isList ? ']' : '}')].join(ending);
}
