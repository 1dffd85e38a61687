// Who is in the party, who fights, and what they share.

import { equip } from './equipment.ts';
import { type Member, memberOf } from './member.ts';
import { type Refusal, refusal } from './refusals.ts';
import type { Rpg } from './rpg.ts';
import { MOST_MEMBERS } from './settings.ts';
import type { Skill } from './tables.ts';

export { experienceFor, totalExperience } from './levels.ts';
export { type Member, memberOf, statsWith } from './member.ts';

/** In the order of the table. */
export function partyOf(rpg: Rpg): Member[] {
  return Object.keys(rpg.tables.party)
    .filter((key) => rpg.flags.inParty[key])
    .map((key) => memberOf(rpg, key));
}

/** Those who fight: the first who are not benched or, if all of those are down, the first who can stand. */
export function frontLine(rpg: Rpg): Member[] {
  const party = partyOf(rpg);
  const { fighters } = rpg.tables.rules;
  const chosen = party.filter(({ key }) => !rpg.flags.benched[key]).slice(0, fighters);
  const standing = party.filter(({ health }) => health > 0);
  if (chosen.some(({ health }) => health > 0)) return chosen;
  return (standing.length > 0 ? standing : party).slice(0, fighters);
}

export function setBenched(rpg: Rpg, member: string, isBenched: boolean): Refusal | undefined {
  const { benched } = rpg.flags;
  if (isBenched && partyOf(rpg).every(({ key }) => key === member || benched[key]))
    return refusal('lastFighter');
  benched[member] = isBenched;
  return undefined;
}

export function join(rpg: Rpg, member: string): Refusal | undefined {
  const { inParty } = rpg.flags;
  if (!inParty[member] && partyOf(rpg).length >= MOST_MEMBERS) return refusal('partyFull');
  inParty[member] = true;
  return undefined;
}

/** They keep their level. Their gear goes into the bag, except for what it has no room for. */
export function leave(rpg: Rpg, member: string, keepsGear: boolean = false): Refusal | undefined {
  const { flags, tables } = rpg;
  if (!flags.inParty[member]) return undefined;
  if (partyOf(rpg).length === 1) return refusal('lastMember');
  if (!keepsGear) for (const slot of Object.keys(tables.slots)) equip(rpg, member, slot, undefined);
  flags.inParty[member] = flags.benched[member] = false;
  return undefined;
}

/** Gives the new level and its skills, if one was reached. That also restores the member in full. */
export function gainExperience(
  rpg: Rpg,
  key: string,
  amount: number,
): { level: number; learned: Skill[] } | undefined {
  const member = memberOf(rpg, key);
  const { level, skills } = member;
  rpg.flags.experience[key] += amount;
  if (member.level <= level) return undefined;
  member.health = member.points = Infinity;
  return { level: member.level, learned: member.skills.filter((skill) => !skills.includes(skill)) };
}

/** A night at the inn: everyone is up and well, with full health and skill points. */
export function restoreParty({ flags }: Pick<Rpg, 'flags'>): void {
  flags.healthLost = {};
  flags.pointsSpent = {};
  flags.statuses = {};
}

/** The keys of what is in the bag, in the order of the table. */
export function itemsHeld({ flags, tables }: Rpg): string[] {
  return Object.keys(tables.items).filter((key) => flags.items[key] > 0);
}
