// Finds the nodes that play can reach. Sampling finds most of them quickly, and a prover settles the rest.

import type { Budget } from '../graph/budget.ts';
import { type Graph, isNote, type Node, sourcesOf, type Way } from '../graph/graph.ts';
import { createPlay, type State } from '../graph/play.ts';
import type { Prover } from './prover.ts';
import { createSampler } from './sampling.ts';

/** For all the floods along one way together, and for one of them at most. */
const FLOOD_STEPS = { along: 400_000, each: 20_000 };
const PATIENCE = 5000;
const FRUITLESS_WALKS = 3;
const ASKED_AT_ONCE = 32;

/** Adds to `visited` as it goes, so that holds what was found if the budget runs out. */
export function findReachable(
  graph: Graph,
  prover: Prover,
  visited: Set<Node>,
  ways: readonly Way[],
  budget: Budget,
): void {
  const play = createPlay(graph);
  const { flood, walk } = createSampler(graph, play, visited, budget);
  const sources = sourcesOf(graph.nodes);
  const sampled = new Set<string>();
  const closed = new Set<Node>();

  /** The unvisited nodes that are one step from a visited one, and lead to something unseen. */
  function gateways(): Node[] {
    const seen = new Set([...visited].map(({ shows }) => shows));
    const isOpen = (node: Node): boolean => !visited.has(node) && !closed.has(node);
    const promising = new Set(
      graph.nodes.filter((node) => node.shows && !seen.has(node.shows) && isOpen(node)),
    );
    for (const { id } of promising)
      for (const source of sources[id]) if (isOpen(source)) promising.add(source);
    return [...promising].filter(({ id }) => sources[id].some((source) => visited.has(source)));
  }

  /** Looks around from each place on the way where the story has moved on, and widely from its end. */
  function sampleAlong(way: Way): void {
    budget.describe = () =>
      `looking for what cannot be seen, at ${visited.size} of ${graph.nodes.length} steps`;
    const values = play.start();
    const pauses = new Map<string, State>();
    for (const edge of way) {
      play.take(edge, values);
      visited.add(edge.to);
      if (!edge.to.rest || edge.to.rest.position) continue;
      const flags = JSON.stringify(values.filter((_, i) => !isNote(graph.read[i])));
      budget.tick(values.length);
      if (!sampled.has(flags)) pauses.set(flags, { node: edge.to, values: values.slice() });
      sampled.add(flags);
    }
    const end = { node: way.at(-1)?.to ?? graph.start, values };
    for (const pause of pauses.values())
      flood(pause, Math.min(FLOOD_STEPS.each, FLOOD_STEPS.along / pauses.size));
    flood(end, 10 * graph.nodes.length);
    for (let fruitless = 0; fruitless < FRUITLESS_WALKS;) fruitless = walk(end, PATIENCE) ? 0 : fruitless + 1;
  }

  for (const way of [...ways, []]) if (gateways().length > 0) sampleAlong(way);
  for (let open = gateways(); open.length > 0; open = gateways()) {
    const asked = open.slice(0, ASKED_AT_ONCE);
    const way = prover.wayTo(new Set(asked));
    if (way) sampleAlong(way);
    else for (const node of asked) closed.add(node);
  }
}
