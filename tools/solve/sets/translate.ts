// Turns each edge of a graph into links: a set of values for which it can be taken, and what it does to them.
// Where an expression is beyond that, as `$a * $b` is for large values, a link leads to the node `gap`.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Scalar } from '../../../runtime/flags/declare.ts';
import { type Expression, isFlagTest } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Budget } from '../graph/budget.ts';
import type { Rough } from '../graph/build-graph.ts';
import { COMPARISONS, conditionsIn, flagsIn, operationOf } from '../graph/conditions.ts';
import type { Edge, Graph, Node, Write } from '../graph/graph.ts';
import { ALL, type Diagram, Diagrams, NONE, type Updates } from './diagrams.ts';
import { fenceCounters } from './fences.ts';
import type { Link } from './links.ts';
import { NO_UPDATES, oneThenOther } from './updates.ts';
import * as coding from './variables.ts';

export interface Translation {
  variables: coding.Variables;
  diagrams: Diagrams;
  links: Link[];
  gap: Node;
  rough: Rough;
}

/** Where a condition holds, and where that is not known. */
interface Truth {
  yes: Diagram;
  unknown: Diagram;
}

interface Effect {
  guard: Diagram;
  updates: Updates;
}

const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export function translate(graph: Graph, budget: Budget, isFenced: boolean): Translation {
  const variables = coding.createVariables(graph, budget);
  if (isFenced) fenceCounters(graph, variables);
  const diagrams = new Diagrams(variables.all, [...variables.all.keys()], budget);
  const rough: Rough = { flags: new Set(), tests: new Set() };
  const union = (sets: Diagram[]): Diagram => sets.reduce((a, b) => diagrams.or(a, b), NONE);
  const sourcesOf = (expression: Expression): coding.Variable[] =>
    [...flagsIn(expression)].map((name) => variables.named(name)!).toSorted((a, b) => a.id - b.id);

  /** Where the expression has each of its values. They are not known anywhere else. */
  function casesOf(
    expression: Expression,
    asValue: (value: Scalar) => Scalar = (value) => value,
  ): Map<Scalar, Diagram> {
    const sources = sourcesOf(expression);
    const windows = coding.windowsOf(sources);
    function casesFrom(codes: number[]): Map<Scalar, Diagram> {
      if (codes.length === sources.length) {
        const value = coding.valueAt(expression, sources, codes);
        return new Map(value === undefined ? [] : [[asValue(value), ALL]]);
      }
      const { low, high } = windows![codes.length];
      const cuts = Array.from({ length: high - low + 2 }, (_, i) => low + i);
      const inner = cuts.slice(0, -1).map((code) => casesFrom([...codes, code]));
      const values = new Set(inner.flatMap((each) => [...each.keys()]));
      const setOf = (value: Scalar): Diagram =>
        diagrams.split(sources[codes.length].id, cuts, (i) => inner[i - 1]?.get(value) ?? NONE);
      return new Map([...values].map((value) => [value, setOf(value)]));
    }
    return windows ? casesFrom([]) : new Map();
  }

  function counterIn(expression: Expression): coding.Variable | undefined {
    const [name, operands] = operationOf(expression) ?? [];
    if (name === 'number') return counterIn(operands![0]);
    const variable = typeof expression === 'string' ? variables.named(expression) : undefined;
    return variable?.values ? undefined : variable;
  }

  function threshold(counter: coding.Variable, comparison: string, value: Scalar): Diagram {
    if (comparison === '!=') return diagrams.not(threshold(counter, '==', value));
    const limit = comparison === '==' && typeof value !== 'number' ? NaN : Number(value);
    if (Number.isNaN(limit)) return NONE;
    const low = { '>': Math.floor(limit) + 1, '>=': Math.ceil(limit), '==': Math.ceil(limit) }[comparison];
    const high = { '<': Math.ceil(limit) - 1, '<=': Math.floor(limit), '==': Math.floor(limit) }[comparison];
    return diagrams.between(counter.id, low ?? -Infinity, high ?? Infinity);
  }

  /** A counter against anything else needs only the cases of the other side. */
  function compareCounter(test: Expression): Truth | undefined {
    const [name = '', operands = []] = operationOf(test) ?? [];
    if (!COMPARISONS.includes(name)) return undefined;
    const widths = operands.map((each, i) => {
      const counter = counterIn(each);
      return counter && !flagsIn(operands[1 - i]).has(counter.name) ? counter.high - counter.low : -1;
    });
    const side = widths[1] > widths[0] ? 1 : 0;
    if (widths[side] < 0) return undefined;
    const comparison = side === 1 ? (MIRRORED[name] ?? name) : name;
    const cases = [...casesOf(operands[1 - side])];
    const counter = counterIn(operands[side])!;
    return {
      yes: union(cases.map(([value, set]) => diagrams.and(set, threshold(counter, comparison, value)))),
      unknown: diagrams.not(union(cases.map(([, set]) => set))),
    };
  }

  function testCounter(test: Expression): Truth | undefined {
    const written = typeof test === 'string' ? { flag: test } : test;
    const counter = typeof written === 'object' && isFlagTest(written) && counterIn(written.flag);
    if (!counter) return undefined;
    const { is, atLeast, below } = written as { is?: Scalar; atLeast?: number; below?: number };
    const given = Object.entries({ '==': is, '>=': atLeast, '<': below }).filter(
      ([, value]) => value !== undefined,
    );
    const sets = (given.length > 0 ? given : [['!=', 0] as const]).map(([how, value]) =>
      threshold(counter, how, value!),
    );
    return { yes: sets.reduce((a, b) => diagrams.and(a, b)), unknown: NONE };
  }

  function testByCases(test: Expression): Truth {
    const cases = casesOf(test, Boolean);
    return { yes: cases.get(true) ?? NONE, unknown: diagrams.not(union([...cases.values()])) };
  }

  const opposite = ({ yes, unknown }: Truth): Truth => ({
    yes: diagrams.not(diagrams.or(yes, unknown)),
    unknown,
  });
  const both = (a: Truth, b: Truth): Truth => ({
    yes: diagrams.and(a.yes, b.yes),
    unknown: diagrams.or(a.unknown, diagrams.and(a.yes, b.unknown)),
  });

  const tests = new Map<string, Truth>();
  const conditions = new Map<Expression, Truth>();
  function truthOf(condition: Expression): Truth {
    return memo(conditions, condition, () => {
      const inner = conditionsIn(condition)?.map(truthOf);
      const key = inner ? '' : JSON.stringify(condition);
      if (!inner) {
        const truth = memo(
          tests,
          key,
          () => testCounter(condition) ?? compareCounter(condition) ?? testByCases(condition),
        );
        if (truth.unknown !== NONE) rough.tests.add(key);
        return truth;
      }
      const [name] = operationOf(condition)!;
      const every = (list: Truth[]): Truth => list.reduce(both, { yes: ALL, unknown: NONE });
      return name === 'all' ? every(inner) : opposite(name === 'not' ? inner[0] : every(inner.map(opposite)));
    });
  }

  function adding(
    { id, low, high, unfenced = { low, high } }: coding.Variable,
    add: number,
    guard: Diagram,
  ): Effect {
    const staysInside = diagrams.between(
      id,
      low > unfenced.low ? low - add : low,
      high < unfenced.high ? high - add : high,
    );
    return { guard: diagrams.and(guard, staysInside), updates: new Map([[id, { add, low, high }]]) };
  }

  const writes = new Map<string, Effect[]>();
  function effectsOf({ flag, to }: Write, variable: coding.Variable): Effect[] {
    return memo(writes, JSON.stringify([flag, to]), () => {
      const { id, values } = variable;
      const amount = values ? undefined : coding.amountAdded(flag, to);
      const effects = [...casesOf(amount ?? to)].flatMap(([value, guard]) => {
        if (amount !== undefined)
          return Number.isSafeInteger(value) ? adding(variable, Number(value), guard) : [];
        const kept = coding.storedOrNothing(graph, flag, value);
        const code = kept === undefined ? undefined : coding.codeOf(variable, kept);
        return code === undefined
          ? []
          : { guard, updates: new Map([[id, { add: 0, low: code, high: code }]]) };
      });
      if (union(effects.map(({ guard }) => guard)) !== ALL) rough.flags.add(flag);
      return effects;
    });
  }

  const gap: Node = { ...graph.start, id: graph.nodes.length, edges: [], isLobby: false };

  function linksOf(from: Node, edge: Edge): Link[] {
    const { yes, unknown } = truthOf(edge.if ?? true);
    let effects: Effect[] = [{ guard: yes, updates: NO_UPDATES }];
    for (const write of edge.writes ?? []) {
      const variable = variables.named(write.flag);
      if (!variable) continue;
      effects = effects
        .flatMap(({ guard, updates }) =>
          effectsOf(write, variable).map((next) => ({
            guard: diagrams.and(guard, diagrams.before(next.guard, updates)),
            updates: oneThenOther(updates, next.updates),
          })),
        )
        .filter(({ guard }) => guard !== NONE);
      budget.tick(effects.length);
    }
    const missed = diagrams.or(
      unknown,
      diagrams.and(yes, diagrams.not(union(effects.map(({ guard }) => guard)))),
    );
    const cost = edge.decision ? 1 : 0;
    return [
      ...effects.map((effect) => ({
        from,
        to: edge.to,
        ...effect,
        cost,
        how: { edge, updates: effect.updates },
      })),
      { from, to: gap, guard: missed, updates: NO_UPDATES, cost },
    ].filter(({ guard }) => guard !== NONE);
  }

  budget.describe = () => 'working out the conditions';
  const links = graph.nodes.flatMap((node) => node.edges.flatMap((edge) => linksOf(node, edge)));
  return { variables, diagrams, links, gap, rough };
}
