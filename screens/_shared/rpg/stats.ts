// A game names its own stats. The rules find the ones that they need by role.

import type { Rpg } from './rpg.ts';
import type { Role, Stats } from './tables.ts';

export function statFor({ tables: { stats } }: Pick<Rpg, 'tables'>, role: Role): string | undefined {
  return Object.keys(stats).find((key) => stats[key].role === role);
}

/** 0 in a game where no stat has that role. */
export function statOf(rpg: Rpg, { stats }: { stats: Stats }, role: Role): number {
  const key = statFor(rpg, role);
  return key === undefined ? 0 : stats[key];
}

export function mostHealth(rpg: Rpg, fighter: { stats: Stats }): number {
  return statOf(rpg, fighter, 'health');
}

export function mostPoints(rpg: Rpg, fighter: { stats: Stats }): number {
  return statOf(rpg, fighter, 'cost');
}
