// What a fight tells of itself, and the orders that it takes.

import type { Text } from 'gameflag';
import type { Outcome } from '../../_shared/rpg/deeds.ts';
import type { Deed, Skill } from '../../_shared/rpg/tables.ts';
import type { Ally, Combatant, Foe } from './fight.ts';

/** A skill, an item or, with neither, a plain attack. */
export interface Means {
  deed: Deed;
  skill?: Skill;
  item?: string;
}

export type Action = Means & { targets: Combatant[] };
export type Order = 'guard' | 'flee' | Action;
export type Ending = 'won' | 'lost' | 'fled';

/** When an event is told, the fight already stands as it says, and nothing later has happened yet. */
export type FightEvent =
  | { type: 'turn'; turn: number }
  /** The fight waits for this member's order. */
  | { type: 'asks'; who: Ally }
  | { type: 'acts'; who: Combatant; action: Action }
  | { type: 'lands'; who: Combatant; action: Action; results: { target: Combatant; outcome: Outcome }[] }
  | { type: 'guards'; who: Ally }
  | { type: 'flees'; gotAway: boolean }
  | { type: 'warns'; who: Foe; text: Text }
  | { type: 'waits'; who: Foe }
  | { type: 'changes'; who: Foe; text: Text }
  | { type: 'losesTurn'; who: Combatant; status: string }
  | { type: 'ticks'; who: Combatant; status: string; damage: number; healed: number }
  | { type: 'recovers'; who: Combatant; status: string }
  | { type: 'falls'; fallen: Combatant[] }
  | { type: 'stepsIn' };

/** Pass an order to the `next` that follows an `asks`. */
export type Events<Result = void> = Generator<FightEvent, Result, Order | undefined>;
