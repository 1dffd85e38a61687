// Lists the steps of some kind, such as those that may change a flag, on each side of a place in a script.
// Comparing those lists from before and after an edit shows whether a reward has crossed the place.

import { hashText } from '../../array/ids.ts';
import { innerSteps, type Position, stepsAfter, stepsAlong, stepsBefore } from './routes.ts';
import { type ScriptEvents, type Step, stepIs } from './steps.ts';

/** Hashes of steps, in no particular order. A step that is there twice is listed twice. */
export interface Sides {
  past: number[];
  future: number[];
}

export function hashOfJson(value: unknown): number {
  return hashText(JSON.stringify(value));
}

export function hashOfSet(hashes: readonly number[]): number {
  return hashOfJson(hashes.toSorted((a, b) => a - b));
}

/** `hashOf` gives nothing for a step of no interest. */
export function sidesOf(
  events: ScriptEvents,
  position: Position,
  hashOf: (step: Step) => number | undefined,
): Sides {
  const listed = new Set<Step[]>();
  const digests = new Map<Step[], number | undefined>();

  function digestOf(steps: Step[]): number | undefined {
    if (!digests.has(steps)) {
      const hashes = steps.flatMap(ownHashes);
      digests.set(steps, hashes.length > 0 ? hashOfSet(hashes) : undefined);
    }
    return digests.get(steps);
  }

  /** A branch counts too, so that it shows when a reward is put under a condition, or taken out of one. */
  function ownHashes(step: Step): number[] {
    const own = hashOf(step);
    if (own !== undefined) return [own];
    return innerSteps(events, step).flatMap((block, branch) => {
      const digest = digestOf(block);
      return digest === undefined ? [] : hashOfJson([stepIs(step, 'if') && [step.if, branch], digest]);
    });
  }

  /** An event that is run many times has its steps listed once, and each `run` by its digest. */
  function list(steps: Step[]): number[] {
    if (listed.has(steps)) return [];
    listed.add(steps);
    return steps.flatMap((step) => [...ownHashes(step), ...innerSteps(events, step).flatMap(list)]);
  }

  const { event } = position;
  const before = stepsBefore(events, position);
  const here = stepsAlong(events, position).at(-1)?.step;
  const after = here ? stepsAfter(events, position) : events[event].do;
  // Play goes on after a `call`, and at any other step.
  if (here) (stepIs(here, 'call') ? before : after).push(here);

  function listSide(own: Step[], otherEvents: string[]): number[] {
    listed.clear();
    return [...list(own), ...otherEvents.flatMap((name) => [hashText(name), ...list(events[name].do)])];
  }

  // Entry events play one after another, like one script.
  const entries = Object.keys(events).filter((name) => events[name].on === 'entry');
  const turn = entries.indexOf(event);
  return {
    past: listSide(before, turn < 0 ? [] : entries.slice(0, turn)),
    future: listSide(after, turn < 0 ? [] : entries.slice(turn + 1)),
  };
}

/** For each hash, how many more times it is in `added` than in `removed`, unless that is 0. */
export function difference(added: readonly number[], removed: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const hash of added) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  for (const hash of removed) counts.set(hash, (counts.get(hash) ?? 0) - 1);
  return new Map([...counts].filter(([, count]) => count !== 0));
}

/** Whether one side has lost a step that the other has gained. */
export function hasCrossed(old: Sides, today: Sides): boolean {
  const future = difference(today.future, old.future);
  return [...difference(today.past, old.past)].some(([hash, count]) => count * (future.get(hash) ?? 0) < 0);
}
