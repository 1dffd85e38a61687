import { createPool, defineScreen, type Look } from 'gameflag';
import * as z from 'zod';
import {
  createTally,
  HEIGHT,
  LOOKS,
  mixedStarts,
  SPRITE_SIZE,
  STEPS_PER_PICTURE,
  WIDTH,
} from './_shared/work.ts';

const NAMES = Array.from({ length: LOOKS }, (_, look) => String(look));

export default defineScreen({
  assets: Object.fromEntries(
    NAMES.map((name) => [
      name,
      { file: `_shared/looks/${name}.png`, grid: [SPRITE_SIZE, SPRITE_SIZE], ticks: STEPS_PER_PICTURE },
    ]),
  ),
  stage: z.strictObject({ count: z.int() }),
  main({ pools, stage: { count } }) {
    const starts = mixedStarts(count);
    const looks = NAMES.map((sprite): Look => ({ sprite }));
    const tally = createTally();
    const sprites = createPool(pools, 'sprites', count);
    for (let n = 0; n < count; n++) {
      // Each move ages those that came before, which are still standing.
      if (n > 0 && starts.age[n] < starts.age[n - 1]) sprites.move();
      sprites.spawn(starts.x[n], starts.y[n], looks[starts.look[n]]);
    }
    for (const field of ['vx', 'vy', 'rotation', 'scale', 'tint'] as const) sprites[field].set(starts[field]);
    const { x, y, vx, vy, rotation } = sprites;
    const { spin } = starts;
    return {
      update(): void {
        sprites.move();
        for (let i = 0; i < count; i++) {
          if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
          if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
          rotation[i] += spin[i];
        }
        tally.endStep();
      },
      draw(g): void {
        g.pool(sprites);
      },
    };
  },
});
