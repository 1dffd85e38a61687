// The arithmetic of a fight.

import type { Deed } from '../_shared/story-tables.ts';
import { type Battle, type Fighter, isStanding } from './battle.ts';

const SPREAD = 0.12;
const CRITICAL = { percent: 6, times: 1.75 };
const SHARE_THROUGH_GUARD = 0.35;

export const FLEE_CHANCE = 0.75;
export const PLAIN_ATTACK: Deed = { target: 'foe', power: 1 };

/** The same in every round, so that each hero gets one turn between a warning and its blow. */
export function turnOrder({ allies, foes }: Battle): Fighter[] {
  return [...allies, ...foes].toSorted((a, b) => b.vitals.stats.speed - a.vitals.stats.speed);
}

export function isHostile({ target }: Deed): boolean {
  return target === 'foe' || target === 'foes';
}

/** Whether it takes all of its candidates, so that there is nothing to choose. */
export function reachesAll({ target }: Deed): boolean {
  return target === 'foes' || target === 'allies' || target === 'self';
}

export function candidatesFor({ allies, foes }: Battle, user: Fighter, deed: Deed): Fighter[] {
  if (deed.target === 'self') return [user];
  const side: Fighter[] = (user.side === 'party') === isHostile(deed) ? foes : allies;
  return side.filter((fighter) => isStanding(fighter) !== (deed.target === 'fallen'));
}

export function rollBlow(
  { context }: Battle,
  user: Fighter,
  deed: Deed,
  target: Fighter,
): { damage: number; isCritical: boolean } {
  const { random } = context;
  const isCritical =
    user.side === 'party' && deed.power > 0 && random() * 100 < CRITICAL.percent + user.vitals.stats.luck;
  const attack = user.side === 'party' ? user.vitals.stats.attack : user.manner.attack;
  const force =
    attack * deed.power * random.between(1 - SPREAD, 1 + SPREAD) * (isCritical ? CRITICAL.times : 1);
  const damage = Number(deed.damage ?? 0) + Math.max(0, force - target.vitals.stats.defence);
  // Never nothing, so that every fight comes to an end.
  return {
    damage: Math.max(1, Math.round(damage * (target.isGuarding ? SHARE_THROUGH_GUARD : 1))),
    isCritical,
  };
}
