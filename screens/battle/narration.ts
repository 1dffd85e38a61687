// Puts a fight's events into words, for the screen's log and for `gameflag battle --log`.

import type { Text } from 'gameflag';
import type { Outcome } from '../_shared/rpg/deeds.ts';
import { statFor } from '../_shared/rpg/stats.ts';
import type { BattleContext } from './context.ts';
import type { Action, FightEvent } from './core/events.ts';
import type { Combatant } from './core/fight.ts';

/** It is called when it is drawn, so that it follows a change of language. */
export type Line = () => string;
/** What an outcome is remarkable for. Each is a key of the words. */
export type Remark = 'missed' | 'critical' | 'weak' | 'resisted' | 'immune' | 'absorbed';

export function nameOf({ localize, tables }: BattleContext, who: Combatant): string {
  const letter = who.side === 'monsters' ? who.letter : '';
  return letter ? localize(tables.words.lettered, { name: who.name, letter }) : localize(who.name);
}

export function statName(context: BattleContext, role: 'health' | 'cost'): Text | undefined {
  const key = statFor(context, role);
  return key === undefined ? undefined : context.tables.stats[key].name;
}

export function lineOf(
  context: BattleContext,
  text: Text,
  who?: Combatant,
  values?: Record<string, Text | number>,
): Line {
  return () => context.localize(text, { name: who ? nameOf(context, who) : '', ...values });
}

export function remarksOn({ isMissed, isCritical, rate }: Outcome): Remark[] {
  if (isMissed) return ['missed'];
  if (rate <= 0) return [rate === 0 ? 'immune' : 'absorbed'];
  const remarks: Remark[] = isCritical ? ['critical'] : [];
  return rate === 1 ? remarks : [...remarks, rate > 1 ? 'weak' : 'resisted'];
}

function actionLine(context: BattleContext, who: Combatant, { skill, item }: Action): Line {
  const { words, items } = context.tables;
  if (skill) return lineOf(context, words.usesSkill, who, { what: skill.name });
  return item
    ? lineOf(context, words.usesItem, who, { what: items[item].name })
    : lineOf(context, words.attacks, who);
}

function outcomeLines(context: BattleContext, target: Combatant, outcome: Outcome): Line[] {
  const { words, statuses } = context.tables;
  const { damage, healed, points } = outcome;
  const say = (text: Text, values?: Record<string, Text | number>): Line =>
    lineOf(context, text, target, values);
  const ofEach = (keys: string[], text: Text): Line[] =>
    keys.map((key) => say(text, { status: statuses[key].name }));
  if (outcome.isMissed) return [say(words.dodges)];
  const lines = [
    ...(outcome.rate === 0 ? [say(words.unharmed)] : []),
    ...(damage > 0 ? [say(words.takes, { amount: damage })] : []),
    ...(healed > 0 ? [say(words.regains, { amount: healed, stat: statName(context, 'health')! })] : []),
    ...(points > 0 ? [say(words.regains, { amount: points, stat: statName(context, 'cost')! })] : []),
    ...ofEach(outcome.inflicted, words.gains),
    ...ofEach(outcome.resisted, words.shrugsOff),
    ...ofEach(outcome.cured, words.recovers),
  ];
  const [first = say(words.unharmed), ...rest] = lines;
  const remarks = remarksOn(outcome).map((remark) => say(words[remark]));
  return [(): string => [first, ...remarks].map((line) => line()).join(' '), ...rest];
}

export function narrate(context: BattleContext, event: FightEvent): Line[] {
  const { words, statuses } = context.tables;
  const who = 'who' in event ? event.who : undefined;
  const status = 'status' in event ? statuses[event.status].name : '';
  const say = (text: Text, values?: Record<string, Text | number>): Line[] => [
    lineOf(context, text, who, { status, ...values }),
  ];
  switch (event.type) {
    case 'turn':
    case 'asks':
      return [];
    case 'acts':
      return [actionLine(context, event.who, event.action)];
    case 'lands':
      return event.results.flatMap(({ target, outcome }) => outcomeLines(context, target, outcome));
    case 'flees':
      return say(event.gotAway ? words.gotAway : words.cutOff);
    case 'warns':
    case 'changes':
      return say(event.text);
    case 'losesTurn':
      return say(words.cannotMove);
    case 'ticks':
      return event.healed > event.damage
        ? say(words.regains, { amount: event.healed - event.damage, stat: statName(context, 'health')! })
        : say(words.suffers, { amount: event.damage - event.healed });
    case 'falls':
      return event.fallen.map((each) => lineOf(context, words.falls, each));
    default:
      return say(words[event.type]);
  }
}
