// Arcade bodies with no game objects, reused, and found through the world's R-tree. Groups would be
// slower: they copy each body to and from a sprite.

import * as Phaser from 'phaser';
import {
  battleStarts,
  BULLET_LIFE,
  BULLET_RADIUS,
  createTally,
  ENEMY_RADIUS,
  PATROL_STEPS,
  type Starts,
} from '../../games/stress/screens/_shared/work.ts';

type Body = Phaser.Physics.Arcade.Body & { slot: number };

const count = Number(location.hash.slice(1));
const { launches, enemies: starts } = battleStarts(count);
const tally = createTally();

function send(body: Body, { x, y, vx, vy }: Starts, n: number): void {
  body.position.set(x[n] - body.radius, y[n] - body.radius);
  body.velocity.set(vx[n], vy[n]);
}

class Bullets extends Phaser.Scene {
  private bullets: Body[] = [];
  private enemies: Body[] = [];
  private launched = count;

  create(): void {
    const add = (from: Starts, n: number, radius: number, slot: number): Body => {
      const body = Object.assign(this.physics.add.body(0, 0, 2 * radius, 2 * radius), { slot });
      body.setCircle(radius).setAllowGravity(false).setAllowDrag(false).setAllowRotation(false);
      send(body, from, n);
      return body;
    };
    this.bullets = Array.from({ length: count }, (_, n) => add(launches, n, BULLET_RADIUS, n));
    this.enemies = Array.from(starts.x, (_, n) => add(starts, n, ENEMY_RADIUS, -1));
  }

  update(): void {
    for (let n = 0; n < count / BULLET_LIFE; n++, this.launched++)
      send(this.bullets[this.launched % count], launches, this.launched % (2 * count));
    if (tally.steps % PATROL_STEPS === 0) for (const enemy of this.enemies) enemy.velocity.negate();
    // Velocities are pixels a step.
    this.physics.world.step(1);
    this.enemies.forEach(({ center }, enemy): void => {
      for (const { slot } of this.physics.overlapCirc(
        center.x,
        center.y,
        ENEMY_RADIUS,
        true,
        false,
      ) as Body[])
        if (slot >= 0) tally.hit(slot, enemy);
    });
    tally.endStep();
  }
}

// Larger nodes make the tree quicker to build, which it is in every step.
const physics = { default: 'arcade', arcade: { customUpdate: true, maxEntries: 128 } };
void new Phaser.Game({ type: Phaser.HEADLESS, physics, audio: { noAudio: true }, scene: Bullets });
