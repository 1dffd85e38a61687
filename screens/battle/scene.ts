// What the screen keeps beside the fight itself: poses, numbers in the air, the banner and the log.

import { type Area, type Camera, type Color, createCamera, type Text } from 'gameflag';
import type { BattleContext } from './context.ts';
import { type Combatant, createFight, type Fight } from './core/fight.ts';
import { allySpot, foeSpots, type Spot } from './formation.ts';
import type { Line } from './narration.ts';

export interface Pose {
  /** Pixels toward the other side. */
  forward: number;
  alpha: number;
  /** The frame of the last blow that it took. */
  hurtAt: number;
  isStriking: boolean;
}

/** A number, a word or an effect over a fighter, which plays from the frame `since`. */
export type Mark = { over: Combatant; since: number } & (
  | { sprite: string }
  | { text: Text; color: Color; isNumber: boolean; line: number }
);

export interface Scene {
  context: BattleContext;
  fight: Fight;
  camera: Camera;
  poses: Map<Combatant, Pose>;
  marks: Mark[];
  banner?: Line;
  /** Under the banner's line. */
  advice?: Line;
  log: Line[];
  /** How many lines at the end of the log are news. */
  freshLines: number;
  /** The log waits for a press. */
  isWaiting: boolean;
  acting?: Combatant;
  pointedAt?: Combatant;
}

const ALLY_SIZE = { width: 48, height: 64 };

export function createScene(context: BattleContext): Scene {
  const camera = createCamera({ width: context.width, height: context.height });
  const fight = createFight(context);
  return { context, fight, camera, poses: new Map(), marks: [], log: [], freshLines: 0, isWaiting: false };
}

export const AT_REST: Readonly<Pose> = Object.freeze({
  forward: 0,
  alpha: 1,
  hurtAt: -Infinity,
  isStriking: false,
});

/** The pose to change. A fighter who has never moved has none in `poses`, and is `AT_REST`. */
export function poseOf({ poses }: Scene, who: Combatant): Pose {
  if (!poses.has(who)) poses.set(who, { ...AT_REST });
  return poses.get(who)!;
}

export function spotOf({ context: { viewport }, fight: { allies, foes } }: Scene, who: Combatant): Spot {
  if (who.side === 'party') return allySpot(viewport, allies.indexOf(who), allies.length);
  const heights = foes.map(({ row }) => row.height);
  return foeSpots(viewport, heights)[foes.indexOf(who)];
}

export function areaOf(scene: Scene, who: Combatant): Area {
  const { x, y, scale } = spotOf(scene, who);
  const size = who.side === 'party' ? undefined : who.row.height * scale;
  const { width, height } = size === undefined ? ALLY_SIZE : { width: size, height: size };
  return { x: x - width / 2, y: y - height, width, height };
}
