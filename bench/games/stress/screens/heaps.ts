// The worst case for a grid: every bullet in one heap, and every enemy in a ring just out of its reach.

import { collision, cos, createPool, defineScreen, sin } from 'gameflag';
import * as z from 'zod';
import { BULLET_RADIUS, createTally, ENEMY_RADIUS } from './_shared/work.ts';

const RING = BULLET_RADIUS + ENEMY_RADIUS + 2;

export default defineScreen({
  stage: z.strictObject({ count: z.int() }),
  main({ pools, random, stage: { count } }) {
    const tally = createTally();
    const bullets = createPool(pools, 'bullets', count);
    const enemies = createPool(pools, 'enemies', count / 50);
    while (bullets.count < bullets.size)
      bullets.radius[bullets.spawn(random.between(-1, 1), random.between(-1, 1))] = BULLET_RADIUS;
    while (enemies.count < enemies.size) {
      const angle = random.between(0, 360);
      enemies.radius[enemies.spawn(cos(angle) * RING, sin(angle) * RING)] = ENEMY_RADIUS;
    }
    const checkHits = collision(bullets, enemies, tally.hit);
    return {
      update(): void {
        bullets.move();
        enemies.move();
        checkHits();
        tally.endStep();
      },
    };
  },
});
