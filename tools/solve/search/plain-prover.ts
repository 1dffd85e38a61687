// Answers from the states that the plain search has found. If it has not found all, it can still show a dead end.

import { LimitReached } from '../graph/budget.ts';
import { type Edge, ENDED, type Way } from '../graph/graph.ts';
import type { Prover } from './prover.ts';
import { movesInOrder, shortestWayTo, type StateSpace, type Stop, stopsLeadingTo } from './state-space.ts';

const MOST_DEAD_ENDS = 10;

/** The shortest way to each move that loses the game, unless getting there depends on a guess. */
export function waysIntoLoss(space: StateSpace, isLost: (stop: Stop) => boolean): Way[] {
  const lost = new Set(space.stops.filter(isLost));
  const doomed = stopsLeadingTo([...lost], true, true);
  if (lost.has(space.stops[0])) return [[]];
  const ways = new Map<unknown, Way>();
  for (const { move, way } of movesInOrder(space, (stop) => doomed.has(stop) && !lost.has(stop))) {
    if (!lost.has(move.to)) continue;
    const edges: Edge[] = [...way(), ...(move.from.node.isLobby ? move.edges : move.edges.slice(0, 1))];
    const fatal = edges.findLast(({ decision }) => decision)?.decision;
    // One step of a script is in the graph once for each place that plays it.
    const key = fatal && JSON.stringify([fatal.isChance || fatal.text, fatal.site()]);
    if (!ways.has(key)) ways.set(key, edges);
    if (ways.size === MOST_DEAD_ENDS) break;
  }
  return [...ways.values()];
}

/** `limit` is what stopped the search, if anything did. */
export function createPlainProver(space: StateSpace, limit?: LimitReached): Prover {
  const { stops, play } = space;
  const isOpenEnded = ({ node, moves, error }: Stop): boolean => !moves || !!(error ?? node.unknown);
  const isAtRisk = ({ node, values }: Stop): boolean => !node.isLobby && !play.read(values, ENDED);
  const endings = stops.filter(({ node }) => node.isEnding);

  function requireAll(): void {
    if (!space.isComplete) throw limit ?? new LimitReached('the search was not finished');
  }

  return {
    deadEnds(): Way[] {
      const hopeful = stopsLeadingTo(
        [...endings, ...stops.filter((stop) => isOpenEnded(stop) && !stop.node.isLobby)],
        false,
        false,
      );
      return waysIntoLoss(space, (stop) => isAtRisk(stop) && !hopeful.has(stop));
    },
    unknown(): ReturnType<Prover['unknown']> {
      const stop = stops.find(({ node, error }) => error ?? node.unknown);
      if (stop)
        return { node: stop.node, reason: stop.node.unknown ?? `the game fails after this: ${stop.error}` };
      requireAll();
      return undefined;
    },
    fatefulGuess(): ReturnType<Prover['fatefulGuess']> {
      const safe = stopsLeadingTo(endings, true, false);
      const unsafe = stops.filter((stop) => isAtRisk(stop) && !safe.has(stop));
      const guesses = unsafe.filter(({ node }) => node.guessesAt);
      const guess = guesses.find(({ moves }) => moves!.some(({ to }) => safe.has(to))) ?? guesses[0];
      return (guess ?? unsafe[0])?.node;
    },
    wayTo(nodes): Way | undefined {
      const way = shortestWayTo(space, nodes);
      if (!way) requireAll();
      return way;
    },
  };
}
