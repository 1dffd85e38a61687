// Converts between a pool's velocity (x and y) and a pattern's heading and speed. Tuned for speed: these
// functions pass numbers through the counters and `operands`. They are called too deep for V8 to inline
// them, and it allocates each fractional argument or result of a call that is not inlined.

import { direction, sine, operands } from '../../math/trigonometry.ts';
import type { PatternGroup } from './pattern-group.ts';

/** Degrees from one heading to another, the short way round. */
export function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** Sets the counters' heading and speed from the object's velocity. */
export function readMotion({ pool, counters }: PatternGroup, i: number): void {
  if (pool.vx[i] !== 0 || pool.vy[i] !== 0) {
    operands[0] = pool.vx[i];
    operands[1] = pool.vy[i];
    direction.inPlace();
    counters.heading[i] = operands[0];
  }
  counters.speed[0] = Math.sqrt(pool.vx[i] * pool.vx[i] + pool.vy[i] * pool.vy[i]);
}

/** Sets the object's velocity from the counters' heading and speed. */
export function writeMotion({ pool, counters }: PatternGroup, i: number): void {
  operands[0] = counters.heading[i] + 90;
  sine.inPlace();
  pool.vx[i] = operands[0] * counters.speed[0];
  operands[0] = counters.heading[i];
  sine.inPlace();
  pool.vy[i] = operands[0] * counters.speed[0];
}

/** Leaves the heading to the target in `operands[0]`. */
export function aimInPlace({ pool, target }: PatternGroup, i: number): void {
  operands[0] = target.x - pool.x[i];
  operands[1] = target.y - pool.y[i];
  direction.inPlace();
}

export function headingToTarget(group: PatternGroup, i: number): number {
  aimInPlace(group, i);
  return operands[0];
}

export function setMotion(group: PatternGroup, i: number, heading: number, speed: number): void {
  group.counters.heading[i] = heading;
  group.counters.speed[0] = speed;
  writeMotion(group, i);
}
