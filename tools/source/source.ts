// A file of code as the checks see it: a flat list of nodes that know their parents, without type
// annotations.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type ESTree, parseSync } from 'vite';
import { type Fault, faultsIn } from '../../runtime/faults/fault.ts';

export type Node = ESTree.Node;

export interface Source {
  file: string;
  text: string;
  nodes: Node[];
  syntaxFaults: Fault[];
  fault(node: Node, message: string): Fault;
  warning(node: Node, message: string): Fault;
}

/** These change nothing at run time, so each is replaced by the expression inside it. */
const WRAPPER =
  /^(TS(As|Satisfies|NonNull|Instantiation)Expression|TSTypeAssertion|(Chain|Parenthesized)Expression)$/;
const TYPE_ONLY = /^TS(?!Enum|Module|ParameterProperty)/;

const parents = new WeakMap<Node, Node>();
const parsed = new Map<string, Source>();

export function parentOf(node: Node): Node | undefined {
  return parents.get(node);
}

function flatten(program: Node): Node[] {
  const nodes: Node[] = [];
  function adopt(value: unknown, parent?: Node): unknown {
    if (Array.isArray(value)) return value.map((item) => adopt(item, parent));
    const fields = value as Record<string, unknown> | null;
    if (typeof fields?.type !== 'string') return value;
    if (WRAPPER.test(fields.type)) return adopt(fields.expression, parent);
    if (TYPE_ONLY.test(fields.type) || fields.declare) return value;
    // A copy, because a shorthand property's key and value can be one object.
    const copy = { ...fields };
    const node = copy as unknown as Node;
    nodes.push(node);
    if (parent) parents.set(node, parent);
    for (const key of Object.keys(copy)) copy[key] = adopt(copy[key], node);
    return node;
  }
  adopt(program);
  return nodes;
}

/** Parses again only if the text has changed, since dev checks on every save. */
export function readSource(root: string, file: string): Source {
  const full = path.join(root, file);
  const text = new TextDecoder().decode(readFileSync(full));
  const before = parsed.get(full);
  if (before?.text === text && before.file === file) return before;
  const faultAt = faultsIn(file, text);
  const { program, errors } = parseSync(file, text);
  const source: Source = {
    file,
    text,
    nodes: flatten(program),
    syntaxFaults: errors.map(({ labels, message }) => faultAt(labels[0]?.start ?? 0, 1, message)),
    fault: (node, message) => faultAt(node.start, node.end - node.start, message),
    warning: (node, message) => ({ ...source.fault(node, message), isWarning: true }),
  };
  parsed.set(full, source);
  return source;
}

export function isFunction(
  node: Node | null | undefined,
): node is ESTree.Function | ESTree.ArrowFunctionExpression {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node?.type ?? '');
}

/** The text of a string that is written out in full. */
export function stringOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0].value.cooked ?? undefined;
  return undefined;
}

/** The name in `a.name`, `a['name']`, `{ name: … }` or a class member. */
export function keyOf(node: Node | undefined): string | undefined {
  if (!node || !('computed' in node)) return undefined;
  const key = 'property' in node ? node.property : 'key' in node ? node.key : undefined;
  return key?.type === 'Identifier' && !node.computed ? key.name : stringOf(key);
}

export function textOf(source: Source, node: Node): string {
  return source.text.slice(node.start, node.end);
}

/** What an assignment, `++` or `delete` writes to. */
export function writtenBy(node: Node): Node[] {
  function leaves(target: Node | null): Node[] {
    if (target?.type === 'ArrayPattern') return target.elements.flatMap(leaves);
    if (target?.type === 'ObjectPattern') return target.properties.flatMap(leaves);
    if (target?.type === 'Property') return leaves(target.value);
    if (target?.type === 'AssignmentPattern') return leaves(target.left);
    return target ? [target] : [];
  }
  if (node.type === 'AssignmentExpression') return leaves(node.left);
  const isWrite =
    node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete');
  return isWrite ? [node.argument] : [];
}
