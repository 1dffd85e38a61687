// Ways to play a member's turn with no player, for `gameflag battle`. They draw no random numbers, so the
// same orders given by hand lead to the same fight.

import { applyDeed, isHostile, type Outcome } from '../../_shared/rpg/deeds.ts';
import type { Fighter } from '../../_shared/rpg/fighter.ts';
import { mostHealth } from '../../_shared/rpg/stats.ts';
import { attackChoice, type Choice, itemChoices, reachesAll, skillChoices } from './choices.ts';
import type { Action, Order } from './events.ts';
import { type Ally, type Combatant, type Fight, isStanding, threatIn } from './fight.ts';

/** Below this share of health, a member needs healing. */
const LOW_SHARE = 0.4;
/** A skill or an item has to be this many times better than a plain attack to be worth its cost. */
const WORTH = { skill: 1.25, item: 3 };
/** While the monsters can take more plain blows than this, a status is worth giving or curing. */
const LONG_FIGHT_BLOWS = 6;

/** An action, and what it would do with average luck. */
interface Plan {
  action: Action;
  results: { target: Combatant; before: Fighter; outcome: Outcome }[];
}

/** A fighter to try a deed on, which leaves the real one as it is. Its health may leave its usual range. */
function copyOf({ level, stats, traits, isMember, health, points, statuses }: Fighter): Fighter {
  return { level, stats, traits, isMember, health, points, statuses: { ...statuses } };
}

function plansFor(fight: Fight, ally: Ally): Plan[] {
  const { flags, tables } = fight.context;
  // Every roll comes out in the middle.
  const dice = { flags, tables, random: (): number => 0.5 };
  const copies = new Map([...fight.allies, ...fight.foes].map((each) => [each, copyOf(each.vitals)]));
  const plansOf = ({ means, targets }: Choice): Plan[] =>
    (reachesAll(means.deed) ? [targets] : targets.map((target) => [target])).map((reached) => ({
      action: { ...means, targets: reached },
      results: reached.map((target) => {
        const before = copies.get(target)!;
        return { target, before, outcome: applyDeed(dice, means.deed, copies.get(ally)!, copyOf(before)) };
      }),
    }));
  return [attackChoice(fight, ally), ...skillChoices(fight, ally), ...itemChoices(fight, ally)]
    .filter(({ refusal }) => !refusal)
    .flatMap(plansOf);
}

/** The first of those that score highest, if that is above 0. */
function best(plans: Plan[], score: (plan: Plan) => number): Plan | undefined {
  const scores = plans.map(score);
  const highest = Math.max(...scores);
  return highest > 0 ? plans[scores.indexOf(highest)] : undefined;
}

function total({ results }: Plan, score: (result: Plan['results'][number]) => number): number {
  return results.reduce((sum, result) => sum + score(result), 0);
}

/** Health taken. It counts for up to double as it comes near to felling its target. */
function harmOf(plan: Plan): number {
  return total(plan, ({ before, outcome }) => {
    const taken = Math.min(outcome.damage, before.health);
    return taken * (1 + taken / Math.max(1, before.health)) - outcome.healed;
  });
}

/** Stops the monster that has given warning, or else guards. */
function answerThreat(fight: Fight, plans: Plan[]): Order | undefined {
  const threat = threatIn(fight);
  if (!threat) return undefined;
  const { statuses } = fight.context.tables;
  const stops = ({ target, before, outcome }: Plan['results'][number]): boolean =>
    target === threat &&
    (outcome.damage >= before.health || outcome.inflicted.some((key) => statuses[key].losesTurn === 1));
  return plans.find(({ action, results }) => !action.item && results.some(stops))?.action ?? 'guard';
}

/** Skills come before items, and the smallest remedy that is nearly enough before a larger one. */
function heal({ context }: Fight, remedies: Plan[]): Plan | undefined {
  return best(remedies, (plan) => {
    const relief = total(plan, ({ before, outcome }) => {
      const most = mostHealth(context, before);
      const need = Math.max(0, LOW_SHARE - before.health / most);
      return need > 0 ? Math.min(outcome.healed / most, LOW_SHARE) * (1 + need) : 0;
    });
    return plan.action.item ? relief / 2 : relief;
  });
}

function sensible(fight: Fight, ally: Ally): Order {
  const { statuses } = fight.context.tables;
  const plans = plansFor(fight, ally);
  const blows = plans.filter(({ action }) => isHostile(action.deed));
  const remedies = plans.filter((plan) => !blows.includes(plan));
  const urgent = answerThreat(fight, blows) ?? heal(fight, remedies)?.action;
  if (urgent) return urgent;

  const attacks = blows.filter(({ action }) => !action.skill && !action.item);
  const attack = best(attacks, harmOf) ?? attacks[0];
  const plainHarm = Math.max(1, harmOf(attack));
  const isLong =
    fight.foes.reduce((sum, { vitals }) => sum + vitals.health, 0) > LONG_FIGHT_BLOWS * plainHarm;
  // A healer keeps enough back to heal once.
  const healingCosts = ally.vitals.skills.flatMap((skill) => (skill.heal ? skill.cost : []));
  const spare = ally.vitals.points - (healingCosts.length > 0 ? Math.min(...healingCosts) : 0);
  const statusesChanged = ({ target, before, outcome }: Plan['results'][number]): number => {
    const isWelcome = (key: string): boolean => Boolean(statuses[key].good) === (target.side === 'party');
    if (outcome.damage >= before.health) return 0;
    const gained = outcome.inflicted.filter((key) => isWelcome(key) && !before.statuses[key]);
    return gained.length + outcome.cured.filter((key) => !isWelcome(key)).length;
  };
  const better = best(plans, (plan) => {
    const { skill, item } = plan.action;
    if (skill && skill.cost > Math.max(0, spare)) return 0;
    const isBlow = blows.includes(plan);
    const worth =
      (isBlow ? harmOf(plan) : 0) +
      (isLong ? total(plan, statusesChanged) * plainHarm * (isBlow ? 0.5 : 1.5) : 0);
    return worth - plainHarm * (item && isBlow ? WORTH.item : WORTH.skill);
  });
  return (better ?? attack).action;
}

export const TACTICS: Record<string, (fight: Fight, ally: Ally) => Order> = {
  /** What a player does who only presses confirm. */
  attack: (fight, ally): Order => ({
    ...attackChoice(fight, ally).means,
    targets: [fight.foes.find(isStanding)!],
  }),
  sensible,
};
