// What the field's commands and its quests do to the party and the story.

import type { Effect, Outcomes } from 'gameflag';
import type * as z from 'zod';
import { NOT_BEGUN, stepNames } from '../../_shared/quests.ts';
import { puttingOn, takingOff } from '../../_shared/rpg/outcomes.ts';
import { MOST_MEMBERS } from '../../_shared/rpg/settings.ts';
import type { Field } from '../context.ts';
import type { commandSchemas } from '../grammar.ts';

export type Declared<Names extends keyof typeof commandSchemas> = {
  [Name in Names]: (step: z.output<(typeof commandSchemas)[Name]>) => Effect[];
};

function isBefore({ tables }: Field, quest: string, step: string): object {
  const names = [NOT_BEGUN, ...stepNames(tables.quests[quest])];
  return { any: names.slice(0, names.indexOf(step)).map((is) => ({ flag: `quests.${quest}`, is })) };
}

/** A quest goes to the last step whose condition holds. */
export function questRules(field: Field): Outcomes['rules'] {
  return Object.entries(field.tables.quests).flatMap(([quest, { steps }]) =>
    Object.entries(steps)
      .filter(([, step]) => step.if !== undefined)
      .map(([to, step]) => ({
        if: { all: [step.if, isBefore(field, quest, to)] },
        set: `quests.${quest}`,
        to,
      }))
      .toReversed(),
  );
}

export function storyCommands(field: Field): Declared<'quest' | 'join' | 'leave' | 'equip' | 'unequip'> {
  const { party, slots, items, quests } = field.tables;
  const members = Object.keys(party);
  const inParty = (member: string): string => `inParty.${member}`;
  const hasRoom = members.length <= MOST_MEMBERS || { '<': [{ '+': members.map(inParty) }, MOST_MEMBERS] };
  return {
    quest: ({ quest, step = stepNames(quests[quest])[0] }) => [
      { if: isBefore(field, quest, step), do: [{ set: `quests.${quest}`, to: step }] },
    ],
    join: ({ join }) => [{ if: hasRoom, do: [{ set: inParty(join), to: true }] }],
    leave({ leave, keepsGear }): Effect[] {
      const isAccompanied = { any: members.filter((other) => other !== leave).map(inParty) };
      const undress = Object.keys(keepsGear ? {} : slots).map((slot) => ({
        either: takingOff(field, leave, slot),
      }));
      return [
        {
          if: { all: [inParty(leave), isAccompanied] },
          do: [...undress, { set: inParty(leave), to: false }],
        },
      ];
    },
    equip: ({ equip, member }) => [{ either: [puttingOn(field, member, equip) ?? []].flat() }],
    unequip: ({ unequip, member }) =>
      (member === undefined ? members : [member]).map((key) => ({
        if: member !== undefined || inParty(key),
        do: [{ either: takingOff(field, key, items[unequip].gear?.slot ?? '', unequip) }],
      })),
  };
}
