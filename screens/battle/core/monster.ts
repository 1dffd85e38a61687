// What an author writes in `stages/_data/monsters.json`.

import { type Formula, ref, type Text } from 'gameflag';
import * as z from 'zod';
import { share } from '../../_shared/share.ts';
import {
  HIGHEST_LEVEL,
  type Stats,
  statValues,
  STUN,
  type Traits,
  traits,
} from '../../_shared/rpg/tables.ts';
import { condition } from './condition.ts';

export interface Move {
  skill: string;
  weight: number;
  if?: Formula;
  first?: boolean;
  once?: boolean;
  aim: 'random' | 'weakest';
}

/** How a monster looks and fights. A phase replaces whichever of these it gives. */
export interface Manner extends Traits {
  sprite: string;
  tint?: string;
  level?: number;
  stats: Stats;
  moves: Move[];
}

export interface Monster extends Manner {
  name: Text;
  height: number;
  experience: number;
  money: number;
  inOrder: boolean;
  drops: { item: string; chance: number }[];
  phases: (Partial<Manner> & { below?: number; if?: Formula; message: Text })[];
}

const amount = z.int().min(0);

const fullMove = z.object({
  skill: ref.row('skills').describe('What it does.'),
  weight: z.number().positive().default(1).describe('A move of weight 2 is twice as likely as one of 1.'),
  if: condition.optional().describe('As in "$turn > 2 and $user.health < 20".'),
  first: z.boolean().optional().describe('Chosen before any other move, whenever it can be.'),
  once: z.boolean().optional().describe('Made only once in a fight.'),
  aim: z
    .enum(['random', 'weakest'])
    .default('random')
    .describe('`weakest` is whoever has least health left.'),
});

const move = z
  .union([ref.row('skills'), fullMove])
  .transform((given): Move =>
    typeof given === 'string' ? { skill: given, weight: 1, aim: 'random' } : given,
  );

const manner = traits.extend({
  sprite: ref.sprite().describe('Facing right.'),
  tint: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'expected a colour like "#ff8800"')
    .optional()
    .describe('Recolours the picture.'),
  stats: statValues.optional().describe('One that is left out is 0, or in a phase stays as it was.'),
  moves: z.array(move).min(1).describe('Each is a skill, or a skill with a weight and a condition.'),
});

/** Monsters were first written with fixed stats, each a field of its own. */
const olderStat = (key: string): z.ZodOptional<z.ZodInt> =>
  amount.optional().describe(`The older way to write "stats": { "${key}": … }.`);

function givenOf(stats: Record<string, number | undefined>): Stats {
  return Object.fromEntries(Object.entries(stats).filter(([, value]) => value !== undefined)) as Stats;
}

const phase = manner
  .partial()
  .extend({
    below: share.optional().describe('Begins when less than this share of its health is left.'),
    if: condition.optional().describe('Begins when this holds. With `below`, when both do.'),
    message: ref.text('name').describe("Shown as it begins. {name} is the monster's."),
    attack: olderStat('attack'),
  })
  .refine((given) => given.below !== undefined || given.if !== undefined, 'a phase needs "below" or "if"')
  .transform(({ attack, stats, ...rest }) => ({ ...rest, stats: { ...givenOf({ attack }), ...stats } }));

const drop = z.object({
  item: ref.row('items').describe('What is found.'),
  chance: share.default(1).describe('From 0 to 1.'),
});

export const monster: z.ZodType<Monster> = manner
  .extend({
    name: ref.text().describe('About 16 letters fit.'),
    height: z.int().min(1).default(64).describe('Of its picture, in pixels: where to point and to click.'),
    level: z.int().min(1).max(HIGHEST_LEVEL).optional().describe('For formulas. Without it, 1.'),
    experience: amount.default(0).describe('Given to each hero.'),
    money: amount.optional().describe('Left behind when it is beaten.'),
    inOrder: z.boolean().default(false).describe('Takes its moves in turn, and not by weight.'),
    drops: z.array(drop).default([]).describe('Each is tried once.'),
    phases: z
      .array(phase)
      .default([])
      .describe('Changes of manner, in order. Each begins once, on its turn.'),
    health: olderStat('health'),
    attack: olderStat('attack'),
    defence: olderStat('defence'),
    speed: olderStat('speed'),
    gold: amount.optional().describe('The older name of "money".'),
    steadfast: z.boolean().optional().describe('The older way to write "immune": ["stun"].'),
  })
  .refine((given) => given.stats !== undefined || given.health !== undefined, 'a monster needs "stats"')
  .transform(({ health, attack, defence, speed, gold, steadfast, ...row }): Monster => ({
    ...row,
    stats: { ...givenOf({ health, attack, defence, speed }), ...row.stats },
    money: row.money ?? gold ?? 0,
    immune: steadfast ? [STUN, ...(row.immune ?? [])] : row.immune,
  }));
