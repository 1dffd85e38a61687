// Finds the texts in a screen's code: all that is inside `defineWords`, any `{ en, ja }` or `{ text, context }`,
// and a string that is passed straight to a function that shows it.

import type { Fault } from '../../runtime/faults/fault.ts';
import type { Text } from '../../runtime/text/localize.ts';
import { keyOf, type Node, parentOf, type Source, stringOf } from '../source/source.ts';
import type { Occurrence } from './game-text.ts';

const SHOWING_CALLS = new Set(['localize', 'text', 'announce', 'say', 'choose']);

function calleeOf(node: Node | undefined): string | undefined {
  if (node?.type !== 'CallExpression') return undefined;
  const { callee } = node;
  if (callee.type === 'Identifier') return callee.name;
  // `ref.text('name')` makes a schema.
  const isSchema =
    callee.type === 'MemberExpression' && callee.object.type === 'Identifier' && callee.object.name === 'ref';
  return isSchema ? undefined : keyOf(callee);
}

/** The text that an object spells out, if it is one. */
function recordOf(node: Node, from: string): Text | undefined {
  if (node.type !== 'ObjectExpression') return undefined;
  const fields = node.properties.map((each) => [keyOf(each), stringOf('value' in each ? each.value : null)]);
  if (fields.flat().includes(undefined)) return undefined;
  const record = Object.fromEntries(fields);
  const keys = Object.keys(record);
  const isInline = from in record && keys.every((key) => /^([a-z]{2,3}(-\w+)*|context)$/.test(key));
  return isInline || keys.toSorted().join() === 'context,text' ? record : undefined;
}

/** The call that a node is an argument of, directly or inside objects and lists, and the keys on the way. */
function callAround(node: Node, from: string): { callee?: string; keys: string[] } {
  const parent = parentOf(node);
  if (!parent || recordOf(parent, from)) return { keys: [] };
  if (parent.type === 'Property' && parent.value === node) {
    const { callee, keys } = callAround(parent, from);
    return { callee, keys: [...keys, keyOf(parent) ?? ''] };
  }
  if (/^(Object|Array)Expression$/.test(parent.type)) return callAround(parent, from);
  return { callee: calleeOf(parent), keys: [] };
}

export function textsInCode(source: Source, from: string): Occurrence[] {
  return source.nodes.flatMap((node): Occurrence[] => {
    const text = recordOf(node, from) ?? stringOf(node);
    if (text === undefined) return [];
    const { callee = '', keys } = callAround(node, from);
    const isShown = SHOWING_CALLS.has(callee) && keys.length === 0;
    if (typeof text === 'string' && callee !== 'defineWords' && !isShown) return [];
    return [{ text, note: keys.join('.') || undefined, place: source.fault(node, '') }];
  });
}

/** Warns of what `defineWords` is given that cannot be read without running the code. */
export function unreadableWords(source: Source, from: string): Fault[] {
  const message = 'gameflag translate cannot read this; write the text out, with {name} for each value';
  return source.nodes
    .filter((node) => /^(TemplateLiteral|BinaryExpression)$/.test(node.type) && stringOf(node) === undefined)
    .filter((node) => callAround(node, from).callee === 'defineWords')
    .map((node) => source.warning(node, message));
}
