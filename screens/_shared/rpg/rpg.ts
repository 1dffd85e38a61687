// What the screens of a role-playing game share. Each spreads `rpgFlags` and `rpgTables` into its own, and its
// context is then the `Rpg` that the rules in this folder work on. No rule knows of frames or drawing.

import { dataFile, defineWords, type ScreenContext } from 'gameflag';
import * as z from 'zod';
import type { RpgFlags } from './flags.ts';
import { rules } from './settings.ts';
import {
  element,
  hero,
  item,
  type Skill,
  skill,
  slot,
  type Stat,
  stat,
  type Status,
  status,
  STUN,
} from './tables.ts';

export { rpgFlags } from './flags.ts';
export { MOST_MONEY, MOST_OF_AN_ITEM } from './settings.ts';

const words = defineWords({
  health: 'HP',
  points: 'SP',
  attack: { text: 'Attack', context: 'stat' },
  defence: 'Defence',
  speed: 'Speed',
  luck: 'Luck',
  stun: 'Stunned',
  currency: 'coins',
});

const USUAL_STATS: Record<string, Stat> = {
  health: { name: words.health, role: 'health' },
  points: { name: words.points, role: 'cost' },
  attack: { name: words.attack, role: 'attack' },
  defence: { name: words.defence, role: 'defence' },
  speed: { name: words.speed, role: 'order' },
  luck: { name: words.luck, role: 'critical', hidden: true },
};

const USUAL_STATUSES: Record<string, Status> = { [STUN]: { name: words.stun, turns: 1, losesTurn: 1 } };

const stats = z.record(z.string(), stat).superRefine((rows, { addIssue }) => {
  const owners = new Map<string, string>();
  for (const [key, { role }] of Object.entries(rows)) {
    if (role && owners.has(role))
      addIssue({
        code: 'custom',
        path: [key, 'role'],
        message: `"${owners.get(role)}" has this role already`,
      });
    if (role) owners.set(role, key);
  }
  if (!owners.has('health')) addIssue({ code: 'custom', message: 'one stat needs "role": "health"' });
});

const skills = z
  .record(z.string(), skill)
  .transform((rows): Record<string, Skill> =>
    Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, { ...row, key }])),
  );

const party = z
  .record(z.string(), hero)
  .refine((rows) => Object.keys(rows).length > 0, 'the party needs at least one member');

const statuses = z.record(z.string(), status).transform((rows) => ({ ...USUAL_STATUSES, ...rows }));

/** Only the battle reads `monsters`, so that no other screen loads their pictures. */
export const rpgTables = {
  items: item,
  skills: dataFile(skills),
  party: dataFile(party),
  stats: dataFile(stats, USUAL_STATS),
  slots: dataFile(z.record(z.string(), slot)),
  elements: dataFile(z.record(z.string(), element)),
  statuses: dataFile(statuses, USUAL_STATUSES),
  rules: dataFile(rules.transform((given) => ({ ...given, currency: given.currency ?? words.currency }))),
};

export type Rpg = Pick<ScreenContext<RpgFlags, unknown, typeof rpgTables>, 'flags' | 'tables'>;

/** For the rules that roll. `random` gives a number from 0 up to, but not including, 1. */
export type Dice = Rpg & { random(): number };
