// What a lasting status does on the map, where a number of steps counts as a turn.

import { partyOf } from '../_shared/rpg/party.ts';
import { endTurn, statusesOf } from '../_shared/rpg/statuses.ts';
import type { Field } from './context.ts';
import type { Notices } from './notices.ts';
import type { Party } from './party.ts';

/** Call after each step. Nobody falls from walking: a status leaves them 1 health. */
export function walkWithStatuses(field: Field, party: Party, notices: Notices): void {
  const { flags, tables } = field;
  const { stepsPerTurn } = tables.rules;
  const isLasting = (status: string): boolean => tables.statuses[status].lasts === true;
  const ailing = partyOf(field).filter(
    (member) => member.health > 0 && statusesOf(field, member).some(isLasting),
  );
  if (ailing.length === 0 || stepsPerTurn === 0 || ++flags.stepsThisTurn < stepsPerTurn) return;
  flags.stepsThisTurn = 0;
  for (const member of ailing) {
    const before = member.health;
    const { ended } = endTurn(field, member, 1);
    const actor = party.actorOf(member.key) ?? party.hero;
    if (member.health !== before) actor.change = { amount: member.health - before, age: 0 };
    for (const status of ended)
      notices.post(tables.words.statusEnded, { name: member.row.name, status: tables.statuses[status].name });
  }
}
