// Each JavaScript engine sorts by its own algorithm. They agree only if the comparator gives a number, and
// the same one whenever it is asked about the same pair.

import type { Fault } from '../../runtime/faults/fault.ts';
import { type Located, returnedBy } from '../source/definitions.ts';
import { hookArgumentOf } from '../source/hook-arguments.ts';
import type { Tracer } from '../source/origins.ts';
import { isFunction, keyOf, type Node, type Source, textOf } from '../source/source.ts';

const RANDOM =
  'a comparator that draws a random number gives a different order in each browser, so saves and replays would differ; use random.shuffle(list), or draw a number for each item before sorting';
const BOOLEAN =
  'a comparator that returns true or false gives a different order in each browser; return a number, such as a - b';

function functionsBehind(trace: Tracer, expression: Located): Located[] {
  return trace(expression).filter(({ node, isExact }) => isExact && isFunction(node));
}

/** `random`, `g.random`, `random.int` and the like, or one of them under another name. */
function isRandom(trace: Tracer, { source, node }: Located): boolean {
  if (hookArgumentOf(source, node)?.path.includes('random')) return true;
  const isNamedRandom = /(^|\.)random(\.\w+)?$/.test(textOf(source, node));
  return (
    isNamedRandom ||
    trace({ source, node }).some((origin) =>
      hookArgumentOf(origin.source, origin.node)?.path.includes('random'),
    )
  );
}

/** Whether a function draws a random number itself, or through the functions that it calls. */
function drawsRandom(trace: Tracer, { source, node }: Located, seen: Set<Node>): boolean {
  if (seen.has(node)) return false;
  seen.add(node);
  return source.nodes.some((call) => {
    if (call.type !== 'CallExpression' || call.start < node.start || call.end > node.end) return false;
    const callee = { source, node: call.callee };
    return (
      isRandom(trace, callee) || functionsBehind(trace, callee).some((each) => drawsRandom(trace, each, seen))
    );
  });
}

function isBoolean(node: Node): boolean {
  if (node.type === 'Literal') return typeof node.value === 'boolean';
  if (node.type === 'UnaryExpression') return node.operator === '!';
  return node.type === 'BinaryExpression' && /^([<>]=?|[=!]==?)$/.test(node.operator);
}

function returnsOnlyBooleans(trace: Tracer, comparator: Located): boolean {
  const results = returnedBy(comparator).flatMap((node) => trace({ source: comparator.source, node }));
  return results.length > 0 && results.every(({ node, isExact }) => isExact && isBoolean(node));
}

export function checkComparators(trace: Tracer, source: Source): Fault[] {
  return source.nodes.flatMap((call) => {
    if (call.type !== 'CallExpression' || !/^(sort|toSorted)$/.test(keyOf(call.callee) ?? '')) return [];
    const [node] = call.arguments;
    if (!node) return [];
    const comparators = functionsBehind(trace, { source, node });
    if (isRandom(trace, { source, node }) || comparators.some((each) => drawsRandom(trace, each, new Set())))
      return source.warning(node, RANDOM);
    return comparators.some((each) => returnsOnlyBooleans(trace, each)) ? source.warning(node, BOOLEAN) : [];
  });
}
