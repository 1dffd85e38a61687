// What a move does to the variables.

import { clamp } from '../../../runtime/math/numbers.ts';
import type { Update, Updates } from './diagrams.ts';

export const NO_UPDATES: Updates = new Map();

const keys = new WeakMap<Updates, string>();

/** The same for updates that do the same. */
export function keyOf(updates: Updates): string {
  if (!keys.has(updates)) {
    const sorted = [...updates].toSorted(([a], [b]) => a - b);
    keys.set(updates, sorted.map(([variable, { add, low, high }]) => [variable, add, low, high]).join(' '));
  }
  return keys.get(updates)!;
}

function inTurn(first: Update, second: Update): Update {
  const [low, high] = [first.low, first.high].map((end) => clamp(end + second.add, second.low, second.high));
  return { add: low === high ? 0 : first.add + second.add, low, high };
}

export function oneThenOther(first: Updates, second: Updates): Updates {
  if (first.size === 0 || second.size === 0) return first.size === 0 ? second : first;
  const both = new Map(first);
  for (const [variable, update] of second)
    both.set(variable, first.has(variable) ? inTurn(first.get(variable)!, update) : update);
  return both;
}

export function applyUpdates(updates: Updates, codes: number[]): void {
  for (const [variable, { add, low, high }] of updates)
    codes[variable] = clamp(codes[variable] + add, low, high);
}

/** Doing these twice differs from doing them once. */
export function counts(updates: Updates): boolean {
  return [...updates.values()].some(({ add }) => add !== 0);
}
