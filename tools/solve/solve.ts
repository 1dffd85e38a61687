// Decides whether a player can get stuck, by the cheapest search that can tell.

import { setFlagsFromString } from 'node:v8';
import { memo } from '../../runtime/caching/memo.ts';
import { Budget, LimitReached, type Limits } from './graph/budget.ts';
import { buildGraph, type Rough } from './graph/build-graph.ts';
import type { Graph, Node, Way } from './graph/graph.ts';
import type { World } from './graph/scene.ts';
import { findReachable } from './search/coverage.ts';
import { createPlainProver } from './search/plain-prover.ts';
import type { Doubt, Prover } from './search/prover.ts';
import { createStateSpace, type StateSpace } from './search/state-space.ts';
import { createSetProver, TooRough } from './sets/set-prover.ts';

/** The first look stops at this many states, or at fewer if they would hold more values than the second figure. */
const NEARBY_STATES = 20_000;
const NEARBY_VALUES = 2_000_000;

export interface SolveOptions extends Limits {
  /** For tests and benchmarks: only this search, and no first look. */
  only?: 'plain' | 'sets';
}

export interface Solution {
  verdict: 'proved' | 'stuck' | 'unknown';
  graph?: Graph;
  deadEnds: Way[];
  /** Why the verdict is unknown, or else why `reachable` is not all. */
  doubt?: Partial<Doubt> & { reason: string };
  /** By the ending's name. */
  walkthroughs: Map<string, Way>;
  reachable: Set<Node>;
}

type Judgement = Required<Pick<Solution, 'verdict' | 'graph' | 'deadEnds'>> &
  Pick<Solution, 'doubt'> & { prover: Prover; nearby: StateSpace; knowsAll: boolean };

function judge(graph: Graph, nearby: StateSpace, prover: Prover, budget: Budget): Judgement {
  const known = { graph, nearby, prover };
  const deadEnds = prover.deadEnds();
  if (deadEnds.length > 0) {
    const unknown = budget.attempt(0.5, prover.unknown);
    const doubt = unknown instanceof LimitReached ? { reason: unknown.message } : unknown;
    return { ...known, verdict: 'stuck', deadEnds, doubt, knowsAll: !doubt };
  }
  const unknown = prover.unknown();
  if (unknown) return { ...known, verdict: 'unknown', deadEnds, doubt: unknown, knowsAll: false };
  const node = prover.fatefulGuess();
  const reason = `it depends on ${node?.guessesAt ?? 'a flag'}, which the solver does not follow`;
  return {
    ...known,
    verdict: node ? 'unknown' : 'proved',
    deadEnds,
    doubt: node && { node, reason },
    knowsAll: true,
  };
}

function search(world: World, budget: Budget, only: SolveOptions['only']): Judgement {
  function lookAround(rough?: Rough): [Graph, StateSpace] {
    const graph = buildGraph(world, budget, rough);
    const space = createStateSpace(graph, budget);
    if (!only) space.explore(Math.min(NEARBY_STATES, NEARBY_VALUES / graph.read.length));
    return [graph, space];
  }
  const bySets = (graph: Graph, nearby: StateSpace): Judgement =>
    judge(graph, nearby, createSetProver(graph, nearby, budget), budget);

  const [graph, space] = lookAround();
  if (only === 'sets') return bySets(graph, space);
  if (!only && !space.isComplete) {
    const exact = budget.attempt(0.7, () => bySets(graph, space));
    if (!(exact instanceof LimitReached)) return exact;
    // What could not be followed may make no difference.
    const guessed =
      exact instanceof TooRough && budget.attempt(0.5, () => bySets(...lookAround(exact.rough)));
    if (guessed && !(guessed instanceof LimitReached) && guessed.verdict !== 'unknown') return guessed;
  }
  const limit = budget.attempt(0.8, () => space.explore(Infinity));
  return judge(graph, space, createPlainProver(space, limit || undefined), budget);
}

function solveWithin(world: World, options: SolveOptions): Solution {
  const budget = new Budget(options);
  const walkthroughs = new Map<string, Way>();
  const judgement = budget.attempt(1, () => search(world, budget, options.only));
  if (judgement instanceof LimitReached)
    return {
      verdict: 'unknown',
      deadEnds: [],
      doubt: { reason: judgement.message },
      walkthroughs,
      reachable: new Set(),
    };

  const { verdict, graph, deadEnds, prover, nearby, knowsAll } = judgement;
  const reachable = new Set(nearby.visited);
  const endings = new Map<string, Set<Node>>();
  for (const node of graph.nodes)
    if (node.isEnding) memo(endings, node.shows!.text, () => new Set()).add(node);
  const limit = budget.attempt(1, (): void => {
    for (const [name, nodes] of endings) {
      const way = prover.wayTo(nodes);
      if (way) walkthroughs.set(name, way);
    }
    if (knowsAll && !nearby.isComplete && !world.saved)
      findReachable(graph, prover, reachable, [...walkthroughs.values()], budget);
  });
  for (const way of walkthroughs.values()) for (const { to } of way) reachable.add(to);
  const doubt = judgement.doubt ?? (limit ? { reason: limit.message } : undefined);
  return { verdict, graph, deadEnds, doubt, walkthroughs, reachable };
}

export function solve(world: World, options: SolveOptions): Solution {
  // Left to itself, V8 lets garbage grow to three times what is in use, which would be most of the memory allowed.
  setFlagsFromString('--heap-growing-percent=30');
  try {
    return solveWithin(world, options);
  } finally {
    setFlagsFromString('--heap-growing-percent=0');
  }
}
