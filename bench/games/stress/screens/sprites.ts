import { createPool, defineScreen, type Look } from 'gameflag';
import * as z from 'zod';
import { createTally, HEIGHT, spriteStarts, WIDTH } from './_shared/work.ts';

const BALL: Look = { sprite: 'ball' };

export default defineScreen({
  assets: { ball: '_shared/ball.png' },
  stage: z.strictObject({ count: z.int() }),
  main({ pools, stage: { count } }) {
    const starts = spriteStarts(count);
    const tally = createTally();
    const balls = createPool(pools, 'balls', count);
    for (let n = 0; n < count; n++) {
      const i = balls.spawn(starts.x[n], starts.y[n], BALL);
      balls.vx[i] = starts.vx[n];
      balls.vy[i] = starts.vy[n];
    }
    const { x, y, vx, vy } = balls;
    return {
      update(): void {
        balls.move();
        for (let i = 0; i < count; i++) {
          if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
          if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
        }
        tally.endStep();
      },
      draw(g): void {
        g.pool(balls);
      },
    };
  },
});
