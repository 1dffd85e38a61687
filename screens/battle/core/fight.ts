// Who is in a fight, and how it stands. Nothing in this folder knows of frames, input or drawing, so the
// screen and `gameflag battle` play by the same rules.

import type { Random, Text } from 'gameflag';
import { createFighter, type Fighter } from '../../_shared/rpg/fighter.ts';
import { frontLine, type Member } from '../../_shared/rpg/party.ts';
import type { Rpg } from '../../_shared/rpg/rpg.ts';
import type { Skill } from '../../_shared/rpg/tables.ts';
import { withCachedStats } from './cached-stats.ts';
import type { Encounter } from './encounter.ts';
import type { Manner, Monster, Move } from './monster.ts';

/** The part of a screen's context that a fight works on. */
export type FightContext = Rpg & {
  random: Random;
  stage: Encounter;
  tables: { monsters: Record<string, Monster> };
};

export interface Ally {
  side: 'party';
  name: Text;
  vitals: Member;
  isGuarding: boolean;
}

export interface Foe {
  side: 'monsters';
  name: Text;
  /** Tells it from others of its name. It is `''` if there are none. */
  letter: string;
  vitals: Fighter;
  row: Monster;
  /** Its row, as its phases have changed it. */
  manner: Manner;
  phasesBegun: number;
  /** Where a monster with `inOrder` has got to in its moves. */
  nextMove: number;
  movesMade: Set<Move>;
  /** The move that it has given warning of. */
  windingUp?: { skill: Skill; move: Move };
}

export type Combatant = Ally | Foe;

export interface Fight {
  context: FightContext;
  allies: Ally[];
  foes: Foe[];
  /** From 1. In a turn, everyone acts once. */
  turn: number;
}

const LETTERS = 'ABCDEFGH';

/** Those who fight now. */
export function alliesOf(context: FightContext): Ally[] {
  const { flags, tables } = context;
  // Using up the last of an item takes away what it gave while it was carried.
  const charms = Object.keys(tables.items).filter(
    (key) => tables.items[key].carried && tables.items[key].use,
  );
  const charmsHeld = (): number => charms.reduce((sum, key) => sum + flags.items[key], 0);
  return frontLine(context).map((member) => ({
    side: 'party',
    name: member.row.name,
    vitals: withCachedStats(member, charmsHeld),
    isGuarding: false,
  }));
}

function foesOf(context: FightContext): Foe[] {
  const rows = context.stage.monsters.map((key) => context.tables.monsters[key]);
  const names = rows.map(({ name }) => JSON.stringify(name));
  return rows.map((row, place) => {
    const namesakes = names.flatMap((name, at) => (name === names[place] ? at : []));
    const state = { manner: row as Manner, phasesBegun: 0 };
    return Object.assign(state, {
      side: 'monsters' as const,
      name: row.name,
      letter: namesakes.length > 1 ? LETTERS[namesakes.indexOf(place)] : '',
      vitals: withCachedStats(
        createFighter(context, () => state.manner),
        () => state.phasesBegun,
      ),
      row,
      nextMove: 0,
      movesMade: new Set<Move>(),
    });
  });
}

export function createFight(context: FightContext): Fight {
  return { context, allies: alliesOf(context), foes: foesOf(context), turn: 1 };
}

export function isStanding({ vitals }: Combatant): boolean {
  return vitals.health > 0;
}

/** The first monster that has given warning of its next move. */
export function threatIn({ foes }: Fight): Foe | undefined {
  return foes.find((foe) => foe.windingUp && isStanding(foe));
}
