// The ways off a map: a door, a random battle, and being carried home after one.

import type { Scripts } from 'gameflag';
import { restoreParty } from '../_shared/rpg/party.ts';
import type { Field } from './context.ts';
import type { World } from './world.ts';

/** With a colon, so that it cannot be taken for a label in a script. */
const WILD_LABEL = 'wild:';

export function transfer({ flags, jump }: Field, stage: string, at: string): void {
  flags.arrival = at;
  jump('field', stage as never, { fade: true });
}

export function faint(field: Field): void {
  const { wake = { stage: field.stageName, at: field.stage.start } } = field.stage;
  restoreParty(field);
  field.flags.fainted = true;
  field.flags.heroFacing = 'down';
  transfer(field, wake.stage, wake.at);
}

export function hasLostWildBattle({ flags, resumedAt }: Field): boolean {
  return resumedAt(WILD_LABEL) && !flags.won && !flags.fled;
}

/**
 * Call after each step. Says whether a battle starts. A countdown, and not a chance per step, so that two
 * never come back to back.
 */
export function riskBattle(field: Field, { map, party }: World, scripts: Scripts): boolean {
  const { flags, random } = field;
  const { encounters } = field.stage;
  const { x, y } = party.hero.tile;
  if (!encounters || !map.propertiesAt(x, y).wild || !scripts.holds(encounters.if)) return false;
  flags.stepsToBattle ||= random.int(Math.min(...encounters.steps), Math.max(...encounters.steps));
  if (--flags.stepsToBattle > 0) return false;
  if (encounters.sound) field.sound(encounters.sound);
  field.call('battle', random.pick(encounters.battles) as never, { label: WILD_LABEL, fade: true });
  return true;
}
