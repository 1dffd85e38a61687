// Pools keep velocity as x and y. Patterns speak of heading and speed.

import { angleOf, cos, sin } from '../../math/trigonometry.ts';
import type { Group } from '../objects/group.ts';

/** Degrees from one heading to another, the short way round. */
export function shortestTurn(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

export function headingOf({ pool, counters }: Group, i: number): number {
  return pool.vx[i] === 0 && pool.vy[i] === 0 ? counters.heading[i] : angleOf(pool.vx[i], pool.vy[i]);
}

export function headingToTarget({ pool, target }: Group, i: number): number {
  return angleOf(target.x - pool.x[i], target.y - pool.y[i]);
}

export function setMotion({ pool, counters }: Group, i: number, heading: number, speed: number): void {
  counters.heading[i] = heading;
  pool.vx[i] = cos(heading) * speed;
  pool.vy[i] = sin(heading) * speed;
}
