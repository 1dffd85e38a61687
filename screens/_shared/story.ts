// What the screens of the story share. The flags count what has been lost and not what is left, so that
// zero means "in full health" at any level, and a hero added to the table needs no starting values.

import { bool, type Flag, type FlagValues, int, table } from 'gameflag';
import type * as z from 'zod';
import { type Hero, hero, type Item, item, type Skill, skill } from './story-tables.ts';

export const MOST_OF_AN_ITEM = 99;
export const MOST_GOLD = 99_999;

export type StoryFlags = {
  gold: Flag<number>;
  items: Flag<Record<string, number>>;
  inParty: Flag<Record<string, boolean>>;
  experience: Flag<Record<string, number>>;
  healthLost: Flag<Record<string, number>>;
  pointsSpent: Flag<Record<string, number>>;
};

export const storyFlags: StoryFlags = {
  gold: int({ min: 0, max: MOST_GOLD }),
  items: table({ rowsOf: 'items' }, int({ min: 0, max: MOST_OF_AN_ITEM }), { potion: 3 }),
  inParty: table({ rowsOf: 'party' }, bool(), { pip: true }),
  experience: table({ rowsOf: 'party' }, int({ min: 0, max: 65_535 })),
  healthLost: table({ rowsOf: 'party' }, int({ min: 0, max: 999 })),
  pointsSpent: table({ rowsOf: 'party' }, int({ min: 0, max: 999 })),
};

/** Only the battle reads `monsters`, so that no other screen loads their pictures. */
export const storyTables: { items: z.ZodType<Item>; skills: z.ZodType<Skill>; party: z.ZodType<Hero> } = {
  items: item,
  skills: skill,
  party: hero,
};

/** The part of a screen's context that the story's rules work on. */
export interface Story {
  flags: FlagValues<StoryFlags>;
  tables: { items: Record<string, Item>; skills: Record<string, Skill>; party: Record<string, Hero> };
}

/** A night at the inn: everyone is up, with full health and skill points. */
export function restoreParty({ flags }: Pick<Story, 'flags'>): void {
  for (const key of Object.keys(flags.healthLost)) {
    flags.healthLost[key] = 0;
    flags.pointsSpent[key] = 0;
  }
}
