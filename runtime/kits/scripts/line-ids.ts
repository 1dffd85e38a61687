// The number that the array holds for a line. It counts steps in reading order, with those of an event
// that another runs counted again at each `run`. So no two lines share one, as hashes could, but an edit
// changes it: a save finds its line again through its bookmark.

import { screenId } from '../../array/ids.ts';
import { innerSteps, type Position } from './routes.ts';
import type { ScriptEvents, Step } from './steps.ts';

const FIRST_ID = screenId('line:');
/** Events that run each other many times over can count past this. The rest then resume at their labels. */
const MOST_IDS = 2 ** 24;

export interface LineIds {
  idOf(position: Position): number | undefined;
  positionOf(id: number): Position | undefined;
}

export function createLineIds(events: ScriptEvents): LineIds {
  const names = Object.keys(events);
  const roots = names.map((name) => events[name].do);
  const sizes = new Map<Step[], number>();

  const total = (blocks: Step[][]): number => blocks.reduce((sum, block) => sum + sizeOf(block), 0);

  function sizeOf(steps: Step[]): number {
    if (!sizes.has(steps))
      sizes.set(steps, steps.length + total(steps.flatMap((step) => innerSteps(events, step))));
    return sizes.get(steps)!;
  }

  /** `path` is a block's position among `blocks`, then a route in that block. */
  function countTo(blocks: Step[][], [branch, at, ...inner]: readonly number[]): number {
    const steps = blocks[branch];
    let count = total(blocks.slice(0, branch)) + at;
    for (let i = 0; i < at; i++) count += total(innerSteps(events, steps[i]));
    return inner.length === 0 ? count : count + 1 + countTo(innerSteps(events, steps[at]), inner);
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
      const count = countTo(roots, [names.indexOf(event), ...route]);
      return count < MOST_IDS ? FIRST_ID + count : undefined;
    },
    positionOf(id): Position | undefined {
      const count = id - FIRST_ID;
      const path = count >= 0 && count < MOST_IDS ? pathTo(roots, count) : undefined;
      return path && { event: names[path[0]], route: path.slice(1) };
    },
  };
}
