// Moves quests on, and notes that the player is to be told.

import { NOT_BEGUN, stepNames, stepReached } from '../_shared/quests.ts';
import type { Field } from './context.ts';

/** With no step, begins it. A step that it is at or past changes nothing, so a script may be played twice. */
export function advanceQuest({ flags, tables }: Field, key: string, step?: string): void {
  const names = stepNames(tables.quests[key]);
  const to = step ?? names[0];
  if (names.indexOf(to) <= names.indexOf(flags.quests[key])) return;
  if (flags.questNews[key] === 'none')
    flags.questNews[key] = flags.quests[key] === NOT_BEGUN ? 'begun' : 'advanced';
  flags.quests[key] = to;
}

/** Brings each quest to the last step whose condition holds. */
export function catchUpQuests(field: Field): void {
  for (const key of Object.keys(field.tables.quests)) advanceQuest(field, key, stepReached(field, key));
}
