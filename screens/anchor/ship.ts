// The player's boat: a little inertia, some life, and a moment's grace after a hit.

import { clamp, lengthOf } from 'gameflag';
import type { Effects } from './effects.ts';
import { freeze, NORMAL, type Objects, SEA, type World } from './world.ts';

const START = { x: 120, y: 200 };
const THRUST = 0.62;
const SPEED_KEPT = 0.83;
const TILT_PER_SPEED = 3.5;
const MARGIN = 18;
export const GRACE_FRAMES = 110;
const WAKE_EVERY = 4;

export interface Ship {
  /** Frames of grace left after a hit. */
  readonly grace: number;
  steer(x: number, y: number): void;
  /** Takes hits from enemies, their shots and their tentacles. */
  collide(): void;
  sink(): void;
}

export function createShip(world: World, objects: Objects, effects: Effects): Ship {
  const { ship, hull, enemies, shots, links, wind, flags } = world;
  objects.spawn('ship', START.x, START.y);
  Object.assign(hull, START);

  function hurt(): void {
    if (state.grace > 0) return;
    state.grace = GRACE_FRAMES;
    if (!world.isSafe) flags.life--;
    world.sound('hurt');
    world.camera.shake(8);
    freeze(world, 8);
    effects.burst('plank', hull.x, hull.y, 8);
  }

  function meetEnemy(i: number): void {
    if (enemies.state[i] === NORMAL) hurt();
  }

  function meetShot(i: number): void {
    if (state.grace === 0) shots.remove(i);
    hurt();
  }

  const state = {
    grace: 0,
    steer(x: number, y: number): void {
      world.steered += lengthOf(x, y) * lengthOf(ship.vx[0], ship.vy[0]);
      const vx = (ship.vx[0] + x * THRUST) * SPEED_KEPT + wind.x * (1 - SPEED_KEPT);
      const vy = (ship.vy[0] + y * THRUST) * SPEED_KEPT + wind.y * (1 - SPEED_KEPT);
      hull.x = clamp(ship.x[0] + vx, MARGIN, SEA.width - MARGIN);
      hull.y = clamp(ship.y[0] + vy, SEA.y + MARGIN / 2, SEA.y + SEA.height - MARGIN);
      ship.vx[0] = hull.x - ship.x[0];
      ship.vy[0] = hull.y - ship.y[0];
      ship.rotation[0] = ship.vy[0] * TILT_PER_SPEED;
      state.grace = Math.max(0, state.grace - 1);
      ship.alpha[0] = state.grace % 12 < 6 ? 1 : 0.4;
      if (ship.ticks % WAKE_EVERY === 0) effects.burst('wake', hull.x - 18, hull.y + 10);
    },
    collide(): void {
      enemies.touching(hull, meetEnemy);
      shots.touching(hull, meetShot);
      links.touching(hull, hurt);
    },
    sink(): void {
      effects.burst('plank', hull.x, hull.y, 30);
      effects.burst('splash', hull.x, hull.y);
      for (let i = 0; i < enemies.end; i++) if (enemies.state[i] !== NORMAL) enemies.remove(i);
      ship.clear();
      world.anchor.clear();
    },
  };
  return state;
}
