// Two quick ways to find nodes that play can reach. Neither finds all, but all that they find is real.

import { createRandom } from '../../../runtime/math/random.ts';
import type { Budget } from '../graph/budget.ts';
import { type Edge, type Graph, isNote, type Node } from '../graph/graph.ts';
import type { Play, State } from '../graph/play.ts';

/** At a wider fork, such as a map or a shop, a flood forgets which decision led there. */
const WIDEST_REMEMBERING_FORK = 4;

export interface Sampler {
  /** Spreads out from a state, and comes to each place once, with whatever flags it first has there. */
  flood(from: State, mostSteps: number): void;
  /** Takes the edges that have been taken least, until it has met no new sight for this many steps. Says if it met any. */
  walk(from: State, patience: number): boolean;
}

export function createSampler(graph: Graph, play: Play, visited: Set<Node>, budget: Budget): Sampler {
  const random = createRandom(Int32Array.of(1), 0);
  const notes = graph.read.filter(isNote);
  const taken = new Map<Edge, number>();

  function leastTaken({ node: { edges }, values }: State): Edge | undefined {
    if (edges.length === 1) return play.isOpen(edges[0], values) ? edges[0] : undefined;
    const worn = edges.map((edge) => ({ edge, wear: (taken.get(edge) ?? 0) + random() * 2 }));
    const edge = worn
      .toSorted((a, b) => a.wear - b.wear)
      .find((each) => play.isOpen(each.edge, values))?.edge;
    if (edge) taken.set(edge, (taken.get(edge) ?? 0) + 1);
    return edge;
  }

  return {
    flood(from, mostSteps): void {
      const known = new Set<string>();
      const queue: (State & { decidedAt: number })[] = [{ ...from, decidedAt: 0 }];
      for (let steps = 0; steps < mostSteps && queue.length > 0; steps++) {
        const { node, values, decidedAt } = queue.shift()!;
        budget.tick(node.edges.length);
        visited.add(node);
        if (node.edges.length > 1) {
          const isWide = node.edges.length > WIDEST_REMEMBERING_FORK;
          const key = `${node.id} ${isWide || decidedAt} ${notes.map((note) => play.read(values, note))}`;
          if (known.has(key)) continue;
          known.add(key);
        }
        const open = node.edges.filter((edge) => play.isOpen(edge, values));
        for (const edge of open) {
          const next = edge.writes ? values.slice() : values;
          play.take(edge, next);
          queue.push({ node: edge.to, values: next, decidedAt: edge.decision ? edge.to.id : decidedAt });
        }
      }
    },
    walk(from, patience): boolean {
      const state = { node: from.node, values: from.values.slice() };
      let hasFound = false;
      for (let left = patience; left > 0; left--) {
        budget.tick(state.node.edges.length);
        const edge = leastTaken(state);
        if (!edge) break;
        play.take(edge, state.values);
        state.node = edge.to;
        if (edge.to.shows && !visited.has(edge.to)) [left, hasFound] = [patience, true];
        visited.add(edge.to);
      }
      return hasFound;
    },
  };
}
