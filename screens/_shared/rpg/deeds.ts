// What a plain attack, a skill or an item does to one target. Paying for it is up to the caller.

import { amountOf, elementRate, type Fighter } from './fighter.ts';
import type { Member } from './member.ts';
import { type Refusal, refusal } from './refusals.ts';
import type { Dice, Rpg } from './rpg.ts';
import { mostHealth, mostPoints, statFor, statOf } from './stats.ts';
import { cure, happens, inflict, isImmune, statusesOf } from './statuses.ts';
import type { Deed } from './tables.ts';

export interface Outcome {
  isMissed: boolean;
  /** As dealt, which may be more than the target had left. */
  damage: number;
  isCritical: boolean;
  /** What the element multiplied the damage by. */
  rate: number;
  healed: number;
  points: number;
  inflicted: string[];
  /** Those that the target is immune to. One that only missed its chance is in neither list. */
  resisted: string[];
  cured: string[];
}

export function plainAttack(_: Rpg, fighter: Fighter): Deed {
  const element = (fighter as Partial<Member>).gear?.find((each) => each.element)?.element;
  return { target: 'foe', power: 1, element };
}

export function isHostile({ target }: Deed): boolean {
  return target === 'foe' || target === 'foes';
}

const hurts = ({ power, damage }: Deed): boolean => power > 0 || Boolean(damage);

/** A status that spoils its owner's aim does so only against foes. */
function chanceToHit(rpg: Rpg, deed: Deed, user: Fighter): number {
  const statuses = isHostile(deed) ? statusesOf(rpg, user) : [];
  return statuses.reduce((chance, key) => chance * (rpg.tables.statuses[key].hits ?? 1), deed.hits ?? 1);
}

function standardBlow(dice: Dice, user: Fighter, target: Fighter, power: number): number {
  const { blow } = dice.tables.rules;
  if (blow !== undefined) return amountOf(dice, blow, { user, target }, { power });
  return Math.max(0, statOf(dice, user, 'attack') * power - statOf(dice, target, 'defence'));
}

/** Before the element and the guard. */
function rollForce(
  dice: Dice,
  deed: Deed,
  user: Fighter,
  target: Fighter,
): { force: number; isCritical: boolean } {
  const { spread, critical } = dice.tables.rules;
  const rolls = deed.power > 0 || deed.varies === true;
  const isCritical =
    rolls && user.isMember && dice.random() * 100 < critical.chance + statOf(dice, user, 'critical');
  const roll = rolls ? (1 - spread + dice.random() * 2 * spread) * (isCritical ? critical.times : 1) : 1;
  const blow = deed.power > 0 ? standardBlow(dice, user, target, deed.power * roll) : 0;
  return {
    force: blow + amountOf(dice, deed.damage, { user, target }) * (deed.varies ? roll : 1),
    isCritical,
  };
}

export function applyDeed(
  dice: Dice,
  deed: Deed,
  user: Fighter,
  target: Fighter,
  { isGuarding = false }: { isGuarding?: boolean } = {},
): Outcome {
  const { rules, statuses } = dice.tables;
  const outcome: Outcome = {
    isMissed: false,
    damage: 0,
    isCritical: false,
    rate: 1,
    healed: 0,
    points: 0,
    inflicted: [],
    resisted: [],
    cured: [],
  };
  if ((deed.target === 'fallen') !== (target.health === 0)) return outcome;
  if (!happens(dice, chanceToHit(dice, deed, user))) return { ...outcome, isMissed: true };
  let heal = Math.round(amountOf(dice, deed.heal, { user, target }));
  const points = Math.round(amountOf(dice, deed.points, { user, target }));

  if (hurts(deed)) {
    const { force, isCritical } = rollForce(dice, deed, user, target);
    const rate = elementRate(target, deed.element);
    // At least 1, so that every fight comes to an end.
    const damage = rate > 0 ? Math.max(1, Math.round(force * rate * (isGuarding ? rules.guard : 1))) : 0;
    if (rate < 0) heal += Math.round(force * -rate);
    Object.assign(outcome, { damage, rate, isCritical: isCritical && rate > 0 });
    target.health -= damage;
    if (target.health === 0) return outcome;
  }

  const isEnded = (key: string): boolean =>
    deed.cures?.includes(key) || (outcome.damage > 0 && happens(dice, statuses[key].endsOnHit));
  outcome.cured = statusesOf(dice, target).filter(isEnded);
  for (const key of outcome.cured) cure(target, key);

  const before = { health: target.health, points: target.points };
  if (heal > 0) target.health += heal;
  if (points > 0) target.points += points;
  outcome.healed = target.health - before.health;
  outcome.points = target.points - before.points;

  // The turn in which fighters give themselves a status is about to end, and should not count.
  const extraTurns = user === target ? 1 : 0;
  for (const [key, chance] of Object.entries(isGuarding && isHostile(deed) ? {} : (deed.inflicts ?? {}))) {
    if (isImmune(target, key)) outcome.resisted.push(key);
    else if (happens(dice, chance) && inflict(dice, target, key, extraTurns)) outcome.inflicted.push(key);
  }
  return outcome;
}

/** Whether a friendly deed would change anything. Only one meant for the fallen does anything for them. */
export function wouldHelp(rpg: Rpg, deed: Deed, target: Fighter, inBattle: boolean = true): boolean {
  if (isHostile(deed) || (deed.target === 'fallen') !== (target.health === 0)) return false;
  const wouldStay = (key: string): boolean => inBattle || rpg.tables.statuses[key].lasts === true;
  return (
    (Boolean(deed.heal) && target.health < mostHealth(rpg, target)) ||
    (Boolean(deed.points) && target.points < mostPoints(rpg, target)) ||
    (deed.cures ?? []).some((key) => target.statuses[key] > 0) ||
    Object.keys(deed.inflicts ?? {}).some(
      (key) => wouldStay(key) && !target.statuses[key] && !isImmune(target, key),
    )
  );
}

interface Occasion {
  /** Who pays the `cost`. An item has neither. */
  user?: Fighter;
  cost?: number;
  /** Those that it could be used on. */
  targets: Fighter[];
  inBattle: boolean;
}

export function whyNotUse(
  rpg: Rpg,
  deed: Deed,
  { user, cost = 0, targets, inBattle }: Occasion,
): Refusal | undefined {
  const { stats } = rpg.tables;
  if (inBattle && deed.when === 'field') return refusal('notInBattle');
  if (!inBattle && !worksBetweenFights(rpg, deed)) return refusal('onlyInBattle');
  if (user?.health === 0) return refusal('isDown', { name: (user as Partial<Member>).row?.name ?? '' });
  const costStat = statFor(rpg, 'cost');
  if (user && costStat && user.points < cost) return refusal('notEnough', { what: stats[costStat].name });
  if (isHostile(deed) || targets.some((target) => wouldHelp(rpg, deed, target, inBattle))) return undefined;
  if (deed.target === 'fallen') return refusal('nobodyDown');
  return refusal(deed.heal && !deed.points && !deed.cures ? 'nobodyHurt' : 'noUse');
}

export function worksBetweenFights({ tables }: Rpg, deed: Deed): boolean {
  const outlastsBattle =
    deed.heal ||
    deed.points ||
    deed.cures ||
    Object.keys(deed.inflicts ?? {}).some((key) => tables.statuses[key].lasts);
  return deed.when !== 'battle' && !isHostile(deed) && !!outlastsBattle;
}
