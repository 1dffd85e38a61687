// For finding leaks: it makes a pool, a collision and text, and jumps away after one drawn frame.

import { collision, createPool, defineScreen, int, type Look } from 'gameflag';

const BALL: Look = { sprite: 'ball' };

export default defineScreen({
  assets: { ball: '_shared/ball.png' },
  flags: { hops: int() },
  main({ pools, flags, frame, jump }) {
    const balls = createPool(pools, 'balls', 1000);
    for (let n = 0; n < 10; n++) balls.radius[balls.spawn(n * 7, 50, BALL)] = 4;
    const checkHits = collision(balls, balls, (ball) => balls.remove(ball));
    return {
      update(): void {
        checkHits();
        if (frame() === 0) return;
        console.info(++flags.hops, 0, 0);
        jump('hop');
      },
      draw(g): void {
        g.pool(balls);
        g.text(`Hop ${flags.hops}`, 8, 8);
      },
    };
  },
});
