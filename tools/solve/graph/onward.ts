// Once all is lost, it stays lost. So a dead end may be played on, to a place where it can be shown.

import type { Graph, Node, Way } from './graph.ts';
import { createPlay, type Play, type State } from './play.ts';

const MOST_STEPS = 10_000;

/** With every flag followed. Undefined if play comes to no such place. */
export function playOnTo(
  graph: Graph,
  way: Way,
  isPlace: (node: Node) => boolean,
): (State & { play: Play }) | undefined {
  const play = createPlay(graph, graph.named);
  let { node, values } = play.after(way);
  for (let left = MOST_STEPS; !isPlace(node); left--) {
    const edge = node.edges.find((each) => !each.to.isLobby && play.isOpen(each, values));
    if (!edge || left === 0) return undefined;
    play.take(edge, values);
    node = edge.to;
  }
  return { node, values, play };
}
