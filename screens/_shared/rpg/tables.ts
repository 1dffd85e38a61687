// The rows of `stages/_data/` that make one game's heroes, items and skills its own.

import { formula, type Formula, ref, type Text } from 'gameflag';
import * as z from 'zod';
import { share } from '../share.ts';

export const MOST_TURNS = 30;
export const HIGHEST_LEVEL = 99;
/** The most that the flags for lost health and spent points can count. */
export const HIGHEST_STAT = 9999;
/** The status that every game has. */
export const STUN = 'stun';

export const ROLES = ['health', 'cost', 'order', 'attack', 'defence', 'critical'] as const;
export type Role = (typeof ROLES)[number];
export type Stats = Record<string, number>;
export type Target = 'foe' | 'foes' | 'ally' | 'allies' | 'fallen' | 'self';

export interface Stat {
  name: Text;
  role?: Role;
  hidden?: boolean;
}

/** What a hero, a monster, a piece of gear or a status does to what is aimed at its owner. */
export interface Traits {
  elements?: Record<string, number>;
  immune?: string[];
}

/** What a skill or an item does. */
export interface Deed {
  target: Target;
  power: number;
  damage?: Formula;
  varies?: boolean;
  hits?: number;
  heal?: Formula;
  points?: Formula;
  element?: string;
  inflicts?: Record<string, number>;
  cures?: string[];
  when?: 'always' | 'battle' | 'field';
  effect?: string;
}

export interface Gear extends Traits {
  slot: string;
  for?: string[];
  stats: Stats;
  element?: string;
}

export interface Item {
  name: Text;
  description: Text;
  price?: number;
  use?: Deed;
  gear?: Gear;
  carried?: Stats;
}

export interface Skill extends Deed {
  key: string;
  name: Text;
  description?: Text;
  cost: number;
  warning?: Text;
}

export interface Hero extends Traits {
  name: Text;
  sprite: string;
  face: string;
  level: number;
  stats: Stats;
  growth: Stats;
  skills: { skill: string; level: number }[];
  wears: Record<string, string>;
}

export interface Status extends Traits {
  name: Text;
  description?: Text;
  color?: string;
  turns?: number;
  times?: Stats;
  damage?: Formula;
  heal?: Formula;
  hits?: number;
  losesTurn?: number;
  endsOnHit?: number;
  lasts?: boolean;
  good?: boolean;
}

type RowsOf = (table: string) => string[];

/** What a formula can ask about a fighter. `fighterValues` gives the answers. */
export function fighterVariables(who: string, rowsOf: RowsOf): Record<string, 'number' | 'bool'> {
  return Object.fromEntries([
    [`${who}.level`, 'number'],
    ...rowsOf('stats').flatMap((key) =>
      [`${who}.${key}`, `${who}.max.${key}`].map((name) => [name, 'number']),
    ),
    ...[STUN, ...rowsOf('statuses')].map((key) => [`${who}.has.${key}`, 'bool']),
  ]);
}

export const betweenTwo = (rowsOf: RowsOf): Record<string, 'number' | 'bool'> => ({
  ...fighterVariables('user', rowsOf),
  ...fighterVariables('target', rowsOf),
});

const deedFormula = formula('number', betweenTwo);
const statusFormula = formula('number', (rowsOf) => fighterVariables('user', rowsOf));
const color = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour like "#ff8800"');
const level = z.int().min(1).max(HIGHEST_LEVEL);
const statChanges = z.record(ref.row('stats'), z.number().min(-HIGHEST_STAT).max(HIGHEST_STAT));

export const statValues: z.ZodType<Stats> = z.record(ref.row('stats'), z.number().min(0).max(HIGHEST_STAT));

export const traits = z.object({
  elements: z
    .record(ref.row('elements'), z.number().min(-10).max(10))
    .optional()
    .describe('Multiplies the damage of each element: 2 is a weakness, 0.5 a resistance, and below 0 heals.'),
  immune: z.array(ref.row('statuses')).optional().describe('Statuses that cannot take hold.'),
});

export const stat: z.ZodType<Stat> = z.object({
  name: ref.text().describe('About 8 letters fit, or 3 for health and cost.'),
  role: z.enum(ROLES).optional().describe('What the rules use it for. One stat must be "health".'),
  hidden: z.boolean().optional().describe("Left off a member's page."),
});

export const slot: z.ZodType<{ name: Text }> = z.object({
  name: ref.text().describe('About 8 letters fit.'),
});

export const element: z.ZodType<{ name: Text; color?: string }> = z.object({
  name: ref.text().describe('About 8 letters fit.'),
  color: color.optional().describe('Of its name, where that is shown.'),
});

export const status: z.ZodType<Status> = traits.extend({
  name: ref.text().describe('As in "Poisoned". About 10 letters fit.'),
  description: ref.text().optional().describe('One line.'),
  color: color.optional().describe('Of its name, where that is shown.'),
  turns: z
    .int()
    .min(1)
    .max(MOST_TURNS)
    .optional()
    .describe("How many of its owner's turns it lasts. Without it, until cured."),
  times: z
    .record(ref.row('stats'), z.number().min(0).max(100))
    .optional()
    .describe('Multiplies these stats.'),
  damage: statusFormula
    .optional()
    .describe("Health lost after each of its owner's turns. The owner is $user."),
  heal: statusFormula.optional().describe("Health gained after each of its owner's turns."),
  hits: share.optional().describe("Multiplies its owner's chance of hitting a foe."),
  losesTurn: share.optional().describe('The chance, from 0 to 1, that its owner cannot act.'),
  endsOnHit: share.optional().describe('The chance, from 0 to 1, that a blow ends it.'),
  lasts: z.boolean().optional().describe('It stays after the battle.'),
  good: z.boolean().optional().describe('Shown as a help, and not as a harm.'),
});

export const deed = z.object({
  target: z
    .enum(['foe', 'foes', 'ally', 'allies', 'fallen', 'self'])
    .describe('Whom it reaches, as its user sees them. `fallen` is an ally who is down.'),
  power: z
    .number()
    .min(0)
    .max(999)
    .default(0)
    .describe("Hits for this many times the user's attack, less the target's defence."),
  damage: deedFormula
    .optional()
    .describe('Hits for this much: a number, or a formula such as "$user.attack * 2 - $target.defence".'),
  varies: z.boolean().optional().describe('`damage` varies and may be critical, as `power` does.'),
  hits: share.optional().describe('The chance, from 0 to 1, that it does not miss. Without it, 1.'),
  heal: deedFormula.optional().describe('Health given back: a number or a formula.'),
  points: deedFormula.optional().describe('Skill points given back: a number or a formula.'),
  element: ref.row('elements').optional().describe('Of its damage.'),
  inflicts: z
    .record(ref.row('statuses'), share)
    .optional()
    .describe('The chance of each status, from 0 to 1.'),
  stun: share
    .optional()
    .describe('The chance that the target loses a turn. Short for "inflicts": { "stun": … }.'),
  cures: z.array(ref.row('statuses')).optional().describe('Statuses that it ends.'),
  when: z
    .enum(['always', 'battle', 'field'])
    .optional()
    .describe('Keeps it to fights, or to the time between them.'),
  effect: ref.sprite().optional().describe('Five pictures, played over each target.'),
});

/** The rules know `stun` only as a status. */
function withStunAsStatus<Row extends Deed>({ stun, ...row }: Row & { stun?: number }): Row {
  return (stun ? { ...row, inflicts: { [STUN]: stun, ...row.inflicts } } : row) as Row;
}

export const gear = traits.extend({
  slot: ref.row('slots').describe('Where it is worn.'),
  for: z.array(ref.row('party')).optional().describe('Who can wear it. Without it, anyone.'),
  stats: statChanges.default({}).describe("Added to the wearer's."),
  element: ref.row('elements').optional().describe("Of the wearer's plain attack."),
});

export const item: z.ZodType<Item> = z.object({
  name: ref.text().describe('About 16 letters fit.'),
  description: ref.text().describe('One line.'),
  price: z.int().min(1).optional().describe('Without one it is a key item, which cannot be sold.'),
  use: deed
    .transform((use) => withStunAsStatus<Deed>(use))
    .optional()
    .describe('What using one up does.'),
  gear: gear.optional().describe('Makes it something to wear.'),
  carried: statChanges.optional().describe("Added to every member's stats while one is in the bag."),
});

export const skill: z.ZodType<Omit<Skill, 'key'>> = deed
  .extend({
    name: ref.text().describe('About 14 letters fit.'),
    description: ref.text().optional().describe("One line, for a hero's list."),
    cost: z.int().min(0).default(0).describe('In the stat whose role is "cost". Monsters pay nothing.'),
    warning: ref.text('name').optional().describe('A monster spends a round on this line before it strikes.'),
  })
  .transform((row) => withStunAsStatus<Omit<Skill, 'key'>>(row));

export const hero: z.ZodType<Hero> = traits.extend({
  name: ref.text().describe('About 8 letters fit.'),
  sprite: ref.sprite().describe('Four pictures facing left: idle, idle, attack, down.'),
  face: ref.sprite().describe('A portrait, 64 pixels square.'),
  level: level.default(1).describe('With no experience.'),
  stats: statValues.describe('At level 1. One that is left out is 0.'),
  growth: statValues.default({}).describe('Gained with each level. Fractions add up.'),
  skills: z
    .array(
      z.object({
        skill: ref.row('skills').describe('What is learned.'),
        level: level.default(1).describe('When.'),
      }),
    )
    .default([])
    .describe('What is learned, and when.'),
  wears: z.record(ref.row('slots'), ref.row('items')).default({}).describe('In a new game, by slot.'),
});
