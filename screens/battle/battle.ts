// All that one fight knows: who is in it, where they stand, and what is on show.

import {
  type Camera,
  createCamera,
  createDialogue,
  type Dialogue,
  type Point,
  type ScreenContext,
  type Text,
} from 'gameflag';
import { boxStyle } from '../_shared/box-style.ts';
import { type Member, partyOf, type Vitals } from '../_shared/party.ts';
import type { Story } from '../_shared/story.ts';
import type { RpgLook } from '../_shared/look.ts';
import type { Skill } from '../_shared/story-tables.ts';
import { allyHome, foeHome } from './layout.ts';
import type { Encounter, Manner, Monster } from './stage.ts';

export type BattleContext = Omit<ScreenContext, 'flags' | 'tables' | 'stage'> &
  Story & { stage: Encounter; tables: { monsters: Record<string, Monster>; look: RpgLook } };

interface Combatant {
  name: Text;
  vitals: Vitals;
  /** Where its feet are, which changes when the phone is turned. */
  home(): Point;
  height: number;
  /** `forward` is in pixels toward the other side. */
  look: { forward: number; alpha: number };
  /** The frame of the last blow that it took. */
  hurtAt: number;
  isStriking: boolean;
  isGuarding: boolean;
  isStunned: boolean;
}

export interface Ally extends Combatant {
  side: 'party';
  vitals: Member;
}

export interface Foe extends Combatant {
  side: 'monsters';
  row: Monster;
  manner: Manner;
  phasesBegun: number;
  movesMade: number;
  /** The move that it has given warning of. */
  windingUp?: Skill;
}

export type Fighter = Ally | Foe;

/** A number or an effect over a fighter, which plays from the frame `since`. */
export type Mark = { over: Fighter; since: number } & (
  | { sprite: string }
  | { text: Text; color: number; line: number }
);

/** It is filled in when it is drawn, so that it follows a change of language. */
export interface Line {
  text: Text;
  values?: Record<string, Text | number>;
}

export interface Battle {
  context: BattleContext;
  allies: Ally[];
  foes: Foe[];
  camera: Camera;
  /** Absent once the fight is over. */
  banner?: Line;
  dialogue: Dialogue;
  marks: Mark[];
  acting?: Fighter;
  pointedAt?: Fighter;
}

const ALLY_HEIGHT = 64;

function combatant(name: Text, home: () => Point, height: number): Omit<Combatant, 'vitals'> {
  return {
    name,
    home,
    height,
    look: { forward: 0, alpha: 1 },
    hurtAt: -Infinity,
    isStriking: false,
    isGuarding: false,
    isStunned: false,
  };
}

function foesOf({ stage: { monsters }, tables, viewport }: BattleContext): Foe[] {
  return monsters.map((key, place) => {
    const row = tables.monsters[key];
    const { health, attack, defence, speed } = row;
    return {
      ...combatant(row.name, () => foeHome(viewport, place, monsters.length), row.height),
      side: 'monsters',
      vitals: { stats: { health, points: 0, attack, defence, speed }, health, points: 0 },
      row,
      manner: row,
      phasesBegun: 0,
      movesMade: 0,
    };
  });
}

export function createBattle(context: BattleContext): Battle {
  const allies = partyOf(context).map((member, place, { length }): Ally => {
    const home = (): Point => allyHome(context.viewport, place, length);
    return { ...combatant(member.row.name, home, ALLY_HEIGHT), side: 'party', vitals: member };
  });
  const camera = createCamera({ width: context.width, height: context.height });
  const dialogue = createDialogue(context, boxStyle);
  return { context, allies, foes: foesOf(context), camera, dialogue, marks: [] };
}

export function isStanding({ vitals }: Fighter): boolean {
  return vitals.health > 0;
}
