// What `gameflag battle` plays: the fight of `core/`, with tactics in place of a player.

import type { BattleSimulator } from 'gameflag';
import { equip, wornBy } from '../_shared/rpg/equipment.ts';
import { experienceFor, frontLine, itemsHeld, partyOf } from '../_shared/rpg/party.ts';
import { MOST_MEMBERS, MOST_OF_AN_ITEM } from '../_shared/rpg/settings.ts';
import { mostHealth } from '../_shared/rpg/stats.ts';
import type { BattleContext } from './context.ts';
import { reachesAll } from './core/choices.ts';
import type { Order } from './core/events.ts';
import { type Ally, createFight } from './core/fight.ts';
import { TACTICS } from './core/tactics.ts';
import { playFight } from './core/turns.ts';
import { nameOf, narrate } from './narration.ts';

type PartyChanges = Parameters<BattleSimulator['setParty']>[0];

function setLevel(context: BattleContext, member: string, level: number): void {
  const { party, rules } = context.tables;
  const lowest = party[member].level;
  if (level < lowest || level > rules.highestLevel)
    throw new Error(`"${member}" can be of level ${lowest} to ${rules.highestLevel}, not ${level}`);
  context.flags.experience[member] = experienceFor(context, level) - experienceFor(context, lowest);
}

function putOn(context: BattleContext, member: string, item: string): void {
  const { flags, tables, localize } = context;
  const { gear } = tables.items[item];
  if (!gear) throw new Error(`"${item}" is not something to wear`);
  if (!flags.inParty[member]) throw new Error(`"${member}" is not in the party, so name them in --party`);
  if (wornBy(context, member, gear.slot) === item) return;
  flags.items[item]++;
  const refusal = equip(context, member, gear.slot, item);
  if (refusal)
    throw new Error(`${member}=${item}: ${localize(tables.words[refusal.reason], refusal.values)}`);
}

function changeParty(context: BattleContext, { members, level, levels, worn, items }: PartyChanges): void {
  const { flags, tables } = context;
  if (members && new Set(members).size > MOST_MEMBERS)
    throw new Error(`a party has ${MOST_MEMBERS} members at most`);
  if (members) for (const key of Object.keys(tables.party)) flags.inParty[key] = members.includes(key);
  for (const { key } of partyOf(context)) {
    const wanted = Object.hasOwn(levels, key) ? levels[key] : level;
    if (wanted !== undefined) setLevel(context, key, wanted);
  }
  for (const { member, item } of worn) putOn(context, member, item);
  if (!items) return;
  for (const key of Object.keys(tables.items)) flags.items[key] = 0;
  for (const [key, count] of Object.entries(items)) {
    if (count > MOST_OF_AN_ITEM) throw new Error(`the bag holds ${MOST_OF_AN_ITEM} of "${key}" at most`);
    flags.items[key] = count;
  }
}

function describeParty(context: BattleContext): string[] {
  const { flags, tables } = context;
  const fighters = new Set(frontLine(context).map(({ key }) => key));
  const members = partyOf(context).map((member) =>
    [
      `${member.key}: level ${member.level}`,
      `health ${member.health}/${mostHealth(context, member)}`,
      ...Object.keys(tables.slots).flatMap((slot) => wornBy(context, member.key, slot) ?? []),
      ...(fighters.has(member.key) ? [] : ['in reserve']),
    ].join(', '),
  );
  const usable = itemsHeld(context).filter((key) => tables.items[key].use);
  return [...members, `items: ${usable.map((key) => `${key} ×${flags.items[key]}`).join(', ') || 'none'}`];
}

/** The rows that a player would choose to give this order. */
function describeOrder(context: BattleContext, ally: Ally, order: Order): string {
  const { words, items } = context.tables;
  const rows = (): Parameters<typeof context.localize>[0][] => {
    if (typeof order === 'string') return [words[order]];
    const { deed, skill, item, targets } = order;
    const means = skill
      ? [words.skills, skill.name]
      : item
        ? [words.items, items[item].name]
        : [words.attack];
    return reachesAll(deed) ? means : [...means, nameOf(context, targets[0])];
  };
  return [ally.name, ...rows()].map((row) => context.localize(row)).join(' > ');
}

function stockOf(context: BattleContext): { health: number; points: number } {
  const party = partyOf(context);
  const total = (gauge: 'health' | 'points'): number => party.reduce((sum, member) => sum + member[gauge], 0);
  return { health: total('health'), points: total('points') };
}

export function createSimulator(context: BattleContext): BattleSimulator {
  return {
    tactics: Object.keys(TACTICS),
    members: Object.keys(context.tables.party),
    items: Object.keys(context.tables.items),
    setParty(changes): string[] {
      changeParty(context, changes);
      return describeParty(context);
    },
    fight({ tactics, mostTurns, log }): ReturnType<BattleSimulator['fight']> {
      const before = stockOf(context);
      const items: Record<string, number> = {};
      const fight = createFight(context);
      const events = playFight(fight);
      let step = events.next();
      while (!step.done && fight.turn <= mostTurns) {
        const event = step.value;
        const order = event.type === 'asks' ? TACTICS[tactics](fight, event.who) : undefined;
        if (typeof order === 'object' && order.item) items[order.item] = (items[order.item] ?? 0) + 1;
        if (event.type === 'turn') log?.(`Turn ${event.turn}`);
        if (event.type === 'asks') log?.(`  ${describeOrder(context, event.who, order!)}`);
        if (log) for (const line of narrate(context, event)) log(`    ${line()}`);
        step = events.next(order);
      }
      const after = stockOf(context);
      return {
        outcome: step.done ? (step.value === 'won' ? 'won' : 'lost') : 'unfinished',
        turns: Math.min(fight.turn, mostTurns),
        spent: { health: before.health - after.health, points: before.points - after.points, items },
      };
    },
  };
}
