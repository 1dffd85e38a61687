// What is left of the former rules, for the screens that have yet to move to `rpg/`.

import type { Deed, Stats } from './rpg/tables.ts';

export { itemsHeld, type Member, partyOf } from './rpg/party.ts';

export interface Vitals {
  readonly stats: Stats;
  health: number;
  points: number;
}

export function experienceFor(level: number): number {
  return 10 * level * (level - 1);
}

/** What a deed would give back to someone. Only one meant for the fallen does anything for them. */
export function reliefFrom(
  deed: Deed,
  { stats, health, points }: Vitals,
): { health: number; points: number } {
  if ((deed.target === 'fallen') !== (health === 0)) return { health: 0, points: 0 };
  return {
    health: Math.min(Number(deed.heal ?? 0), stats.health - health),
    points: Math.min(Number(deed.points ?? 0), stats.points - points),
  };
}

export function wouldHelp(deed: Deed, target: Vitals): boolean {
  const { health, points } = reliefFrom(deed, target);
  return health + points > 0;
}

export function relieve(deed: Deed, target: Vitals): void {
  const { health, points } = reliefFrom(deed, target);
  target.health += health;
  target.points += points;
}
