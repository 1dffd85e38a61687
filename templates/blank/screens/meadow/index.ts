// A firefly gathers the stars that its stage lays out.

import { clamp, defineScreen, int, lengthOf, sin } from 'gameflag';
import * as z from 'zod';

const REACH = 20;
const GRASS_HEIGHT = 36;

// With this `view`, `gameflag edit` lets you drag each one on the game's picture.
const point = z.object({ x: z.number(), y: z.number() }).meta({ view: 'point' });

export default defineScreen({
  flags: { stars: int({ min: 0, max: 9999 }) },
  stage: z.object({
    speed: z.number().positive().describe('Pixels that the firefly moves in a frame.'),
    start: point.describe('Where the firefly starts.'),
    stars: z.array(point).min(1).describe('The stage ends when all of these are gathered.'),
  }),
  assets: { star: 'star.png' },

  main({ flags, stage, input, jump, width, height }) {
    // All state lives in here, so that each visit starts afresh.
    const firefly = { ...stage.start };
    const stars = new Set(stage.stars);

    function steer(axis: 'x' | 'y'): number {
      const { pointer } = input;
      return pointer.held ? clamp((pointer[axis] - firefly[axis]) / stage.speed, -1, 1) : input.axis(axis);
    }

    return {
      update() {
        firefly.x = clamp(firefly.x + steer('x') * stage.speed, 0, width);
        firefly.y = clamp(firefly.y + steer('y') * stage.speed, 0, height - GRASS_HEIGHT);
        for (const star of stars) {
          if (lengthOf(star.x - firefly.x, star.y - firefly.y) > REACH) continue;
          stars.delete(star);
          flags.stars += 1;
        }
        if (stars.size === 0) jump('title', undefined, { fade: true });
      },
      draw(g) {
        for (let x = 0; x <= width; x += 80) g.circle(x, height + 10 * sin(x), 70, '#1b3543');
        g.rect(0, height - GRASS_HEIGHT, width, GRASS_HEIGHT, '#24504a');
        for (const { x, y } of stars) g.sprite('star', x, y + 3 * sin(g.time * 4 + x));
        g.circle(firefly.x, firefly.y, 14 + 2 * sin(g.time * 6), '#c8ff8c', { alpha: 0.25 });
        g.circle(firefly.x, firefly.y, 6, '#eaffc4');
        g.text(`Stars: ${flags.stars}`, 12, 10);
        g.text('Fly with the arrow keys, or hold to point', width / 2, height - 26, { align: 'center' });
      },
    };
  },
});
