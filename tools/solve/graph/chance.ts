// Takes out of expressions what the flags do not decide, and makes each a fork before the node that asks. A roll may
// come out every way. A test of a flag that the solver does not follow is a guess.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Scalar } from '../../../runtime/flags/declare.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import { setTo } from './builder.ts';
import { COMPARISONS, conditionsIn, flagsIn, mapOperands, operationOf } from './conditions.ts';
import { addNode, type Decision, type Edge, type Node } from './graph.ts';

/** Stands for a roll that has too many results to list. */
export const LUCK = '@luck';

const MOST_SIDES = 1000;
const MOST_COMPUTED_SIDES = 100;
const HIGHEST_RANDOM = 1 - 2 ** -32;
/** As one operand of these rises, the result only rises or only falls. */
const STEADY = ['+', '-', '*', 'floor', 'ceil', 'round', 'int', 'min', 'max'];

interface Fork {
  results: { value: Scalar; if?: Expression; text: string }[];
  /** When the results listed are not all. */
  isUnknown?: Expression;
  guessesAt?: string;
}

/** Adds a fork, and gives the name of the note that holds its result. */
type Ask = (fork: Fork) => string;

/** `rewrite` is given each of the node's conditions and values, and says which it is. */
function hoist(
  nodes: Node[],
  prefix: string,
  rewriter: (ask: Ask) => (each: Expression, isTest: boolean) => Expression,
): void {
  for (const node of nodes.slice()) {
    const forks: Fork[] = [];
    // A coin and a large die have different notes, or the coin would be worked out for each of the die's sides.
    const noteOf = (i: number): string => `${prefix}${i}/${forks[i].results.length}`;
    const rewrite = rewriter((fork) => noteOf(forks.push(fork) - 1));
    const edges = node.edges.map((edge) => ({
      ...edge,
      if: edge.if === undefined ? undefined : rewrite(edge.if, true),
      writes: edge.writes?.map(({ flag, to }) => ({ flag, to: rewrite(to, false) })),
    }));
    // Cleared after use, so that states which differ only in an old roll are one state.
    const cleared = forks.map((_, i) => setTo(noteOf(i), 0));
    let rest: Pick<Node, 'edges' | 'guessesAt'> = {
      edges:
        cleared.length > 0
          ? edges.map((edge) => ({ ...edge, writes: [...(edge.writes ?? []), ...cleared] }))
          : edges,
    };
    for (const [i, { results, isUnknown, guessesAt }] of [...forks.entries()].toReversed()) {
      const to = addNode(nodes, node, rest);
      const decision = (text: string): Decision => ({ text, site: node.site, isChance: true });
      const forked: Edge[] = results.map((result) => ({
        to,
        if: result.if,
        writes: [setTo(noteOf(i), result.value)],
        decision: decision(result.text),
      }));
      const unknown = 'this roll has more results than the solver follows';
      if (isUnknown) forked.push({ to: addNode(nodes, node, { unknown }), if: isUnknown });
      rest = { edges: forked, guessesAt };
    }
    Object.assign(node, rest);
  }
}

/** A whole number from `low`. In a comparison, the lowest and the highest give every answer that any can. */
function wholeRoll(ask: Ask, low: Expression, count: Expression, isCompared: boolean): Expression {
  const result = (value: number): Fork['results'][number] => ({
    value,
    text: `chance rolls ${typeof low === 'number' ? low + value : `${value} above the lowest`}`,
  });
  const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
  if (typeof count !== 'number') {
    const results = upTo(MOST_COMPUTED_SIDES).map((i) => ({
      ...result(i),
      if: i === 0 || { '>': [count, i] },
    }));
    const isUnknown: Expression = { any: [{ '>': [count, MOST_COMPUTED_SIDES] }, { '<': [count, 0] }] };
    return { '+': [low, ask({ results, isUnknown })] };
  }
  if (count < 0 || (count > MOST_SIDES && !isCompared)) return LUCK;
  const values = isCompared && count > 1 ? [0, count - 1] : upTo(Math.max(1, count));
  return { '+': [low, ask({ results: values.map(result) })] };
}

function rolled(ask: Ask, name: string, [a, b]: Expression[], isCompared: boolean): Expression | undefined {
  if (name === 'chance') {
    const results: Fork['results'] = [
      { value: true, if: { '>': [a, 0] }, text: 'chance says yes' },
      { value: false, if: { '<': [a, 1] }, text: 'chance says no' },
    ];
    return ask({ results });
  }
  if (name === 'dice')
    return wholeRoll(
      ask,
      1,
      typeof a === 'number' ? Math.max(0, Math.floor(a)) : { max: [0, { floor: a }] },
      isCompared,
    );
  if (name === 'random_range') {
    const isFixed = typeof a === 'number' && typeof b === 'number';
    return wholeRoll(ask, a, isFixed ? Math.floor(b - a) + 1 : { inc: { '-': [b, a] } }, isCompared);
  }
  if (name !== 'random' && name !== 'random_range_float') return undefined;
  if (!isCompared) return LUCK;
  const results = [
    { value: 0, text: 'chance rolls low' },
    { value: HIGHEST_RANDOM, text: 'chance rolls high' },
  ];
  return name === 'random' ? ask({ results }) : { '+': [a, { '*': [ask({ results }), { '-': [b, a] }] }] };
}

export function hoistRolls(nodes: Node[]): void {
  hoist(nodes, '@roll', (ask) => {
    // A condition and its opposite share their objects, and so their roll.
    const done = new Map<Expression, Expression>();
    function rewrite(expression: Expression, isCompared: boolean): Expression {
      const [name] = operationOf(expression) ?? [];
      if (name === undefined) return expression;
      return memo(done, expression, () => {
        const comparesOperands =
          COMPARISONS.slice(0, 4).includes(name) || (isCompared && STEADY.includes(name));
        const inner = mapOperands(expression, (operand) => rewrite(operand, comparesOperands));
        return rolled(ask, name, operationOf(inner)![1], isCompared) ?? inner;
      });
    }
    return (expression) => rewrite(expression, false);
  });
}

/** `doubtOf` names what makes a test unsure, if anything does. */
export function hoistGuesses(nodes: Node[], doubtOf: (test: Expression) => string | undefined): void {
  hoist(nodes, '@guess', (ask) => {
    const asked = new Map<string, Expression>();
    function rewrite(test: Expression): Expression {
      if (conditionsIn(test)) return mapOperands(test, rewrite);
      const guessesAt = flagsIn(test).size > 0 ? doubtOf(test) : undefined;
      if (guessesAt === undefined) return test;
      const results = [true, false].map((value) => ({
        value,
        text: `the test of ${guessesAt} ${value ? 'passes' : 'fails'}`,
      }));
      return memo(asked, JSON.stringify(test), () => ask({ results, guessesAt }));
    }
    return (expression, isTest) => (isTest ? rewrite(expression) : expression);
  });
}
