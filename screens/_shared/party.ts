// The party as the rules see it: levels, strength and health, all worked out from the flags.

import type { Story } from './story.ts';
import type { Deed, Hero, Item, Skill, Stats } from './story-tables.ts';

const HIGHEST_LEVEL = 50;
/** The most that the flags for lost health and spent points can count. */
const HIGHEST_STAT = 999;

/** Anyone who can be hurt or healed. */
export interface Vitals {
  readonly stats: Stats;
  health: number;
  points: number;
}

/** A view of the flags: writing `health` or `points` changes them. */
export interface Member extends Vitals {
  key: string;
  row: Hero;
  readonly level: number;
  readonly skills: Skill[];
}

/** The total at which a level begins: 20 for level 2, then 60, 120, 200. */
export function experienceFor(level: number): number {
  return 10 * level * (level - 1);
}

/** What the gear in the bag adds. A second of the same thing adds nothing. */
export function bonus({ flags, tables }: Story, stat: keyof NonNullable<Item['carried']>): number {
  return Object.entries(tables.items).reduce(
    (sum, [key, { carried }]) => sum + (flags.items[key] > 0 ? (carried?.[stat] ?? 0) : 0),
    0,
  );
}

function memberOf(story: Story, key: string): Member {
  const { flags, tables } = story;
  const row = tables.party[key];
  const grown = (stat: keyof Stats): number =>
    Math.min(HIGHEST_STAT, Math.floor(row.stats[stat] + row.growth[stat] * (member.level - 1)));
  const member: Member = {
    key,
    row,
    get level(): number {
      let level = 1;
      while (level < HIGHEST_LEVEL && flags.experience[key] >= experienceFor(level + 1)) level++;
      return level;
    },
    get skills(): Skill[] {
      return row.skills.filter(({ level }) => level <= member.level).map(({ skill }) => tables.skills[skill]);
    },
    get stats(): Stats {
      return {
        health: grown('health'),
        points: grown('points'),
        attack: grown('attack') + bonus(story, 'attack'),
        defence: grown('defence') + bonus(story, 'defence'),
        speed: grown('speed') + bonus(story, 'speed'),
      };
    },
    get health(): number {
      return Math.max(0, grown('health') - flags.healthLost[key]);
    },
    set health(health: number) {
      flags.healthLost[key] = grown('health') - Math.max(0, health);
    },
    get points(): number {
      return Math.max(0, grown('points') - flags.pointsSpent[key]);
    },
    set points(points: number) {
      flags.pointsSpent[key] = grown('points') - points;
    },
  };
  return member;
}

/** In the order of the table. */
export function partyOf(story: Story): Member[] {
  return Object.keys(story.tables.party)
    .filter((key) => story.flags.inParty[key])
    .map((key) => memberOf(story, key));
}

/** The keys of what is in the bag, in the order of the table. */
export function itemsHeld({ flags, tables }: Story): string[] {
  return Object.keys(tables.items).filter((key) => flags.items[key] > 0);
}

/** What a deed would give back to someone. Only one meant for the fallen does anything for them. */
export function reliefFrom(
  deed: Deed,
  { stats, health, points }: Vitals,
): { health: number; points: number } {
  if ((deed.target === 'fallen') !== (health === 0)) return { health: 0, points: 0 };
  return {
    health: Math.min(Math.round(deed.heal), stats.health - health),
    points: Math.min(Math.round(deed.points), stats.points - points),
  };
}

export function wouldHelp(deed: Deed, target: Vitals): boolean {
  const { health, points } = reliefFrom(deed, target);
  return health + points > 0;
}

export function relieve(deed: Deed, target: Vitals): void {
  const { health, points } = reliefFrom(deed, target);
  target.health += health;
  target.points += points;
}
