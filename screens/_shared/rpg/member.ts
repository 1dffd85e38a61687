// A member is a view of the flags: level, strength and health are worked out from them, and written to them.

import { clamp } from 'gameflag';
import { clearStatuses, type Fighter, finalStats, roundDown, statusesOf } from './fighter.ts';
import { NOTHING } from './flags.ts';
import { levelOf } from './levels.ts';
import type { Rpg } from './rpg.ts';
import { mostHealth, mostPoints } from './stats.ts';
import { type Gear, type Hero, HIGHEST_STAT, type Skill, type Stats, type Traits } from './tables.ts';

export interface Member extends Fighter {
  key: string;
  row: Hero;
  readonly skills: Skill[];
  readonly gear: Gear[];
}

export function wornBy({ flags }: Rpg, member: string, slot: string): string | undefined {
  const item = flags.worn[`${member}.${slot}`];
  return item === NOTHING ? undefined : item;
}

function gearIn({ tables }: Rpg, itemIn: (slot: string) => string | undefined): Gear[] {
  return Object.keys(tables.slots).flatMap((slot) => {
    const item = itemIn(slot);
    return (item !== undefined && tables.items[item].gear) || [];
  });
}

function carriedBonuses({ flags, tables: { items } }: Rpg): Stats[] {
  return Object.keys(items)
    .filter((key) => items[key].carried && flags.items[key] > 0)
    .map((key) => items[key].carried!);
}

function statsOf(rpg: Rpg, member: Member, gear: Gear[]): Stats {
  const { row, level } = member;
  const bonuses = [...gear.map(({ stats }) => stats), ...carriedBonuses(rpg)];
  const grown = (key: string): number =>
    roundDown((row.stats[key] ?? 0) + (row.growth[key] ?? 0) * (level - 1));
  const base = (key: string): number => bonuses.reduce((sum, bonus) => sum + (bonus[key] ?? 0), grown(key));
  const stats = finalStats(rpg, base, statusesOf(rpg, member));
  for (const key of Object.keys(stats)) stats[key] = Math.min(HIGHEST_STAT, stats[key]);
  return stats;
}

/** What a member's stats would be with this item in the slot, or with the slot empty. */
export function statsWith(rpg: Rpg, key: string, slot: string, item: string | undefined): Stats {
  const gear = gearIn(rpg, (each) => (each === slot ? item : wornBy(rpg, key, each)));
  return statsOf(rpg, memberOf(rpg, key), gear);
}

function statusesView({ flags, tables }: Rpg, member: string): Record<string, number> {
  const fields = Object.keys(tables.statuses).map((status) => {
    const key = `${member}.${status}`;
    const set = (turns: number): void => void (flags.statuses[key] = turns);
    return [status, { get: (): number => flags.statuses[key], set, enumerable: true }];
  });
  return Object.defineProperties({}, Object.fromEntries(fields));
}

export function memberOf(rpg: Rpg, key: string): Member {
  const { flags, tables } = rpg;
  const row = tables.party[key];
  const member: Member = {
    key,
    row,
    isMember: true,
    statuses: statusesView(rpg, key),
    get level(): number {
      return levelOf(rpg, key);
    },
    get skills(): Skill[] {
      const reached = member.level;
      return row.skills.filter(({ level }) => level <= reached).map(({ skill }) => tables.skills[skill]);
    },
    get gear(): Gear[] {
      return gearIn(rpg, (slot) => wornBy(rpg, key, slot));
    },
    get stats(): Stats {
      return statsOf(rpg, member, member.gear);
    },
    get traits(): Traits[] {
      return [row, ...member.gear, ...statusesOf(rpg, member).map((status) => tables.statuses[status])];
    },
    get health(): number {
      return Math.max(0, mostHealth(rpg, member) - flags.healthLost[key]);
    },
    set health(health: number) {
      if (health <= 0) clearStatuses(member);
      const most = mostHealth(rpg, member);
      flags.healthLost[key] = most - clamp(health, 0, most);
    },
    get points(): number {
      return Math.max(0, mostPoints(rpg, member) - flags.pointsSpent[key]);
    },
    set points(points: number) {
      const most = mostPoints(rpg, member);
      flags.pointsSpent[key] = most - clamp(points, 0, most);
    },
  };
  return member;
}
