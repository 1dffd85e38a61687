// Pools keep velocity as x and y. Patterns speak of heading and speed. The longer functions here
// take and give those through the counters, and call nothing with a fraction, which would be allocated:
// by the time V8 gets here from the loop over objects, it has stopped inlining.

import { direction, sine, slots } from '../../math/trigonometry.ts';
import type { PatternGroup } from './pattern-group.ts';

/** Degrees from one heading to another, the short way round. */
export function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** Sets the counters' heading and speed from the object's velocity. */
export function readMotion({ pool, counters }: PatternGroup, i: number): void {
  if (pool.vx[i] !== 0 || pool.vy[i] !== 0) {
    slots[0] = pool.vx[i];
    slots[1] = pool.vy[i];
    direction.inPlace();
    counters.heading[i] = slots[0];
  }
  counters.speed[0] = Math.sqrt(pool.vx[i] * pool.vx[i] + pool.vy[i] * pool.vy[i]);
}

/** Sets the object's velocity from the counters' heading and speed. */
export function writeMotion({ pool, counters }: PatternGroup, i: number): void {
  slots[0] = counters.heading[i] + 90;
  sine.inPlace();
  pool.vx[i] = slots[0] * counters.speed[0];
  slots[0] = counters.heading[i];
  sine.inPlace();
  pool.vy[i] = slots[0] * counters.speed[0];
}

/** Leaves the heading to the target in `slots[0]`. */
export function aimInPlace({ pool, target }: PatternGroup, i: number): void {
  slots[0] = target.x - pool.x[i];
  slots[1] = target.y - pool.y[i];
  direction.inPlace();
}

export function headingToTarget(group: PatternGroup, i: number): number {
  aimInPlace(group, i);
  return slots[0];
}

export function setMotion(group: PatternGroup, i: number, heading: number, speed: number): void {
  group.counters.heading[i] = heading;
  group.counters.speed[0] = speed;
  writeMotion(group, i);
}
