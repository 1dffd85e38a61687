// Which candidate a `pick` step takes, as conditions. It mirrors `runtime/kits/scripts/saliency.ts`.

import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Candidate, Saliency } from '../../../runtime/kits/scripts/steps.ts';
import { type Builder, type Home, sum } from './builder.ts';
import { all, any, not } from './conditions.ts';
import type { Node } from './graph.ts';

export interface PickStep {
  candidates: readonly Candidate[];
  saliency: Saliency;
  isAvailable(candidate: Candidate): Expression;
  /** Where the candidate at this position is played. */
  played(position: number): Node;
  next: Node;
}

const priorityOf = ({ priority = 0 }: Candidate): number => priority;

/** The first that is available, in this order. */
function firstOf(builder: Builder, home: Home, pick: PickStep, order: number[]): Node {
  return order.reduceRight(
    (rest, i) => builder.branch(home, () => pick.isAvailable(pick.candidates[i]), pick.played(i), rest),
    pick.next,
  );
}

function countSeen(builder: Builder, home: Home, { candidates, played }: PickStep, chosen: number): Node {
  const { seen } = candidates[chosen];
  if (seen === undefined) return played(chosen);
  const described = (flag: string): { type: string; max?: number } => builder.world.flags.describe(flag)!;
  const isBool = (flag: string): boolean => described(flag).type === 'bool';
  const isFull = isBool(seen) ? seen : { flag: seen, atLeast: described(seen).max ?? Number.MAX_VALUE };
  const lowered = (flag: string): Expression => (isBool(flag) ? false : { max: [0, sum(flag, -1)] });
  const others = candidates.flatMap(({ seen: flag }) => (flag === undefined || flag === seen ? [] : flag));
  return builder.later(home, () => [
    { to: played(chosen), if: not(isFull), writes: [{ flag: seen, to: isBool(seen) || sum(seen, 1) }] },
    { to: played(chosen), if: isFull, writes: others.map((flag) => ({ flag, to: lowered(flag) })) },
  ]);
}

export function pickNode(builder: Builder, home: Home, pick: PickStep): Node {
  const { candidates, saliency } = pick;
  const positions = [...candidates.keys()];
  const isRandom = saliency === 'random_best_least_recently_seen';
  if (saliency === 'first') return firstOf(builder, home, pick, positions);
  if (saliency === 'best') {
    const order = positions.toSorted((a, b) => priorityOf(candidates[b]) - priorityOf(candidates[a]));
    return firstOf(builder, home, pick, order);
  }

  function beats(a: number, b: number): Expression {
    const lead = priorityOf(candidates[a]) - priorityOf(candidates[b]);
    const winsTies = lead === 0 ? isRandom || a < b : lead > 0;
    const [seenA = 0, seenB = 0] = [candidates[a].seen, candidates[b].seen];
    return seenA === seenB ? winsTies : { [winsTies ? '<=' : '<']: [seenA, seenB] };
  }

  return builder.later(home, () => {
    const available = candidates.map(pick.isAvailable);
    const wins = (a: number): Expression =>
      all(positions.map((b) => (a === b ? available[a] : any([not(available[b]), beats(a, b)]))));
    const edges = positions.map((i) => ({
      to: countSeen(builder, home, pick, i),
      if: wins(i),
      decision: isRandom
        ? { text: `chance picks line ${i + 1}`, site: home.site, isChance: true }
        : undefined,
    }));
    return [...edges, { to: pick.next, if: not(any(available)) }];
  });
}
