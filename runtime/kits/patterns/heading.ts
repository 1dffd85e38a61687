// Pools keep velocity as x and y. Patterns speak of heading and speed. The longer functions here
// take and give those through the counters, because a fraction passed to one would be allocated.

import { angleOf, cos, lengthOf, sin } from '../../math/trigonometry.ts';
import type { Group } from '../objects/group.ts';

/** Degrees from one heading to another, the short way round. */
export function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

/** Sets the counters' heading and speed from the object's velocity. */
export function readMotion({ pool, counters }: Group, i: number): void {
  if (pool.vx[i] !== 0 || pool.vy[i] !== 0) counters.heading[i] = angleOf(pool.vx[i], pool.vy[i]);
  counters.speed[0] = lengthOf(pool.vx[i], pool.vy[i]);
}

/** Sets the object's velocity from the counters' heading and speed. */
export function writeMotion({ pool, counters }: Group, i: number): void {
  pool.vx[i] = cos(counters.heading[i]) * counters.speed[0];
  pool.vy[i] = sin(counters.heading[i]) * counters.speed[0];
}

export function headingToTarget({ pool, target }: Group, i: number): number {
  return angleOf(target.x - pool.x[i], target.y - pool.y[i]);
}

export function setMotion(group: Group, i: number, heading: number, speed: number): void {
  group.counters.heading[i] = heading;
  group.counters.speed[0] = speed;
  writeMotion(group, i);
}
