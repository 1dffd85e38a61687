// Working backward, a search can count down for ever through values that no player has. A fence is a guess at how far
// a counter really goes. A move that would cross it leads to the gap, so a wrong guess is found out.

import { memo } from '../../../runtime/caching/memo.ts';
import { flagsIn } from '../graph/conditions.ts';
import type { Graph } from '../graph/graph.ts';
import { amountAdded, type Variables } from './variables.ts';

/** For an amount that is computed. */
const USUAL_AMOUNT = 16;

function largestIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return typeof value === 'number' ? Math.abs(value) : 0;
  return Object.values(value).reduce((most: number, each) => Math.max(most, largestIn(each)), 0);
}

/** Leaves room for the largest number that a counter meets, and then for each step that adds to it to run once. */
export function fenceCounters(graph: Graph, variables: Variables): void {
  const reaches = new Map<string, { largest: number; steps: number }>();
  const reachOf = (flag: string): { largest: number; steps: number } =>
    memo(reaches, flag, () => ({ largest: 0, steps: 0 }));
  for (const { if: condition, writes = [] } of graph.nodes.flatMap(({ edges }) => edges)) {
    for (const reach of [...flagsIn(condition)].map(reachOf))
      reach.largest = Math.max(reach.largest, largestIn(condition));
    for (const { flag, to } of writes) {
      const amount = amountAdded(flag, to);
      const reach = reachOf(flag);
      if (typeof to === 'number') reach.largest = Math.max(reach.largest, Math.abs(to));
      else reach.steps += typeof amount === 'number' ? Math.abs(amount) : USUAL_AMOUNT;
    }
  }
  for (const counter of variables.all.filter(({ values }) => !values)) {
    const { largest, steps } = reachOf(counter.name);
    const fence = Math.ceil(Math.max(largest, Math.abs(Number(counter.start))) + steps);
    counter.unfenced = { low: counter.low, high: counter.high };
    counter.low = Math.max(counter.low, -fence);
    counter.high = Math.min(counter.high, fence);
  }
}
