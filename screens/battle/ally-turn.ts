import type { Steps } from 'gameflag';
import { show, tell } from './banner.ts';
import { type Ally, type Battle, isStanding } from './battle.ts';
import type { Order } from './orders.ts';
import { perform } from './perform.ts';
import { FLEE_CHANCE } from './rules.ts';
import { words } from './words.ts';

const RUNNING_SPEED = 7;

function* flee(battle: Battle): Steps<boolean> {
  if (battle.context.random() >= FLEE_CHANCE) {
    yield* tell(battle, words.cutOff);
    return false;
  }
  show(battle, words.gotAway);
  battle.context.sound('cancel');
  for (let frame = 0; frame < 40; frame++) {
    for (const { look } of battle.allies.filter(isStanding)) look.forward -= RUNNING_SPEED;
    yield;
  }
  return true;
}

/** Carries out the player's order, and says whether the party got away. */
export function* allyTurn(battle: Battle, ally: Ally, order: Order): Steps<boolean> {
  const { name, vitals } = ally;
  if (order === 'flee') return yield* flee(battle);
  if (order === 'guard') {
    ally.isGuarding = true;
    vitals.points++;
    yield* tell(battle, words.guards, { name }, 30);
    return false;
  }
  const { deed, targets, skill, item } = order;
  if (skill) {
    vitals.points -= skill.cost;
    show(battle, words.usesSkill, { name, what: skill.name });
  } else if (item) {
    battle.context.flags.items[item]--;
    show(battle, words.usesItem, { name, what: battle.context.tables.items[item].name });
  } else show(battle, words.attacks, { name });
  yield* perform(battle, ally, deed, targets);
  return false;
}
