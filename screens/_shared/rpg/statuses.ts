// A status counts its owner's turns. A battle calls `startTurn` and `endTurn` around each, lost or not.

import { amountOf, type Fighter, keepingHealth, statusesOf } from './fighter.ts';
import { UNTIL_CURED } from './flags.ts';
import { memberOf } from './member.ts';
import type { Dice, Rpg } from './rpg.ts';

export { statusesOf };

export interface TurnEnd {
  ticks: { status: string; damage: number; healed: number }[];
  ended: string[];
}

/** Draws no number for what is certain either way. */
export function happens({ random }: Dice, chance: number = 0): boolean {
  return chance >= 1 || (chance > 0 && random() < chance);
}

export function isImmune({ traits }: Fighter, status: string): boolean {
  return traits.some(({ immune }) => immune?.includes(status));
}

/** Says whether it took hold. One that is there already starts its turns again. */
export function inflict({ tables }: Rpg, fighter: Fighter, status: string, extraTurns: number = 0): boolean {
  if (fighter.health === 0 || isImmune(fighter, status)) return false;
  const { turns } = tables.statuses[status];
  keepingHealth(fighter, () => (fighter.statuses[status] = turns ? turns + extraTurns : UNTIL_CURED));
  return true;
}

export function cure(fighter: Fighter, status: string): void {
  keepingHealth(fighter, () => (fighter.statuses[status] = 0));
}

export function startTurn(dice: Dice, fighter: Fighter): { lostTo?: string } {
  return {
    lostTo: statusesOf(dice, fighter).find((key) => happens(dice, dice.tables.statuses[key].losesTurn)),
  };
}

/** No status takes the fighter below `leastHealth`. */
export function endTurn(dice: Dice, fighter: Fighter, leastHealth: number = 0): TurnEnd {
  const result: TurnEnd = { ticks: [], ended: [] };
  for (const status of statusesOf(dice, fighter)) {
    if (fighter.statuses[status] === 0) continue;
    const row = dice.tables.statuses[status];
    const [damage, heal] = [row.damage, row.heal].map((each) =>
      Math.round(amountOf(dice, each, { user: fighter })),
    );
    const left = Math.max(leastHealth, fighter.health - damage);
    fighter.health = left > 0 ? left + heal : 0;
    const healed = fighter.health - left;
    if (damage + healed > 0) result.ticks.push({ status, damage, healed });
    const turns = fighter.statuses[status];
    if (turns === 1) {
      cure(fighter, status);
      result.ended.push(status);
    } else if (turns > 1 && turns !== UNTIL_CURED) fighter.statuses[status]--;
  }
  return result;
}

/** Ends every status of the party that does not last. */
export function endBattle(rpg: Rpg): void {
  for (const key of Object.keys(rpg.tables.party)) {
    const member = memberOf(rpg, key);
    for (const status of statusesOf(rpg, member))
      if (!rpg.tables.statuses[status].lasts) cure(member, status);
  }
}
