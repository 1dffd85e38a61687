// Gives each flag that is read a variable, whose values are whole numbers called codes. A counter's code is its value.
// Any other flag has a list of the values that it can come to hold, and its code is a position in that.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Scalar } from '../../../runtime/flags/declare.ts';
import { evaluate } from '../../../runtime/kits/scripts/expressions/evaluate.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Budget } from '../graph/budget.ts';
import { flagsIn, operationOf } from '../graph/conditions.ts';
import type { Graph } from '../graph/graph.ts';
import { noRolls, stored } from '../graph/play.ts';
import type { Range } from './diagrams.ts';

/** How far a `number` flag is followed. Sums of such numbers are still exact. */
const FURTHEST = 2 ** 48;
const LARGEST_STEP = 2 ** 31;
const MOST_COMPUTED_VALUES = 256;
/** How many settings of its flags an expression is worked out for. */
const MOST_SETTINGS = 8192;

export interface Variable extends Range {
  id: number;
  name: string;
  start: Scalar;
  /** Absent for a counter. */
  values?: Scalar[];
  /** The counter's real range, if it is followed over less. */
  unfenced?: Range;
}

export interface Variables {
  all: Variable[];
  named(name: string): Variable | undefined;
}

/** Undefined if the variable has no code for it. */
export function codeOf({ values, low, high }: Variable, value: Scalar): number | undefined {
  const code = values ? values.indexOf(value) : Number(value);
  return Number.isInteger(code) && code >= low && code <= high ? code : undefined;
}

/** What a write adds to its own flag, if that is all that it does. */
export function amountAdded(flag: string, to: Expression): Expression | undefined {
  const [name, operands = []] = operationOf(to) ?? [];
  const [first, second] = name === '+' && operands[1] === flag ? operands.toReversed() : operands;
  if (operands.length !== 2 || first !== flag || flagsIn(second).has(flag)) return undefined;
  if (name === '-') return typeof second === 'number' ? -second : { '-': [0, second] };
  return name === '+' ? second : undefined;
}

/**
 * For each variable, the codes that an expression of them all is worked out for: a counter's nearest to its start,
 * and all of any other. Undefined if that is too many.
 */
export function windowsOf(variables: readonly Variable[]): Range[] | undefined {
  const sizeOf = ({ low, high }: Range): number => high - low + 1;
  const wide = variables.filter((each) => !each.values && sizeOf(each) > 16);
  const settings = variables.reduce((product, each) => product * (wide.includes(each) ? 1 : sizeOf(each)), 1);
  const width = Math.min(MOST_COMPUTED_VALUES, Math.floor((MOST_SETTINGS / settings) ** (1 / wide.length)));
  if (wide.length > 0 ? width < 2 : settings > MOST_SETTINGS && variables.length > 1) return undefined;
  return variables.map((each) => {
    if (!wide.includes(each)) return each;
    const low = Math.max(
      each.low,
      Math.min(Number(each.start) - Math.floor(width / 3), each.high - width + 1),
    );
    return { low, high: Math.min(each.high, low + width - 1) };
  });
}

/** The expression's value with the variables at these codes. Undefined if the game would fail. */
export function valueAt(
  expression: Expression,
  variables: readonly Variable[],
  codes: readonly number[],
): Scalar | undefined {
  function read(name: string): Scalar {
    const at = variables.findIndex((each) => each.name === name);
    return variables[at].values?.[codes[at]] ?? codes[at];
  }
  try {
    return evaluate(expression, { read, random: noRolls });
  } catch {
    return undefined;
  }
}

export function resultsOf(
  expression: Expression,
  variables: readonly Variable[],
  budget: Budget,
): Set<Scalar> {
  const windows = windowsOf(variables);
  const results = new Set<Scalar>();
  function visit(codes: number[]): void {
    const window = windows![codes.length];
    budget.tick();
    if (window) for (let code = window.low; code <= window.high; code++) visit([...codes, code]);
    else results.add(valueAt(expression, variables, codes)!);
  }
  if (windows) visit([]);
  results.delete(undefined!);
  return results;
}

export function storedOrNothing(graph: Graph, name: string, value: Scalar): Scalar | undefined {
  try {
    return stored(name, graph.flags.describe(name), value);
  } catch {
    return undefined;
  }
}

/** A counter that only rises is never below where it starts or is set, and the other way round. */
function counterRange(graph: Graph, name: string, writes: readonly Expression[]): Range | undefined {
  const { type, min = -FURTHEST, max = FURTHEST } = graph.flags.describe(name) ?? { type: 'number' };
  const amounts = writes.map((to) => amountAdded(name, to)).filter((amount) => amount !== undefined);
  const sets = [graph.flags.start(name), ...writes.filter((to) => amountAdded(name, to) === undefined)];
  const isWhole = (each: Expression): boolean =>
    typeof each !== 'number' || (Number.isInteger(each) && Math.abs(each) <= LARGEST_STEP);
  if (amounts.length === 0 || !['int', 'number'].includes(type) || ![...amounts, ...sets].every(isWhole))
    return undefined;
  const [low, high] = [Math.max(min, -FURTHEST), Math.min(max, FURTHEST)];
  if (!Number.isInteger(low) || !Number.isInteger(high)) return undefined;
  if (![...amounts, ...sets].every((each) => typeof each === 'number')) return { low, high };
  const starts = (sets as number[]).map((each) => Math.min(high, Math.max(low, each)));
  return {
    low: amounts.every((each) => Number(each) >= 0) ? Math.min(...starts) : low,
    high: amounts.every((each) => Number(each) <= 0) ? Math.max(...starts) : high,
  };
}

export function createVariables(graph: Graph, budget: Budget): Variables {
  const writes = new Map(graph.read.map((name) => [name, new Map<string, Expression>()]));
  for (const { edges } of graph.nodes)
    for (const edge of edges)
      for (const { flag, to } of edge.writes ?? []) writes.get(flag)?.set(JSON.stringify(to), to);
  const writesTo = (name: string): Expression[] => [...writes.get(name)!.values()];

  const all = graph.read.map((name, id): Variable => {
    const start = graph.flags.start(name);
    return {
      id,
      name,
      start,
      ...(counterRange(graph, name, writesTo(name)) ?? { low: 0, high: 0, values: [start] }),
    };
  });
  const byName = new Map(all.map((variable) => [variable.name, variable]));

  /** A write is worked out again only once one of the lists that it reads has grown. */
  const sizesSeen = new Map<Variable, Map<Expression, string>>();
  function grow(variable: Variable, to: Expression): boolean {
    const { name, values } = variable;
    const sources = [...flagsIn(to)].map((each) => byName.get(each)!);
    const seen = memo(sizesSeen, variable, () => new Map());
    const sizes = String(sources.map(({ high }) => high));
    if (seen.get(to) === sizes) return false;
    seen.set(to, sizes);
    for (const result of resultsOf(to, sources, budget)) {
      const value = storedOrNothing(graph, name, result);
      const hasRoom = sources.length === 0 || values!.length < MOST_COMPUTED_VALUES;
      if (value !== undefined && hasRoom && !values!.includes(value)) variable.high = values!.push(value) - 1;
    }
    return true;
  }

  const listed = all.filter(({ values }) => values);
  while (listed.flatMap((variable) => writesTo(variable.name).filter((to) => grow(variable, to))).length > 0);
  for (const { values } of listed) values!.sort((a, b) => Number(a) - Number(b) || 0);
  return { all, named: (name) => byName.get(name) };
}
