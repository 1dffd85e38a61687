// The flags count what has been lost and not what is left, so that zero means "in full health" at any level.
// Each is keyed by name, so that a save outlives new or reordered rows, slots and stats.
// The tables are read here before they are checked. What is wrong in them is passed over, for their schemas
// to report at its line.

import { bool, choice, type Flag, fromTables, int, table } from 'gameflag';
import { MOST_MONEY, MOST_OF_AN_ITEM, type Rules } from './settings.ts';
import { type Hero, HIGHEST_STAT, STUN } from './tables.ts';

/** What `worn` holds for an empty slot. */
export const NOTHING = 'none';
/** What `statuses` holds, in place of the turns left, for one that does not wear off. */
export const UNTIL_CURED = 63;
export const MOST_EXPERIENCE = 99_999_999;

export type RpgFlags = {
  /** The money, whatever the game calls it. */
  gold: Flag<number>;
  /** What is in the bag, which worn gear is not. */
  items: Flag<Record<string, number>>;
  inParty: Flag<Record<string, boolean>>;
  benched: Flag<Record<string, boolean>>;
  /** What each has gained since the level in their row. */
  experience: Flag<Record<string, number>>;
  healthLost: Flag<Record<string, number>>;
  pointsSpent: Flag<Record<string, number>>;
  /** By `member.slot`. */
  worn: Flag<Record<string, string>>;
  /** By `member.status`: the turns left, or 0. */
  statuses: Flag<Record<string, number>>;
};

const rowsOf = (rows: object = {}): string[] => Object.keys(rows);
const startOf = (rules: unknown): NonNullable<Rules['start']> => Object(Object(rules).start);
const isCount = (value: unknown, most: number): value is number =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

function pairs(members: string[], others: string[]): string[] {
  return members.flatMap((member) => others.map((other) => `${member}.${other}`));
}

export const rpgFlags: RpgFlags = {
  gold: fromTables(({ rules }) => {
    const { money } = startOf(rules);
    return int({ min: 0, max: MOST_MONEY, default: isCount(money, MOST_MONEY) ? money : 0 });
  }),
  items: fromTables(({ items = {}, rules }) => {
    const held = Object.entries(startOf(rules).items ?? {}).filter(
      ([key, count]) => Object.hasOwn(items, key) && isCount(count, MOST_OF_AN_ITEM),
    );
    return table({ rowsOf: 'items' }, int({ min: 0, max: MOST_OF_AN_ITEM }), Object.fromEntries(held));
  }),
  inParty: fromTables(({ party, rules }) => {
    const named = [startOf(rules).party ?? rowsOf(party)[0]].flat();
    const present = rowsOf(party).filter((key) => named.includes(key));
    return table({ rowsOf: 'party' }, bool(), Object.fromEntries(present.map((key) => [key, true])));
  }),
  benched: table({ rowsOf: 'party' }, bool()),
  experience: table({ rowsOf: 'party' }, int({ min: 0, max: MOST_EXPERIENCE })),
  healthLost: table({ rowsOf: 'party' }, int({ min: 0, max: HIGHEST_STAT })),
  pointsSpent: table({ rowsOf: 'party' }, int({ min: 0, max: HIGHEST_STAT })),
  worn: fromTables(({ party = {}, slots, items }) => {
    const options = [...new Set([NOTHING, ...rowsOf(items)])];
    const wornAtStart = rowsOf(party).flatMap((member) =>
      rowsOf(slots).map((slot) => [`${member}.${slot}`, (party[member] as Hero | null)?.wears?.[slot] ?? '']),
    );
    const starts = Object.fromEntries(wornAtStart.filter(([, item]) => options.includes(item)));
    return table(pairs(rowsOf(party), rowsOf(slots)), choice(options), starts);
  }),
  statuses: fromTables(({ party, statuses }) =>
    table(pairs(rowsOf(party), [...new Set([STUN, ...rowsOf(statuses)])]), int({ min: 0, max: UNTIL_CURED })),
  ),
};
