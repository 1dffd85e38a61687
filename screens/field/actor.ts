// Anyone or anything that stands on the map. It owns the tile that it is walking to, not the one it left.

import type { Point } from 'gameflag';
import { ahead, type Direction, tileAfter } from './grid.ts';

export interface Actor {
  sprite: string;
  look: 'person' | 'creature' | 'thing';
  tile: Point;
  facing: Direction;
  /** Where it is drawn, in tiles, now and before the last update. */
  at: Point;
  before: Point;
  /** Frames left of the step that it is taking, and how many that step takes in all. */
  stepLeft: number;
  pace: number;
  stepsTaken: number;
  /** Steps that it will take by itself. */
  route: Direction[];
  /** Set by `hide` and `show`, until the script ends. */
  isShown?: boolean;
  /** A picture of `art/emotes.png`, and for how many frames it has been up. */
  emote?: { picture: number; age: number };
  /** Health just lost, or gained if above 0, and for how many frames that has been shown. */
  change?: { amount: number; age: number };
}

/** Frames for one tile. */
export const WALK = 10;
export const STROLL = 24;
export const CHANGE_FRAMES = 40;

export function createActor(sprite: string, look: Actor['look'], tile: Point, facing: Direction): Actor {
  const { x, y } = tile;
  const spots = { tile: { x, y }, at: { x, y }, before: { x, y } };
  return { sprite, look, facing, ...spots, stepLeft: 0, pace: WALK, stepsTaken: 0, route: [] };
}

export function put(actor: Actor, { x, y }: Point): void {
  Object.assign(actor, { tile: { x, y }, at: { x, y }, before: { x, y }, stepLeft: 0, route: [] });
}

export function startStep(actor: Actor, direction: Direction, pace: number = WALK): void {
  actor.facing = direction;
  actor.tile = ahead(actor.tile, direction);
  actor.stepLeft = actor.pace = pace;
  actor.stepsTaken++;
}

/** Where it will stand once it has walked its route. */
export function endOf({ tile, route }: Actor): Point {
  return tileAfter(tile, route);
}

export function isStill(actor: Actor): boolean {
  return actor.stepLeft === 0 && actor.route.length === 0;
}

/** Plays one frame, and says whether a step ended in it. */
export function advance(actor: Actor): boolean {
  const { at, before } = actor;
  before.x = at.x;
  before.y = at.y;
  if (actor.change && ++actor.change.age >= CHANGE_FRAMES) actor.change = undefined;
  if (actor.stepLeft === 0 && actor.route.length > 0) startStep(actor, actor.route.shift()!);
  if (actor.stepLeft === 0) return false;
  at.x += (actor.tile.x - at.x) / actor.stepLeft;
  at.y += (actor.tile.y - at.y) / actor.stepLeft;
  return --actor.stepLeft === 0;
}
