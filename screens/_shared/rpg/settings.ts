// `stages/_data/rules.json`: how a game starts, and the numbers that all its fights share.

import { formula, type Formula, ref, type Text } from 'gameflag';
import * as z from 'zod';
import { share } from '../share.ts';
import { betweenTwo, HIGHEST_LEVEL } from './tables.ts';

export const MOST_OF_AN_ITEM = 99;
export const MOST_MONEY = 9_999_999;
export const MOST_MEMBERS = 8;
/** As many as the battle has room to show. */
const MOST_FIGHTERS = 4;

export interface Rules {
  currency?: Text;
  start?: { party?: string[]; items?: Record<string, number>; money?: number };
  fighters: number;
  highestLevel: number;
  experience: Formula;
  blow?: Formula;
  spread: number;
  critical: { chance: number; times: number };
  guard: number;
  stepsPerTurn: number;
}

const start = z.object({
  party: z
    .array(ref.row('party'))
    .min(1)
    .max(MOST_MEMBERS)
    .optional()
    .describe('Without it, the first row of party.json.'),
  items: z
    .record(ref.row('items'), z.int().min(0).max(MOST_OF_AN_ITEM))
    .optional()
    .describe('How many of each are in the bag.'),
  money: z.int().min(0).max(MOST_MONEY).optional().describe('In the purse.'),
});

export const rules: z.ZodType<Rules> = z.object({
  currency: ref.text().optional().describe('What money is called, as in "20 coins".'),
  start: start.optional().describe('What a new game begins with.'),
  fighters: z
    .int()
    .min(1)
    .max(MOST_FIGHTERS)
    .default(MOST_FIGHTERS)
    .describe('How many members fight at once, from 1 to 4.'),
  highestLevel: z.int().min(1).max(HIGHEST_LEVEL).default(50).describe('Nobody grows past it.'),
  experience: formula('number', () => ({ level: 'number' }))
    .default({ '*': [10, 'level', { '-': ['level', 1] }] })
    .describe('The total at which $level begins. By default "10 * $level * ($level - 1)".'),
  blow: formula('number', (rowsOf) => ({ ...betweenTwo(rowsOf), power: 'number' }))
    .optional()
    .describe(
      'The damage of a plain attack, and of a `power`. By default "$user.attack * $power - $target.defence".',
    ),
  spread: share.default(0.12).describe('How far a blow varies, either way.'),
  critical: z
    .object({
      chance: z
        .number()
        .min(0)
        .max(100)
        .default(6)
        .describe('In percent. The stat whose role is "critical" is added.'),
      times: z.number().min(1).default(1.75).describe('Multiplies the blow.'),
    })
    .prefault({})
    .describe("For members' blows. Monsters make no critical hits."),
  guard: share.default(0.35).describe('The share of a blow that gets through a guard.'),
  stepsPerTurn: z
    .int()
    .min(0)
    .max(255)
    .default(8)
    .describe('Steps on a map that are one turn of a lasting status. With 0, walking does nothing.'),
});
