// How a monster makes up its mind.

import type { Text } from 'gameflag';
import { mostHealth } from '../../_shared/rpg/stats.ts';
import { reachesAll, targetsOf } from './choices.ts';
import { type Combatant, type Fight, type Foe } from './fight.ts';
import { holds } from './holds.ts';
import type { Move } from './monster.ts';

/** Begins its next phase if that is due, and returns the phase's message. */
export function beginPhase(fight: Fight, foe: Foe): Text | undefined {
  const phase = foe.row.phases[foe.phasesBegun];
  if (!phase) return undefined;
  const { below, if: condition, message, stats, ...changes } = phase;
  const isWeak = below === undefined || foe.vitals.health < mostHealth(fight.context, foe.vitals) * below;
  if (!isWeak || !holds(fight, foe, condition)) return undefined;
  // A phase that raises its health stat does not heal it.
  const { health } = foe.vitals;
  foe.phasesBegun++;
  foe.nextMove = 0;
  foe.manner = { ...foe.manner, ...changes, stats: { ...foe.manner.stats, ...stats } };
  foe.vitals.health = health;
  return message;
}

function isOpen(fight: Fight, foe: Foe, move: Move): boolean {
  return (
    !(move.once && foe.movesMade.has(move)) &&
    holds(fight, foe, move.if) &&
    targetsOf(fight, foe, fight.context.tables.skills[move.skill]).length > 0
  );
}

function nextInOrder(foe: Foe, open: Move[]): Move {
  const { moves } = foe.manner;
  for (;;) {
    const move = moves[foe.nextMove++ % moves.length];
    if (open.includes(move)) return move;
  }
}

function byWeight({ context }: Fight, open: Move[]): Move {
  let left = context.random() * open.reduce((sum, { weight }) => sum + weight, 0);
  return open.find(({ weight }) => (left -= weight) < 0) ?? open[0];
}

/** Nothing, if no move's condition holds, or none would do anything. */
export function chooseMove(fight: Fight, foe: Foe): Foe['windingUp'] {
  const open = foe.manner.moves.filter((move) => isOpen(fight, foe, move));
  if (open.length === 0) return undefined;
  const move =
    open.find(({ first }) => first) ?? (foe.row.inOrder ? nextInOrder(foe, open) : byWeight(fight, open));
  foe.movesMade.add(move);
  return { move, skill: fight.context.tables.skills[move.skill] };
}

export function aimMove(fight: Fight, foe: Foe, move: Move): Combatant[] {
  const skill = fight.context.tables.skills[move.skill];
  const targets = targetsOf(fight, foe, skill);
  if (reachesAll(skill) || targets.length === 0) return targets;
  if (move.aim === 'random') return [fight.context.random.pick(targets)];
  return targets.toSorted((a, b) => a.vitals.health - b.vitals.health).slice(0, 1);
}
