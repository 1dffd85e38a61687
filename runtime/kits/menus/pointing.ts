// What lists and buttons share about the mouse and fingers.

import type { Input, Pointer } from '../../input/input.ts';
import { type Area, clamp, contains, type Point } from '../../math/numbers.ts';
import { lengthOf } from '../../math/trigonometry.ts';
import { type BoxContext, viewportOf } from './box.ts';
import { HANDOVER_TIME, timeOf } from './press-guard.ts';

/** A finger may miss by 16 CSS pixels, which is this share of `minTarget`. */
const NEAR_MISS = 16 / 44;

/** Where each of a screen's lists and sets of buttons was in its last update. */
const claims = new WeakMap<Input, Map<object, { time: number; areas: readonly Area[] }>>();

/**
 * Makes a function, to call once in each update, that says whether the pointer has just moved.
 * A mouse left lying over a menu must not take the cursor from the keys.
 */
export function watchMovement(pointer: Pointer): () => boolean {
  let last: Point | undefined;
  return (): boolean => {
    const hasMoved = last !== undefined && (last.x !== pointer.x || last.y !== pointer.y);
    if (hasMoved || !last) last = { x: pointer.x, y: pointer.y };
    return hasMoved;
  };
}

/** Call it in each update, so that a tap on these areas is not taken for a near miss on a neighbour. */
export function claimAreas(context: BoxContext, owner: object, areas: readonly Area[]): void {
  const time = timeOf(context);
  const all = claims.get(context.input) ?? new Map();
  claims.set(context.input, all.set(owner, { time, areas }));
  for (const [other, claim] of all) if (time - claim.time > HANDOVER_TIME) all.delete(other);
}

/** A target may drift or bob, but not jump, without being taken for a new one. */
export function hasJumped(from: Area, to: Area): boolean {
  return Math.abs(to.x - from.x) > to.width / 2 || Math.abs(to.y - from.y) > to.height / 2;
}

function distanceTo(area: Area, { x, y }: Point): number {
  const across = x - clamp(x, area.x, area.x + area.width - 1);
  return lengthOf(across, y - clamp(y, area.y, area.y + area.height - 1));
}

/** Which of these areas the pointer is in or, for a finger, nearest to and near enough. −1 for none. */
export function areaPointedAt(context: BoxContext, areas: readonly Area[]): number {
  const { pointer } = context.input;
  const hit = areas.findLastIndex((area) => contains(area, pointer));
  const { isTouch, minTarget } = viewportOf(context);
  if (hit >= 0 || !isTouch) return hit;
  const distances = areas.map((area) => distanceTo(area, pointer));
  const least = Math.min(...distances);
  const rivals = [...(claims.get(context.input)?.values() ?? [])].flatMap((claim) => claim.areas);
  const isNearest = rivals.every((area) => distanceTo(area, pointer) >= least);
  return isNearest && least <= minTarget * NEAR_MISS ? distances.indexOf(least) : -1;
}
