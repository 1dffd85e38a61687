// The plain search: every state, one by one, nearest first. It is exact for any expression, and its ways are the
// shortest, but each independent chest doubles its work.

import { type Budget, LimitReached } from '../graph/budget.ts';
import { type Edge, type Graph, type Node, sourcesOf, type Way } from '../graph/graph.ts';
import { createPlay, type Play, type State } from '../graph/play.ts';

export interface Move {
  from: Stop;
  to: Stop;
  /** Only the first may be one of several. */
  edges: Edge[];
}

/** A state at a fork or a join. Those between are passed through. */
export interface Stop extends State {
  /** Undefined until they have been worked out. */
  moves?: Move[];
  arrivals: Move[];
  /** The game would stop here with this error. */
  error?: string;
}

export interface StateSpace {
  play: Play;
  /** The first is the start. */
  stops: Stop[];
  /** Every node that some state is at. */
  visited: Set<Node>;
  readonly isComplete: boolean;
  /** Goes on until it is complete, or has this many stops. */
  explore(most: number): void;
}

export function createStateSpace(graph: Graph, budget: Budget): StateSpace {
  const play = createPlay(graph);
  const sources = sourcesOf(graph.nodes);
  const isPassedThrough = ({ id, edges, isEnding, isLobby }: Node): boolean =>
    edges.length === 1 && !edges[0].if && sources[id].length === 1 && !isEnding && !isLobby;
  const stops: Stop[] = [];
  const known = new Map<string, Stop>();
  const visited = new Set([graph.start]);
  let explored = 0;

  function stopAt(state: State): Stop {
    const key = state.node.id + JSON.stringify(state.values);
    if (!known.has(key)) known.set(key, stops[stops.push({ ...state, arrivals: [] }) - 1]);
    return known.get(key)!;
  }

  function moveFrom(from: Stop, first: Edge): Move {
    const values = from.values.slice();
    const edges = [first];
    for (const edge of edges) {
      play.take(edge, values);
      visited.add(edge.to);
      if (isPassedThrough(edge.to)) edges.push(edge.to.edges[0]);
    }
    budget.tick(edges.length + values.length);
    return { from, to: stopAt({ node: edges.at(-1)!.to, values }), edges };
  }

  function expand(stop: Stop): void {
    const moves: Move[] = [];
    for (const edge of stop.node.edges) {
      try {
        if (play.isOpen(edge, stop.values)) moves.push(moveFrom(stop, edge));
      } catch (error) {
        if (error instanceof LimitReached) throw error;
        stop.error = (error as Error).message;
      }
    }
    for (const move of moves) move.to.arrivals.push(move);
    stop.moves = moves;
  }

  stopAt({ node: graph.start, values: play.start() });
  return {
    play,
    stops,
    visited,
    get isComplete(): boolean {
      return explored === stops.length;
    },
    explore(most): void {
      budget.describe = () => `trying states one by one, at ${stops.length}`;
      for (; explored < stops.length && stops.length < most; explored++) expand(stops[explored]);
    },
  };
}

/**
 * The stops from which play can come to one of these. If `isSure`, that must not depend on a guess. A lobby is
 * passed through only if `crossesLobby`.
 */
export function stopsLeadingTo(targets: readonly Stop[], isSure: boolean, crossesLobby: boolean): Set<Stop> {
  const found = new Set(targets);
  for (const { arrivals } of found)
    for (const { from } of arrivals) {
      const isInDoubt = isSure && from.node.guessesAt && !from.moves!.every(({ to }) => found.has(to));
      if (!isInDoubt && (crossesLobby || !from.node.isLobby)) found.add(from);
    }
  return found;
}

export interface Reached {
  move: Move;
  /** Up to the move, without it. */
  way(): Edge[];
}

/** Every move, in order of how many decisions lead up to it. It goes on only from stops that `goesOnFrom`. */
export function* movesInOrder(
  { stops }: StateSpace,
  goesOnFrom: (stop: Stop) => boolean,
): Generator<Reached> {
  const cameBy = new Map<Stop, Move | undefined>();
  const wayTo = (stop: Stop): Edge[] => {
    const moves = [];
    for (let move = cameBy.get(stop); move; move = cameBy.get(move.from)) moves.push(move);
    return moves.toReversed().flatMap(({ edges }) => edges);
  };
  const byCost: (Move | undefined)[][] = [[undefined]];
  for (const [cost, moves = []] of byCost.entries())
    for (const move of moves) {
      if (move) yield { move, way: () => wayTo(move.from) };
      const stop = move?.to ?? stops[0];
      if (cameBy.has(stop) || !goesOnFrom(stop)) continue;
      cameBy.set(stop, move);
      for (const next of stop.moves ?? [])
        (byCost[cost + next.edges.filter(({ decision }) => decision).length] ??= []).push(next);
    }
}

export function shortestWayTo(space: StateSpace, nodes: ReadonlySet<Node>): Way | undefined {
  if (![...nodes].some((node) => space.visited.has(node))) return undefined;
  for (const { move, way } of movesInOrder(space, () => true)) {
    const at = move.edges.findIndex(({ to }) => nodes.has(to));
    if (at >= 0) return [...way(), ...move.edges.slice(0, at + 1)];
  }
  return undefined;
}
