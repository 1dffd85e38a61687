import type { Graphics } from 'gameflag';

/** A clock for scenery, which stands still for a player who has asked for less motion. */
export function sceneryTime(g: Graphics): number {
  return g.reducedMotion ? 0 : g.time;
}
