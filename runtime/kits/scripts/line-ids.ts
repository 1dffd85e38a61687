// The number that the array holds for a line. It counts steps in reading order, with those of an event
// that another runs counted again at each `run`. So no two lines share one, as hashes could, but an edit
// changes it: a save finds its line again through its bookmark.

import { screenId } from '../../array/ids.ts';
import { innerSteps, type Position, type Route } from './routes.ts';
import type { ScriptEvents, Step } from './steps.ts';

export const FIRST_LINE_ID: number = screenId('line:');
export const LINE_ID_BITS = 24;
/** Events that run each other many times over can count past this. The rest then resume at their labels. */
const MOST_IDS = 2 ** LINE_ID_BITS;

export interface LineIds {
  idOf(position: Position): number | undefined;
  positionOf(id: number): Position | undefined;
}

function runningTotals(sizes: number[]): number[] {
  let sum = 0;
  return [0, ...sizes.map((size) => (sum += size))];
}

export function createLineIds(events: ScriptEvents): LineIds {
  const names = Object.keys(events);
  const roots = names.map((name) => events[name].do);
  const turns = new Map(names.map((name, turn) => [name, turn]));
  const knownStarts = new Map<Step[], number[]>();

  const sizeOf = (steps: Step[]): number => startsIn(steps).at(-1)!;
  const total = (blocks: Step[][]): number => blocks.reduce((sum, block) => sum + sizeOf(block), 0);

  /** How many steps a block has before each of its own, and then in all. Kept, so that no line counts again. */
  function startsIn(steps: Step[]): number[] {
    if (!knownStarts.has(steps))
      knownStarts.set(steps, runningTotals(steps.map((step) => 1 + total(innerSteps(events, step)))));
    return knownStarts.get(steps)!;
  }

  const eventStarts = runningTotals(roots.map(sizeOf));

  function countTo(steps: Step[], [at, branch, ...inner]: Route): number {
    const before = startsIn(steps)[at];
    if (branch === undefined) return before;
    const blocks = innerSteps(events, steps[at]);
    return before + 1 + total(blocks.slice(0, branch)) + countTo(blocks[branch], inner);
  }

  function pathTo(blocks: Step[][], count: number): number[] | undefined {
    let left = count;
    for (const [branch, steps] of blocks.entries()) {
      for (const [at, step] of steps.entries()) {
        if (left-- === 0) return [branch, at];
        const inner = innerSteps(events, step);
        if (left < total(inner)) return [branch, at, ...pathTo(inner, left)!];
        left -= total(inner);
      }
    }
    return undefined;
  }

  return {
    idOf({ event, route }): number | undefined {
      const count = eventStarts[turns.get(event)!] + countTo(events[event].do, route);
      return count < MOST_IDS ? FIRST_LINE_ID + count : undefined;
    },
    positionOf(id): Position | undefined {
      const count = id - FIRST_LINE_ID;
      const path = count >= 0 && count < MOST_IDS ? pathTo(roots, count) : undefined;
      return path && { event: names[path[0]], route: path.slice(1) };
    },
  };
}
