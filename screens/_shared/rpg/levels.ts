import { evaluateFormula } from 'gameflag';
import type { Rpg } from './rpg.ts';

/** The total at which a level begins. A roll in the curve always gives its lowest, so that levels hold still. */
export function experienceFor({ flags, tables }: Rpg, level: number): number {
  if (level <= 1) return 0;
  return Math.round(Number(evaluateFormula(tables.rules.experience, { flags, random: () => 0 }, { level })));
}

/** With that of the level in the member's row, which the flag leaves out. */
export function totalExperience(rpg: Rpg, member: string): number {
  return experienceFor(rpg, rpg.tables.party[member].level) + rpg.flags.experience[member];
}

export function levelOf(rpg: Rpg, member: string): number {
  const total = totalExperience(rpg, member);
  let { level } = rpg.tables.party[member];
  while (level < rpg.tables.rules.highestLevel && total >= experienceFor(rpg, level + 1)) level++;
  return level;
}
