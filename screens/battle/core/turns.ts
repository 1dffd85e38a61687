// The course of a fight, from the first turn to its ending.

import { applyDeed } from '../../_shared/rpg/deeds.ts';
import { statOf } from '../../_shared/rpg/stats.ts';
import { endTurn, startTurn } from '../../_shared/rpg/statuses.ts';
import type { Action, Ending, Events } from './events.ts';
import { type Ally, alliesOf, type Combatant, type Fight, type Foe, isStanding } from './fight.ts';
import { aimMove, beginPhase, chooseMove } from './monster-moves.ts';

function* noteFallen(hurt: Combatant[]): Events {
  const fallen = hurt.filter((each) => !isStanding(each));
  for (const each of fallen) {
    if (each.side === 'party') each.isGuarding = false;
    else each.windingUp = undefined;
  }
  if (fallen.length > 0) yield { type: 'falls', fallen };
}

function* act({ context }: Fight, who: Combatant, action: Action): Events {
  yield { type: 'acts', who, action };
  const standing = action.targets.filter(isStanding);
  const results = action.targets.map((target) => {
    const isGuarding = target.side === 'party' && target.isGuarding;
    const outcome = applyDeed(context, action.deed, who.vitals, target.vitals, { isGuarding });
    const isStopped = outcome.inflicted.some((status) => context.tables.statuses[status].losesTurn === 1);
    if (isStopped && target.side === 'monsters') target.windingUp = undefined;
    return { target, outcome };
  });
  yield { type: 'lands', who, action, results };
  yield* noteFallen(standing);
}

/** Says whether the party got away. */
function* allyActs(fight: Fight, who: Ally): Events<boolean> {
  const { context } = fight;
  const { vitals } = who;
  const order = (yield { type: 'asks', who })!;
  if (order === 'flee') {
    const gotAway = context.random() < context.stage.fleeChance;
    yield { type: 'flees', gotAway };
    return gotAway;
  }
  if (order === 'guard') {
    who.isGuarding = true;
    vitals.points++;
    yield { type: 'guards', who };
    return false;
  }
  if (order.skill) vitals.points -= order.skill.cost;
  if (order.item) context.flags.items[order.item]--;
  yield* act(fight, who, order);
  return false;
}

function* foeActs(fight: Fight, who: Foe): Events {
  for (let text = beginPhase(fight, who); text !== undefined; text = beginPhase(fight, who))
    yield { type: 'changes', who, text };
  const warned = who.windingUp;
  who.windingUp = undefined;
  const chosen = warned ?? chooseMove(fight, who);
  if (chosen?.skill.warning && !warned) {
    who.windingUp = chosen;
    yield { type: 'warns', who, text: chosen.skill.warning };
    return;
  }
  const targets = chosen ? aimMove(fight, who, chosen.move) : [];
  if (chosen && targets.length > 0)
    yield* act(fight, who, { deed: chosen.skill, skill: chosen.skill, targets });
  else yield { type: 'waits', who };
}

/** Says whether the party got away. */
function* takeTurn(fight: Fight, who: Combatant): Events<boolean> {
  if (who.side === 'party') who.isGuarding = false;
  const { lostTo } = startTurn(fight.context, who.vitals);
  if (lostTo) yield { type: 'losesTurn', who, status: lostTo };
  else if (who.side === 'monsters') yield* foeActs(fight, who);
  else if (yield* allyActs(fight, who)) return true;
  // The last blow settles it: poison does not then fell the winner.
  if (!isStanding(who) || !fight.foes.some(isStanding)) return false;
  const { ticks, ended } = endTurn(fight.context, who.vitals);
  for (const tick of ticks) yield { type: 'ticks', who, ...tick };
  yield* noteFallen([who]);
  if (isStanding(who)) for (const status of ended) yield { type: 'recovers', who, status };
  return false;
}

/** Once all who fight are down, any others who can stand take their place. */
function* checkEnding(fight: Fight): Events<Ending | undefined> {
  if (!fight.allies.some(isStanding)) {
    const reserves = alliesOf(fight.context);
    if (!reserves.some(isStanding)) return 'lost';
    fight.allies = reserves;
    yield { type: 'stepsIn' };
  }
  return fight.foes.some(isStanding) ? undefined : 'won';
}

/** Ties keep their order, so that while speeds stay the same, each hero acts once between a warning and its blow. */
function fastestFirst({ context, allies, foes }: Fight): Combatant[] {
  return [...allies, ...foes]
    .map((who) => ({ who, speed: statOf(context, who.vitals, 'order') }))
    .toSorted((a, b) => b.speed - a.speed)
    .map(({ who }) => who);
}

export function* playFight(fight: Fight): Events<Ending> {
  let ending = yield* checkEnding(fight);
  for (let turn = 1; !ending; turn++) {
    fight.turn = turn;
    yield { type: 'turn', turn };
    for (const who of fastestFirst(fight)) {
      if (ending || !isStanding(who)) continue;
      ending = (yield* takeTurn(fight, who)) ? 'fled' : yield* checkEnding(fight);
    }
  }
  return ending;
}
