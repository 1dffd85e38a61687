// The one-sprite game, with the sprite's position read from a stage. It imports zod as the manual does.

import { defineScreen } from 'gameflag';
import * as z from 'zod';

export default defineScreen({
  assets: { dot: 'dot.png' },
  stage: z.object({ x: z.number(), y: z.number() }),
  main({ input, stage }) {
    let { x } = stage;
    return {
      update(): void {
        x += input.axis('x');
      },
      draw(g): void {
        g.sprite('dot', x, stage.y);
      },
    };
  },
});
