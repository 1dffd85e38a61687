// Changes one value of a JSON file as it is written, and leaves every other character alone.

import { findNodeAtLocation, getNodePath, type JSONPath, type Node } from 'jsonc-parser';
import type { Path } from '../../../runtime/stages/json.ts';
import { indentUnitOf, type Member, membersOf, type Range, treeOf, written } from './json-layout.ts';
import { indentAt, keepingBom, lineEndingOf, type Splice, spliced, startOfLine, startsLine } from './text.ts';

export type JsonEdit =
  /** Replaces a value, or adds a key at the end of its object. Missing objects on the way are made. */
  | { set: Path; to: unknown }
  /** Puts a value into a list, before the position that ends the path. */
  | { insert: Path; value: unknown }
  | { remove: Path }
  /** Moves an item of a list, or a key of an object, to this position among its siblings. Its comments go with it. */
  | { move: Path; to: number }
  | { rename: Path; to: string };

const at = (position: number, insert: string): Splice => ({ from: position, to: position, insert });
const over = (node: Node, insert: string): Splice => ({
  from: node.offset,
  to: node.offset + node.length,
  insert,
});

function intoEmpty(text: string, container: Node, write: (indent: string) => string): Splice[] {
  const [from, to] = [container.offset + 1, container.offset + container.length - 1];
  const [ending, outer] = [lineEndingOf(text), indentAt(text, container.offset)];
  const inner = outer + indentUnitOf(text);
  const inside = text.slice(from, to);
  if (/[\r\n]/.test(inside)) return [at(from + inside.trimEnd().length, ending + inner + write(inner))];
  // A list of objects is likely to grow, and so is a named object near the top of a file.
  const { parent } = container;
  const isNamedOnOwnLine = !parent || (parent.type === 'property' && startsLine(text, parent.offset));
  const mayGrow =
    container.type === 'array' ? write(inner).startsWith('{') : getNodePath(container).length <= 2;
  const wantsLines = isNamedOnOwnLine && mayGrow;
  if (wantsLines && inside === '') return [at(from, ending + inner + write(inner) + ending + outer)];
  const padding = container.type === 'object' && inside === '' ? ' ' : '';
  return [at(from, padding + write(outer) + padding)];
}

function insertion(
  text: string,
  container: Node,
  index: number,
  write: (indent: string) => string,
): Splice[] {
  const members = membersOf(text, container);
  if (members.length === 0) return intoEmpty(text, container, write);
  const neighbour = members[Math.min(index, members.length - 1)];
  const { above, beside, comma, to } = neighbour;
  const indent = indentAt(text, above.from);
  const gap = startsLine(text, above.from) ? lineEndingOf(text) + indent : ' ';
  if (index < members.length) return [at(above.from, `${write(indent)},${gap}`)];
  const end = beside?.to ?? (comma === undefined ? to : comma + 1);
  // After a comment that ends its line, the new member needs a line of its own.
  const lead = beside && beside.to > beside.from ? lineEndingOf(text) + indent : gap;
  return comma === undefined
    ? [at(to, ','), at(end, lead + write(indent))]
    : [at(end, `${lead}${write(indent)},`)];
}

/** Takes in the spaces that would be left over, or the whole line if nothing else is on it. */
function withSpace(text: string, { from, to }: Range, isLast: boolean): Range {
  const [rest, ending] = /^[ \t]*(\r\n?|\n)?/.exec(text.slice(to))!;
  if (ending && startsLine(text, from)) return { from: startOfLine(text, from), to: to + rest.length };
  if (startsLine(text, from) || !(ending || isLast)) return { from, to: to + rest.length };
  return { from: text.slice(0, from).replace(/[ \t]*$/, '').length, to };
}

function removal(text: string, container: Node, index: number): Splice[] {
  const members = membersOf(text, container);
  const { from, to, comma } = members[index];
  const isJoined = comma !== undefined && text.slice(to, comma).trim() === '';
  const own = { from, to: isJoined ? comma + 1 : to };
  const inside = { from: container.offset + 1, to: container.offset + container.length - 1 };
  const isAll = (text.slice(inside.from, from) + text.slice(own.to, inside.to)).trim() === '';
  const ranges = [isAll ? inside : withSpace(text, own, index > 0 && index === members.length - 1)];
  const strayComma = isJoined ? undefined : (comma ?? members[index - 1]?.comma);
  if (strayComma !== undefined) ranges.push({ from: strayComma, to: strayComma + 1 });
  return ranges.map((range) => ({ ...range, insert: '' }));
}

/** The commas and the spaces stay where they are, and what stands between them changes places. */
function reordering(text: string, container: Node, from: number, to: number): Splice[] {
  const members = membersOf(text, container).slice(Math.min(from, to), Math.max(from, to) + 1);
  const moved = from < to ? [...members.slice(1), members[0]] : [members.at(-1)!, ...members.slice(0, -1)];
  const parts = [(member: Member): Range => ({ from: member.above.from, to: member.to })];
  if (members.every(({ beside }) => beside)) parts.push((member) => member.beside!);
  return members.flatMap((member, i) =>
    parts.map((part) => ({ ...part(member), insert: text.slice(part(moved[i]).from, part(moved[i]).to) })),
  );
}

function pathOf(edit: JsonEdit): Path {
  if ('set' in edit) return edit.set;
  if ('insert' in edit) return edit.insert;
  if ('remove' in edit) return edit.remove;
  return 'move' in edit ? edit.move : edit.rename;
}

function splicesFor(text: string, edit: JsonEdit): Splice[] {
  const path = pathOf(edit);
  const tree = treeOf(text)!;
  const [node, parent] = [path, path.slice(0, -1)].map((each) => findNodeAtLocation(tree, each as JSONPath));
  const key = path.at(-1)!;
  if ('set' in edit && node) return [over(node, written(edit.to, text, indentAt(text, node.offset)))];
  if ('set' in edit || 'insert' in edit) {
    const value = 'set' in edit ? edit.to : edit.value;
    const isItem = typeof key === 'number';
    if (parent?.type !== (isItem ? 'array' : 'object'))
      return splicesFor(text, { set: path.slice(0, -1), to: isItem ? [value] : { [key]: value } });
    const write = (indent: string): string =>
      (isItem ? '' : `${JSON.stringify(key)}: `) + written(value, text, indent);
    return insertion(text, parent, isItem ? key : Infinity, write);
  }
  if (!node || !parent) return [];
  if ('rename' in edit) return [over(node.parent!.children![0], JSON.stringify(edit.to))];
  const index = parent.children!.indexOf(parent.type === 'array' ? node : node.parent!);
  return 'move' in edit ? reordering(text, parent, index, edit.to) : removal(text, parent, index);
}

/** The text has to parse. Each edit's path is in the result of the one before. */
export function editJson(text: string, edits: readonly JsonEdit[]): string {
  return keepingBom(text, (body) =>
    edits.reduce((before, edit) => spliced(before, splicesFor(before, edit)), body),
  );
}
