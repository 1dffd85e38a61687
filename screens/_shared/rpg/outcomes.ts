// What the screens of a role-playing game tell `gameflag solve` in common.

import type { Effect, Possibility } from 'gameflag';
import { whyNotWear } from './equipment.ts';
import { NOTHING } from './flags.ts';
import { MOST_OF_AN_ITEM, type Rpg } from './rpg.ts';
import type { Deed } from './tables.ts';

/** The solver does not follow how strong or how well the party is. */
export const CONDITION_FLAGS = ['experience', 'healthLost', 'pointsSpent', 'statuses', 'benched'];

export const USE_ASSUMED = 'Whatever can be used can be used up, whether or not anyone needs it.';

export function usingUp({ tables }: Rpg, canUse: (deed: Deed) => boolean): Possibility[] {
  return Object.entries(tables.items)
    .filter(([, { use }]) => use && canUse(use))
    .map(([key]) => ({ if: `items.${key}`, text: `use ${key}`, do: [{ set: `items.${key}`, add: -1 }] }));
}

export function takingOff({ tables }: Rpg, member: string, slot: string, only?: string): Possibility[] {
  const worn = `worn.${member}.${slot}`;
  const fits = (key: string): boolean => tables.items[key].gear?.slot === slot && key === (only ?? key);
  return Object.keys(tables.items)
    .filter(fits)
    .map((key) => ({
      if: {
        all: [
          { flag: worn, is: key },
          { flag: `items.${key}`, below: MOST_OF_AN_ITEM },
        ],
      },
      do: [
        { set: `items.${key}`, add: 1 },
        { set: worn, to: NOTHING },
      ],
    }));
}

/** In place of what the slot holds. Undefined if this member cannot wear it. */
export function puttingOn(rpg: Rpg, member: string, item: string): Possibility | undefined {
  if (whyNotWear(rpg, member, item)) return undefined;
  const { slot } = rpg.tables.items[item].gear!;
  const worn = `worn.${member}.${slot}`;
  const wear: Effect[] = [
    { set: `items.${item}`, add: -1 },
    { set: worn, to: item },
  ];
  return {
    if: { all: [`items.${item}`, { not: { flag: worn, is: item } }] },
    do: [{ either: takingOff(rpg, member, slot) }, { if: { flag: worn, is: NOTHING }, do: wear }],
  };
}

/** Something that the player does for one member, who must be in the party. */
export function forMember(member: string, text: string, way: Possibility): Possibility {
  return { if: { all: [`inParty.${member}`, way.if] }, text, do: way.do };
}

export function wearing(rpg: Rpg, item: string): Possibility[] {
  return Object.keys(rpg.tables.party).flatMap((member) => {
    const way = puttingOn(rpg, member, item);
    return way ? forMember(member, `put ${item} on ${member}`, way) : [];
  });
}
