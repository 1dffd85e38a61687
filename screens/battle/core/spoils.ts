// What a won fight gives.

import { gainExperience, memberOf, partyOf } from '../../_shared/rpg/party.ts';
import type { Skill } from '../../_shared/rpg/tables.ts';
import type { Fight } from './fight.ts';

export interface Spoils {
  experience: number;
  money: number;
  items: string[];
  levelsReached: { member: string; level: number; learned: Skill[] }[];
}

export function takeSpoils({ context, allies, foes }: Fight): Spoils {
  const { flags, tables, random } = context;
  const total = (prize: 'experience' | 'money'): number => foes.reduce((sum, { row }) => sum + row[prize], 0);
  const [experience, money] = [total('experience'), total('money')];
  const items = foes
    .flatMap(({ row }) => row.drops)
    .flatMap(({ item, chance }) => (random() < chance ? item : []));
  flags.gold += money;
  for (const item of items) flags.items[item]++;
  for (const member of partyOf(context)) member.health = Math.max(1, member.health);
  // Those who have yet to join gain it too, so that nobody arrives too weak to help.
  const levelsReached = Object.keys(tables.party).flatMap((member) => {
    const growth = gainExperience(context, member, experience);
    return growth && flags.inParty[member] ? { member, ...growth } : [];
  });
  // The stats that the fight kept are those of the old levels.
  for (const ally of allies) ally.vitals = memberOf(context, ally.vitals.key);
  return { experience, money, items, levelsReached };
}
