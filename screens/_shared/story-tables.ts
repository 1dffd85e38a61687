// The rows of `stages/_data/`: everything that makes one story's heroes, items and skills its own.

import { ref, type Text } from 'gameflag';
import * as z from 'zod';

export type Stats = Record<'health' | 'points' | 'attack' | 'defence' | 'speed', number>;
export type Target = 'foe' | 'foes' | 'ally' | 'allies' | 'fallen' | 'self';

/** What a skill or an item does. */
export interface Deed {
  target: Target;
  power: number;
  damage: number;
  heal: number;
  points: number;
  stun: number;
  effect?: string;
}

export interface Item {
  name: Text;
  description: Text;
  price?: number;
  use?: Deed;
  carried?: Partial<Record<'attack' | 'defence' | 'speed' | 'luck', number>>;
}

export interface Skill extends Deed {
  name: Text;
  description?: Text;
  cost: number;
  warning?: Text;
}

export interface Hero {
  name: Text;
  sprite: string;
  face: string;
  stats: Stats;
  growth: Stats;
  skills: { skill: string; level: number }[];
}

const amount = z.number().min(0).max(999);

const deed = z.object({
  target: z
    .enum(['foe', 'foes', 'ally', 'allies', 'fallen', 'self'])
    .describe('Whom it reaches, as its user sees them. `fallen` is an ally who is down.'),
  power: amount.default(0).describe("Hits for this many times the user's attack, less the target's defence."),
  damage: amount.default(0).describe('Hits for this much, whoever uses it.'),
  heal: amount.default(0).describe('Health given back.'),
  points: amount.default(0).describe('Skill points given back.'),
  stun: z.number().min(0).max(1).default(0).describe('The chance that the target loses a turn.'),
  effect: ref.sprite().optional().describe('Five pictures, played over each target.'),
});

const stats = z.object({ health: amount, points: amount, attack: amount, defence: amount, speed: amount });

export const item: z.ZodType<Item> = z.object({
  name: ref.text().describe('About 16 letters fit.'),
  description: ref.text().describe('One line.'),
  price: z.int().min(1).optional().describe('In gold. Without one it is a key item, which cannot be sold.'),
  use: deed.optional().describe('What using one up does.'),
  carried: z
    .object({ attack: amount, defence: amount, speed: amount, luck: amount })
    .partial()
    .optional()
    .describe('Added to every hero while one is in the bag. Luck is the percent chance of a critical hit.'),
});

export const skill: z.ZodType<Skill> = deed.extend({
  name: ref.text().describe('About 14 letters fit.'),
  description: ref.text().optional().describe("One line, for a hero's list."),
  cost: z.int().min(0).default(0).describe('In skill points. Monsters pay nothing.'),
  warning: ref.text('name').optional().describe('A monster spends a round on this line before it strikes.'),
});

export const hero: z.ZodType<Hero> = z.object({
  name: ref.text().describe('About 8 letters fit.'),
  sprite: ref.sprite().describe('Four pictures facing left: idle, idle, attack, down.'),
  face: ref.sprite().describe('A portrait, 64 pixels square.'),
  stats: stats.extend({ health: amount.min(1) }).describe('At level 1.'),
  growth: stats.describe('Gained with each level. Fractions add up.'),
  skills: z
    .array(z.object({ skill: ref.row('skills'), level: z.int().min(1) }))
    .describe('What is learned, and when.'),
});
