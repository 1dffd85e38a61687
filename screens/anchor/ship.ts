// One player's boat: a little inertia, some life, and a moment's grace after a hit.

import { clamp, lengthOf } from 'gameflag';
import type { Effects } from './effects.ts';
import { type Boat, BOAT_LOOKS, freeze, NORMAL, type Objects, SEA, type World } from './world.ts';

const THRUST = 0.62;
const SPEED_KEPT = 0.83;
const TILT_PER_SPEED = 3.5;
const MARGIN = 18;
export const GRACE_FRAMES = 110;
const WAKE_EVERY = 4;

export interface Ship {
  steer(x: number, y: number): void;
  /** Takes hits from enemies, their shots and their tentacles. */
  collide(): void;
  sink(): void;
}

export function createShip(world: World, hull: Boat, objects: Objects, effects: Effects): Ship {
  const { ship, enemies, shots, links, wind, flags } = world;
  const { index } = hull;
  objects.spawn(BOAT_LOOKS[index].kind, hull.x, hull.y);

  function hurt(): void {
    if (hull.grace > 0) return;
    // The hearts are shared, so the grace is too: one volley never costs two.
    for (const boat of world.boats) boat.grace = GRACE_FRAMES;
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
    if (hull.grace === 0) shots.remove(i);
    hurt();
  }

  return {
    steer(x: number, y: number): void {
      world.steered += lengthOf(x, y) * lengthOf(ship.vx[index], ship.vy[index]);
      const vx = (ship.vx[index] + x * THRUST) * SPEED_KEPT + wind.x * (1 - SPEED_KEPT);
      const vy = (ship.vy[index] + y * THRUST) * SPEED_KEPT + wind.y * (1 - SPEED_KEPT);
      hull.x = clamp(ship.x[index] + vx, MARGIN, SEA.width - MARGIN);
      hull.y = clamp(ship.y[index] + vy, SEA.y + MARGIN / 2, SEA.y + SEA.height - MARGIN);
      ship.vx[index] = hull.x - ship.x[index];
      ship.vy[index] = hull.y - ship.y[index];
      ship.rotation[index] = ship.vy[index] * TILT_PER_SPEED;
      hull.grace = Math.max(0, hull.grace - 1);
      ship.alpha[index] = hull.grace % 12 < 6 ? 1 : 0.4;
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
    },
  };
}
