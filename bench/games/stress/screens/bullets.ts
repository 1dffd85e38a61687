import { collision, createPool, defineScreen } from 'gameflag';
import * as z from 'zod';
import {
  battleStarts,
  BULLET_LIFE,
  BULLET_RADIUS,
  createTally,
  ENEMY_RADIUS,
  PATROL_STEPS,
} from './_shared/work.ts';

const GIANT_RADIUS = 400;

export default defineScreen({
  stage: z.strictObject({
    count: z.int(),
    /** This many of the bullets, and as many of the enemies, are huge. */
    giants: z.int().default(0),
  }),
  main({ pools, stage: { count, giants } }) {
    const { launches, enemies: starts } = battleStarts(count);
    const tally = createTally();
    const bullets = createPool(pools, 'bullets', count, ['slot']);
    const enemies = createPool(pools, 'enemies', starts.x.length);
    const inSlot = new Int32Array(count).fill(-1);
    let launched = 0;

    function launch(): void {
      const slot = launched % count;
      const n = launched++ % (2 * count);
      bullets.remove(inSlot[slot]);
      const i = (inSlot[slot] = bullets.spawn(launches.x[n], launches.y[n]));
      bullets.vx[i] = launches.vx[n];
      bullets.vy[i] = launches.vy[n];
      bullets.radius[i] = slot < giants ? GIANT_RADIUS : BULLET_RADIUS;
      bullets.slot[i] = slot;
    }

    function turnBack(i: number): void {
      enemies.vx[i] *= -1;
      enemies.vy[i] *= -1;
    }

    while (launched < count) launch();
    for (let n = 0; n < enemies.size; n++) {
      const i = enemies.spawn(starts.x[n], starts.y[n]);
      enemies.vx[i] = starts.vx[n];
      enemies.vy[i] = starts.vy[n];
      enemies.radius[i] = n < giants ? GIANT_RADIUS : ENEMY_RADIUS;
    }
    const checkHits = collision(bullets, enemies, (bullet, enemy) => tally.hit(bullets.slot[bullet], enemy));

    return {
      update(): void {
        for (let n = 0; n < count / BULLET_LIFE; n++) launch();
        if (tally.steps % PATROL_STEPS === 0) enemies.each(turnBack);
        bullets.move();
        enemies.move();
        checkHits();
        tally.endStep();
      },
    };
  },
});
