// Members and monsters are alike to the rules: both are fighters.

import { clamp, evaluateFormula, type Formula } from 'gameflag';
import type { Dice, Rpg } from './rpg.ts';
import { mostHealth, mostPoints } from './stats.ts';
import type { Stats, Traits } from './tables.ts';

export interface Fighter {
  readonly isMember: boolean;
  readonly level: number;
  /** With gear and statuses. For health and cost, the most that it can have. */
  readonly stats: Stats;
  /** Its own, and those of its gear and its statuses. */
  readonly traits: Traits[];
  /** Writing either keeps it between 0 and its stat. One who falls loses every status. */
  health: number;
  points: number;
  /** The turns left of each, or 0. */
  readonly statuses: Record<string, number>;
}

export function statusesOf({ tables }: Rpg, { statuses }: Pick<Fighter, 'statuses'>): string[] {
  return Object.keys(tables.statuses).filter((key) => statuses[key] > 0);
}

export function clearStatuses({ statuses }: Fighter): void {
  for (const key of Object.keys(statuses)) statuses[key] = 0;
}

/** Every stat of the game as a whole number, multiplied by the statuses. Health is at least 1. */
export function finalStats(rpg: Rpg, base: (stat: string) => number, statuses: string[]): Stats {
  const { tables } = rpg;
  return Object.fromEntries(
    Object.entries(tables.stats).map(([key, { role }]) => {
      const value = statuses.reduce(
        (sum, status) => sum * (tables.statuses[status].times?.[key] ?? 1),
        base(key),
      );
      return [key, Math.max(role === 'health' ? 1 : 0, roundDown(value))];
    }),
  );
}

/** 100 × 1.15 is a hair under 115 in floating point. */
export function roundDown(value: number): number {
  return Math.floor(value + 1e-9);
}

/** A fighter that no flag remembers: a monster. `base` is asked afresh each time, so it may change. */
export function createFighter(rpg: Rpg, base: () => Traits & { stats: Stats; level?: number }): Fighter {
  const left = { health: Infinity, points: Infinity };
  const fighter: Fighter = {
    isMember: false,
    statuses: Object.fromEntries(Object.keys(rpg.tables.statuses).map((key) => [key, 0])),
    get level(): number {
      return base().level ?? 1;
    },
    get stats(): Stats {
      const { stats } = base();
      return finalStats(rpg, (key) => stats[key] ?? 0, statusesOf(rpg, fighter));
    },
    get traits(): Traits[] {
      return [base(), ...statusesOf(rpg, fighter).map((key) => rpg.tables.statuses[key])];
    },
    get health(): number {
      return Math.min(left.health, mostHealth(rpg, fighter));
    },
    set health(health: number) {
      left.health = clamp(health, 0, mostHealth(rpg, fighter));
      if (left.health === 0) clearStatuses(fighter);
    },
    get points(): number {
      return Math.min(left.points, mostPoints(rpg, fighter));
    },
    set points(points: number) {
      left.points = clamp(points, 0, mostPoints(rpg, fighter));
    },
  };
  return fighter;
}

/** What damage of this element is multiplied by. Rates multiply, but two that heal do not cancel out. */
export function elementRate({ traits }: Fighter, element: string | undefined): number {
  if (element === undefined) return 1;
  const rates = traits.map(({ elements }) => elements?.[element] ?? 1);
  const size = rates.reduce((product, rate) => product * Math.abs(rate), 1);
  return size > 0 && rates.some((rate) => rate < 0) ? -size : size;
}

/** The values of `fighterVariables`. */
export function fighterValues(rpg: Rpg, who: string, fighter: Fighter): Record<string, number | boolean> {
  const values: Record<string, number | boolean> = { [`${who}.level`]: fighter.level };
  for (const [key, most] of Object.entries(fighter.stats)) {
    const { role } = rpg.tables.stats[key];
    values[`${who}.${key}`] = role === 'health' ? fighter.health : role === 'cost' ? fighter.points : most;
    values[`${who}.max.${key}`] = most;
  }
  for (const [key, turns] of Object.entries(fighter.statuses)) values[`${who}.has.${key}`] = turns > 0;
  return values;
}

/** Keeps a division by zero finite. */
const LARGEST_AMOUNT = 999_999;

/** What a formula comes to, and never less than 0. */
export function amountOf(
  dice: Dice,
  formula: Formula | undefined,
  fighters: Record<string, Fighter>,
  values: Record<string, number> = {},
): number {
  if (formula === undefined || typeof formula === 'number') return Math.max(0, formula ?? 0);
  const all = Object.entries(fighters).map(([who, fighter]) => fighterValues(dice, who, fighter));
  return clamp(
    Number(evaluateFormula(formula, dice, Object.assign({}, values, ...all))) || 0,
    0,
    LARGEST_AMOUNT,
  );
}

/** Makes a change that may move the most that a fighter can have, such that it neither fells nor revives. */
export function keepingHealth(fighter: Fighter, change: () => void): void {
  const { health, points } = fighter;
  change();
  fighter.health = health;
  fighter.points = points;
}
