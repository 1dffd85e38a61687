// Reused engine objects with the solver off, and the engine's quickest query: centres within a circle.

import * as little from 'littlejsengine';
import {
  battleStarts,
  BULLET_LIFE,
  BULLET_RADIUS,
  createTally,
  ENEMY_RADIUS,
  PATROL_STEPS,
  type Starts,
} from '../../games/stress/screens/_shared/work.ts';

class Thing extends little.EngineObject {
  slot: number;

  constructor(from: Starts, slot: number) {
    super();
    this.slot = slot;
    this.clampSpeed = false;
    this.send(from, slot);
  }

  send({ x, y, vx, vy }: Starts, n: number): void {
    this.pos.set(x[n], y[n]);
    this.velocity.set(vx[n], vy[n]);
  }
}

const count = Number(location.hash.slice(1));
const { launches, enemies: starts } = battleStarts(count);
const tally = createTally();
const bullets = Array.from({ length: count }, (_, n) => new Thing(launches, n));
const enemies = Array.from(starts.x, (_, n) => new Thing(starts, n));
let launched = count;

function beforeMoving(): void {
  for (let n = 0; n < count / BULLET_LIFE; n++, launched++)
    bullets[launched % count].send(launches, launched % (2 * count));
  if (tally.steps % PATROL_STEPS === 0)
    for (const { velocity } of enemies) velocity.set(-velocity.x, -velocity.y);
}

function afterMoving(): void {
  const diameter = 2 * (BULLET_RADIUS + ENEMY_RADIUS);
  for (const enemy of enemies) {
    for (const bullet of little.engineObjectsCollect(enemy.pos, diameter, bullets, true) as Thing[])
      tally.hit(bullet.slot, enemy.slot);
  }
  tally.endStep();
}

little.setHeadlessMode(true);
little.setEnablePhysicsSolver(false);
void little.engineInit(undefined, beforeMoving, afterMoving, undefined, undefined);
