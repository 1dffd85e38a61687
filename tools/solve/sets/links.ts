// A link stands for one or more runs of edges that do the same to the variables. It remembers them, to give a way.

import { LimitReached } from '../graph/budget.ts';
import type { Edge, Node } from '../graph/graph.ts';
import { type Diagram, type Diagrams, has, type Updates } from './diagrams.ts';
import { applyUpdates, oneThenOther } from './updates.ts';

const LONGEST_WAY = 1_000_000;

export interface Link {
  from: Node;
  to: Node;
  guard: Diagram;
  /** Of the variables that still matter. */
  updates: Updates;
  /** The fewest decisions in it. */
  cost: number;
  /** Absent for a link that the solver has added, which is no move. */
  how?: { edge: Edge; updates: Updates } | { both: [Link, Link] } | { either: [Link, Link] };
}

export function chain(diagrams: Diagrams, first: Link, second: Link): Link {
  return {
    from: first.from,
    to: second.to,
    guard: diagrams.and(first.guard, diagrams.before(second.guard, first.updates)),
    updates: oneThenOther(first.updates, second.updates),
    cost: first.cost + second.cost,
    how: { both: [first, second] },
  };
}

/** The two must have the same ends and updates. */
export function merge(diagrams: Diagrams, a: Link, b: Link): Link {
  const [cheaper, dearer] = a.cost <= b.cost ? [a, b] : [b, a];
  const guard = diagrams.or(a.guard, b.guard);
  return guard === cheaper.guard ? cheaper : { ...cheaper, guard, how: { either: [cheaper, dearer] } };
}

/** Plays a link from these codes, which it changes, and adds its edges to the way. */
export function follow(link: Link, codes: number[], way: Edge[]): void {
  for (const pending = [link]; pending.length > 0;) {
    const { how } = pending.pop()!;
    if (!how) continue;
    if ('both' in how) pending.push(how.both[1], how.both[0]);
    else if ('either' in how) pending.push(how.either[has(how.either[0].guard, codes) ? 0 : 1]);
    else {
      applyUpdates(how.updates, codes);
      if (way.push(how.edge) > LONGEST_WAY)
        throw new LimitReached(`it found a way of over ${LONGEST_WAY} steps`);
    }
  }
}
