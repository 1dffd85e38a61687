// Plays the shooter as a person would: by looking, and holding buttons. It remembers nothing, so it can
// drive a headless game or a browser alike.

import type { Pool } from '../runtime/index.ts';
import { actionFor } from '../runtime/input/player-actions.ts';

export interface Watched {
  pool(name: string): Pool;
}

type Enemies = Pool<'state' | 'heavy'>;

const [NORMAL, GRABBED] = [0, 1];
const HOME = { x: 170, y: 205 };
const SHIP_SPEED = 2.8;
const LOOK_AHEAD = 30;
const SAFE_GAP = 26;
const STAND_OFF = 140;

function indexes(pool: Pool): number[] {
  return Array.from({ length: pool.end }, (_, i) => i).filter((i) => pool.alive[i]);
}

function danger(pool: Pool, threats: number[], x: number, y: number, frames: number): number {
  let sum = 0;
  for (const i of threats) {
    const distance = Math.hypot(pool.x[i] + pool.vx[i] * frames - x, pool.y[i] + pool.vy[i] * frames - y);
    sum += Math.max(0, SAFE_GAP + pool.radius[i] - distance) ** 2;
  }
  return sum;
}

/** The actions to hold this frame, for player 1 or 2. */
export function steer(game: Watched, player: number = 1): string[] {
  const [ship, shots, items] = ['ship', 'shots', 'items'].map((name) => game.pool(name));
  const enemies = game.pool('enemies') as Enemies;
  const charge = (game.pool('anchor') as Pool<'charge'>).charge[player - 1];
  const [x, y] = [ship.x[player - 1], ship.y[player - 1]];
  const afloat = indexes(enemies).filter((i) => enemies.state[i] === NORMAL);
  const hasCatch = ship.count > 1 ? charge > 0 : indexes(enemies).some((i) => enemies.state[i] === GRABBED);
  const range = (i: number): number => Math.hypot(enemies.x[i] - x, enemies.y[i] - y);
  const ahead = afloat
    .filter((i) => enemies.x[i] > x + 20 && enemies.x[i] < 630)
    .toSorted((a, b) => range(a) - range(b));
  const quarry = hasCatch
    ? (ahead.find((i) => enemies.heavy[i]) ?? ahead.at(0))
    : ahead.find((i) => !enemies.heavy[i]);
  const prize = indexes(items).find((i) => items.x[i] > x - 40 && items.x[i] < 330);

  let goal = { x: HOME.x, y: HOME.y + 60 * Math.sin(ship.ticks / 50) };
  if (quarry !== undefined) {
    goal = {
      x: hasCatch ? HOME.x : Math.min(330, Math.max(80, enemies.x[quarry] - STAND_OFF)),
      y: enemies.y[quarry],
    };
  }
  if (prize !== undefined) goal = { x: items.x[prize], y: items.y[prize] };

  const flying = indexes(shots);
  function cost(dx: number, dy: number): number {
    const pace = SHIP_SPEED / (Math.hypot(dx, dy) || 1);
    let sum = Math.hypot(x + dx * pace * 6 - goal.x, y + dy * pace * 6 - goal.y);
    for (let frames = 3; frames <= LOOK_AHEAD; frames += 3) {
      const atX = Math.min(620, Math.max(18, x + dx * pace * frames));
      const atY = Math.min(342, Math.max(65, y + dy * pace * frames));
      sum += (danger(shots, flying, atX, atY, frames) + danger(enemies, afloat, atX, atY, frames)) / frames;
    }
    return sum;
  }
  const [best] = [0, -1, 1]
    .flatMap((dx) => [0, -1, 1].map((dy) => ({ dx, dy, cost: cost(dx, dy) })))
    .toSorted((a, b) => a.cost - b.cost);

  const isLinedUp = quarry !== undefined && Math.abs(enemies.y[quarry] - y) < (enemies.x[quarry] - x) / 2;
  // With nothing in sight, it still lets go now and then: a lesson may be waiting for that.
  const isBored = afloat.length <= 1 && ship.ticks % 120 < 10;
  const holds = hasCatch
    ? charge < 1 || !(isLinedUp || isBored)
    : quarry !== undefined && range(quarry) < 190;
  return [['left', '', 'right'][best.dx + 1], ['up', '', 'down'][best.dy + 1], holds ? 'confirm' : '']
    .filter(Boolean)
    .map((action) => actionFor(player, action));
}
