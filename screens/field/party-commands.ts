// The script commands that change the party: who is in it, what they wear, and how they are.

import { type ScriptCommands } from 'gameflag';
import { equip, wornBy } from '../_shared/rpg/equipment.ts';
import {
  gainExperience,
  join,
  leave,
  type Member,
  memberOf,
  partyOf,
  restoreParty,
} from '../_shared/rpg/party.ts';
import type { Refusal } from '../_shared/rpg/refusals.ts';
import { cure, inflict } from '../_shared/rpg/statuses.ts';
import type { Field } from './context.ts';
import type { partySchemas } from './grammar.ts';
import type { Notices } from './notices.ts';

export function createPartyCommands(field: Field, notices: Notices): ScriptCommands<typeof partySchemas> {
  const { flags, tables } = field;
  const { words } = tables;
  const membersMeant = (key?: string): Member[] =>
    key === undefined ? partyOf(field) : [memberOf(field, key)];

  function explain(refusal: Refusal | undefined): void {
    if (refusal) notices.post(words[refusal.reason], refusal.values);
  }

  function teach({ key, row: { name } }: Member, amount: number): void {
    const reached = gainExperience(field, key, amount);
    if (!reached || !flags.inParty[key]) return;
    notices.post(words.levelReached, { name, level: reached.level });
    for (const skill of reached.learned) notices.post(words.skillLearned, { name, skill: skill.name });
  }

  return {
    heal: { run: (): void => restoreParty(field) },
    join: { run: (step): void => explain(join(field, step.join)) },
    leave: { run: (step): void => explain(leave(field, step.leave, step.keepsGear)) },
    equip: {
      run({ equip: item, member }): void {
        const { gear } = tables.items[item];
        if (gear) explain(equip(field, member, gear.slot, item));
      },
    },
    unequip: {
      run({ unequip: item, member }): void {
        const slot = tables.items[item].gear?.slot;
        for (const { key } of membersMeant(member))
          if (slot && wornBy(field, key, slot) === item) explain(equip(field, key, slot, undefined));
      },
    },
    experience: {
      run(step): void {
        for (const member of membersMeant(step.member)) teach(member, step.experience);
      },
    },
    inflict: {
      run(step): void {
        for (const member of membersMeant(step.member)) inflict(field, member, step.inflict);
      },
    },
    cure: {
      run(step): void {
        for (const member of membersMeant(step.member)) cure(member, step.cure);
      },
    },
  };
}
