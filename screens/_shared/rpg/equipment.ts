// Gear moves between the bag and a member's slots. It is never in both.

import { keepingHealth } from './fighter.ts';
import { NOTHING } from './flags.ts';
import { memberOf, wornBy } from './member.ts';
import { type Refusal, refusal } from './refusals.ts';
import { MOST_OF_AN_ITEM, type Rpg } from './rpg.ts';

export { wornBy };

export function whyNotWear({ tables }: Rpg, member: string, item: string): Refusal | undefined {
  const { gear } = tables.items[item];
  if (gear && (gear.for?.includes(member) ?? true)) return undefined;
  return refusal('cannotWear', { name: tables.party[member].name });
}

/** What the bag has that this member could wear in this slot. */
export function gearFor(rpg: Rpg, member: string, slot: string): string[] {
  const { flags, tables } = rpg;
  return Object.keys(tables.items).filter(
    (key) => flags.items[key] > 0 && tables.items[key].gear?.slot === slot && !whyNotWear(rpg, member, key),
  );
}

/** In the bag, and worn by the party. */
export function countOwned(rpg: Rpg, item: string): number {
  const { flags, tables } = rpg;
  const members = Object.keys(tables.party).filter((key) => flags.inParty[key]);
  const worn = members.flatMap((key) => Object.keys(tables.slots).map((slot) => wornBy(rpg, key, slot)));
  return flags.items[item] + worn.filter((each) => each === item).length;
}

/** Puts an item on from the bag or, given none, empties the slot. What was worn goes into the bag. */
export function equip(rpg: Rpg, member: string, slot: string, item: string | undefined): Refusal | undefined {
  const { flags, tables } = rpg;
  const before = wornBy(rpg, member, slot);
  if (item === before) return undefined;
  if (item !== undefined) {
    if (whyNotWear(rpg, member, item) || tables.items[item].gear!.slot !== slot)
      return refusal('cannotWear', { name: tables.party[member].name });
    if (flags.items[item] === 0) return refusal('noneLeft', { what: tables.items[item].name });
  }
  if (before !== undefined && flags.items[before] >= MOST_OF_AN_ITEM)
    return refusal('bagFull', { what: tables.items[before].name });
  if (before !== undefined) flags.items[before]++;
  if (item !== undefined) flags.items[item]--;
  keepingHealth(memberOf(rpg, member), () => (flags.worn[`${member}.${slot}`] = item ?? NOTHING));
  return undefined;
}
