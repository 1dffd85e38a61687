// What a member can be ordered to do, at whom, and why not.

import { isHostile, plainAttack, whyNotUse, wouldHelp } from '../../_shared/rpg/deeds.ts';
import { itemsHeld } from '../../_shared/rpg/party.ts';
import type { Refusal } from '../../_shared/rpg/refusals.ts';
import type { Deed } from '../../_shared/rpg/tables.ts';
import type { Means } from './events.ts';
import { type Ally, type Combatant, type Fight, isStanding } from './fight.ts';

export interface Choice {
  means: Means;
  /** Those whom it would hurt or help. */
  targets: Combatant[];
  refusal?: Refusal;
}

/** Whether it takes all of its targets, so that there is nothing to choose. */
export function reachesAll({ target }: Deed): boolean {
  return target === 'foes' || target === 'allies' || target === 'self';
}

function sideReached({ allies, foes }: Fight, user: Combatant, deed: Deed): Combatant[] {
  if (deed.target === 'self') return [user];
  return (user.side === 'party') === isHostile(deed) ? foes : allies;
}

export function targetsOf(fight: Fight, user: Combatant, deed: Deed): Combatant[] {
  return sideReached(fight, user, deed).filter((target) =>
    isHostile(deed) ? isStanding(target) : wouldHelp(fight.context, deed, target.vitals),
  );
}

function choiceOf(fight: Fight, ally: Ally, means: Means): Choice {
  const refusal = whyNotUse(fight.context, means.deed, {
    user: ally.vitals,
    cost: means.skill?.cost,
    targets: sideReached(fight, ally, means.deed).map(({ vitals }) => vitals),
    inBattle: true,
  });
  return { means, targets: targetsOf(fight, ally, means.deed), refusal };
}

export function attackChoice(fight: Fight, ally: Ally): Choice {
  const deed = plainAttack(fight.context, ally.vitals);
  return { means: { deed }, targets: targetsOf(fight, ally, deed) };
}

export function skillChoices(fight: Fight, ally: Ally): Choice[] {
  return ally.vitals.skills.map((skill) => choiceOf(fight, ally, { deed: skill, skill }));
}

export function itemChoices(fight: Fight, ally: Ally): Choice[] {
  return itemsHeld(fight.context).flatMap((item) => {
    const deed = fight.context.tables.items[item].use;
    return deed ? choiceOf(fight, ally, { deed, item }) : [];
  });
}
