// Works backward from some states to all that lead to them, a whole set at a time.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Budget } from '../graph/budget.ts';
import type { Edge, Node, Way } from '../graph/graph.ts';
import { ALL, type Diagram, Diagrams, has, NONE, type Range, StillCounting } from './diagrams.ts';
import { chain, follow, type Link } from './links.ts';
import { levelsFor } from './order.ts';
import type { Reduced } from './reduce.ts';
import { counts } from './updates.ts';

/** Before the rest of the graph has its turn. */
const ROUNDS_OF_LOOPS = 4;
const TURNS_IN_A_SWEEP = 6;
/** Without fences. A story needs about two sweeps for each time that it sends the player back. */
const MOST_SWEEPS = 200;
const MOST_CUTS = 4096;
const MOST_DOUBLINGS = 49;

export interface Start {
  node: Node;
  codes: readonly number[];
}

export interface Manner {
  /** Leave out what depends on a guess. */
  isSure?: boolean;
  avoidsLobby?: boolean;
  /** Stop as soon as this is found. */
  until?: Start;
}

export interface Found {
  /** After an early stop, not all that there is. */
  at(node: Node): Diagram;
  wayFrom(start: Start): Way | undefined;
}

export interface Backward {
  diagrams: Diagrams;
  from(targets: Iterable<[Node, Diagram]>, manner: Manner): Found;
}

/**
 * Gives each pending node until there is none. Taken in turn, each small change would ripple over the whole story. So
 * it sweeps from the end of the story to its start and back, and a node has only a few turns in each sweep.
 */
function* inSweeps(nodes: readonly Node[], pending: Set<Node>, mostSweeps: number): Generator<Node> {
  let sweeps = 0;
  for (let order = nodes.toSorted((a, b) => a.id - b.id); pending.size > 0; order = order.toReversed()) {
    if (++sweeps > mostSweeps) throw new StillCounting();
    const ranks = new Map(order.map((node, rank) => [node, rank]));
    const turns = order.map(() => 0);
    for (;;) {
      let first = Infinity;
      for (const node of pending)
        if (turns[ranks.get(node)!] < TURNS_IN_A_SWEEP) first = Math.min(first, ranks.get(node)!);
      if (first === Infinity) break;
      turns[first]++;
      yield order[first];
    }
  }
}

export function createBackward(
  { kept, removed }: Reduced,
  ranges: readonly Range[],
  budget: Budget,
  isFenced: boolean,
): Backward {
  const [mostSweeps, mostCuts] = isFenced ? [Infinity, Infinity] : [MOST_SWEEPS, MOST_CUTS];
  const diagrams = new Diagrams(ranges, levelsFor([...kept.values()], ranges.length), budget, mostCuts);
  const adopt = (link: Link): Link => ({ ...link, guard: diagrams.adopt(link.guard) });
  const outOf = new Map([...kept].map(([node, links]) => [node, links.map(adopt)]));
  const into = new Map([...kept.keys()].map((node): [Node, Link[]] => [node, []]));
  // The simplest first: once gold can be earned, no set need count the chests that hold some.
  for (const link of [...outOf.values()]
    .flat()
    .toSorted((a, b) => a.updates.size - b.updates.size || a.cost - b.cost))
    into.get(link.to)!.push(link);
  const doubles = new Map<Link, Link>();
  const before = ({ guard, updates }: Link, set: Diagram): Diagram =>
    diagrams.and(guard, diagrams.before(set, updates));

  function from(targets: Iterable<[Node, Diagram]>, { isSure, avoidsLobby, until }: Manner): Found {
    /** How each node's set grew, and by which link. A link leads to states that were found earlier. */
    const growth = new Map<Node, { set: Diagram; link?: Link }[]>();
    const pending = new Set<Node>();
    const successes = new Map<Link, number>();
    const setAt = (node: Node): Diagram => growth.get(node)?.at(-1)!.set ?? NONE;
    let isOver = false;
    let steps = 0;

    function grow(node: Node, more: Diagram, link?: Link): boolean {
      const set = diagrams.or(setAt(node), more);
      if (set === setAt(node)) return false;
      memo(growth, node, () => []).push({ set, link });
      pending.add(node);
      isOver ||= node === until?.node && has(set, until.codes);
      steps++;
      return true;
    }

    function stepBack(link: Link): boolean {
      if (avoidsLobby && link.from.isLobby) return false;
      const needed = isSure && link.from.guessesAt ? outOf.get(link.from)! : [link];
      const set = needed.reduce((all, each) => diagrams.and(all, before(each, setAt(each.to))), ALL);
      return grow(link.from, set, link);
    }

    /** A loop that keeps finding more is taken twice at once, then four times, and so on. */
    function goRound(loop: Link): boolean {
      if (!stepBack(loop)) return false;
      successes.set(loop, Math.min(MOST_DOUBLINGS, (successes.get(loop) ?? 0) + 1));
      for (let link = loop, left = counts(loop.updates) ? successes.get(loop)! - 1 : 0; left > 0; left--) {
        const half = link;
        link = memo(doubles, half, () => chain(diagrams, half, half));
        if (!stepBack(link)) break;
      }
      return true;
    }

    budget.describe = () => `searching ${kept.size} places, at step ${steps}`;
    for (const [node, set] of targets) grow(node, set);
    for (const node of inSweeps([...kept.keys()], pending, mostSweeps)) {
      if (isOver) break;
      const loops = into.get(node)!.filter((link) => link.from === node);
      let isGrowing = true;
      for (let round = 0; round < ROUNDS_OF_LOOPS && isGrowing; round++)
        isGrowing = loops.filter(goRound).length > 0;
      pending.delete(node);
      for (const link of into.get(node)!) if (link.from !== node) stepBack(link);
      if (isGrowing) pending.add(node);
    }

    /** The set at a node that was taken out follows from those that it led to. */
    const derived = new Map<Node, Diagram>();
    const known = (node: Node): Diagram | undefined => (removed.has(node) ? derived.get(node) : setAt(node));
    function at(wanted: Node): Diagram {
      for (const stack = [wanted]; !known(wanted);) {
        const links = removed.get(stack.at(-1)!)!;
        const missing = links.find(({ to }) => !known(to));
        if (missing) stack.push(missing.to);
        else
          derived.set(
            stack.pop()!,
            links.reduce((set, link) => diagrams.or(set, before(adopt(link), known(link.to)!)), NONE),
          );
      }
      return known(wanted)!;
    }

    function wayFrom(start: Start): Way | undefined {
      const codes = [...start.codes];
      const way: Edge[] = [];
      for (let { node } = start; ;) {
        const earliest = growth.get(node)?.find(({ set }) => has(set, codes));
        if (!earliest?.link) return earliest && way;
        follow(earliest.link, codes, way);
        node = earliest.link.to;
      }
    }

    return { at, wayFrom };
  }

  return { diagrams, from };
}
