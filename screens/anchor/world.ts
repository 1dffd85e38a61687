// Everything that the parts of the shooter share. It is made afresh each time the screen starts.

import {
  createPool,
  type Area,
  type Camera,
  createCamera,
  type Factory,
  type PlayerInput,
  playerInput,
  type Point,
  type Pool,
  type ScreenContext,
} from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { flags } from './flags.ts';
import type { Kind, Stage } from './stage.ts';

export type Context = ScreenContext<typeof flags, Stage>;

export const SKY_HEIGHT = 56;
export const SEA: Readonly<Area> = { x: 0, y: SKY_HEIGHT, width: 640, height: 304 };
/** Pixels per frame at which the sea, and whatever floats on it, slides left. */
export const CURRENT = 0.8;
export const FULL_LIFE = 5;

/** An enemy's `state`. */
export const [NORMAL, GRABBED, THROWN] = [0, 1, 2];

/** Each player's boat, and the colour of their name, aim and anchor. */
export const BOAT_LOOKS = [
  { kind: 'ship', color: palette.white, anchorTint: 0xffffff },
  { kind: 'friend', color: palette.lime, anchorTint: palette.lime },
];

/** A boat's hit circle. */
export interface Boat extends Point {
  /** Its player's number less one, and its object in the pools `ship` and `anchor`. */
  readonly index: number;
  readonly radius: number;
  /** Frames left in which it cannot be hurt. */
  grace: number;
}

export interface World extends Context {
  players: readonly PlayerInput[];
  /** Player 1's, and a friend's while they are in. */
  boats: Boat[];
  /** Ships and anchors are objects of pools, so that a chain can hang between them. */
  ship: Pool;
  /** `charge` rises from 0 to 1 while it swings a catch. */
  anchor: Pool<'charge'>;
  /** `stun` is frames until it can be hurt again; `charge` is the anchor's when it was hurled. */
  enemies: Pool<'life' | 'heavy' | 'state' | 'stun' | 'phase' | 'charge'>;
  shots: Pool;
  items: Pool;
  links: Pool;
  /** What enemies aim at. */
  target: Point;
  camera: Camera;
  wind: { x: number; y: number };
  /** Frames left for which the action is frozen, to give a hit its weight. */
  hitStop: number;
  /** Frames left of the star's power. */
  power: number;
  /** Pixels that the players have steered. */
  steered: number;
  /** Hits cost no life: a lesson is waiting for the player. */
  isSafe: boolean;
}

export type Objects = Factory<Kind>;

export function createWorld(context: Context): World {
  const { pools, width, height } = context;
  Object.assign(context.flags, { score: 0, won: false, bestChain: 0, catches: 0, throws: 0 });
  Object.assign(context.flags, {
    life: FULL_LIFE,
    medal: 'none',
    enemyScore: 0,
    treasureScore: 0,
    hullBonus: 0,
  });
  return {
    ...context,
    players: BOAT_LOOKS.map((_, index) => playerInput(context.input, index + 1)),
    boats: [],
    ship: createPool(pools, 'ship', BOAT_LOOKS.length),
    anchor: createPool(pools, 'anchor', BOAT_LOOKS.length, ['charge']),
    enemies: createPool(pools, 'enemies', 256, ['life', 'heavy', 'state', 'stun', 'phase', 'charge']),
    shots: createPool(pools, 'shots', 1024),
    items: createPool(pools, 'items', 128),
    links: createPool(pools, 'links', 256),
    target: { x: 0, y: 0 },
    camera: createCamera({ width, height }),
    wind: { x: 0, y: 0 },
    hitStop: 0,
    power: 0,
    steered: 0,
    isSafe: false,
  };
}

export function freeze(world: World, frames: number): void {
  world.hitStop = Math.max(world.hitStop, frames);
}

export function isInSight(pool: Pool, i: number): boolean {
  const reach = pool.radius[i];
  const { x, y } = pool;
  return x[i] > -reach && x[i] < SEA.width + reach && y[i] > -reach && y[i] < SEA.y + SEA.height + reach;
}
