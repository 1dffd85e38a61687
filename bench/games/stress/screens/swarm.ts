// Objects on every mover and on patterns, drawn, with text.

import { createFactory, createPool, defineKinds, defineScreen } from 'gameflag';
import * as z from 'zod';
import { createTally } from './_shared/work.ts';

const kit = defineKinds({ pools: ['things', 'shots'] });

export default defineScreen({
  assets: { ball: '_shared/ball.png' },
  stage: z.strictObject({ kinds: z.record(z.string(), kit.kind), timeline: kit.pattern }),
  main({ pools, random, stage }) {
    const tally = createTally();
    const things = createPool(pools, 'things', 10_000);
    const shots = createPool(pools, 'shots', 2000);
    const target = { x: 320.5, y: 180.5 };
    const factory = createFactory(kit, { pools: { things, shots }, kinds: stage.kinds, target, random });
    factory.play(stage.timeline, target.x, target.y);
    return {
      update(): void {
        factory.update();
        things.move();
        shots.move();
        tally.endStep();
      },
      draw(g): void {
        g.pool(things);
        g.pool(shots);
        g.text('Swarm', 8, 8);
      },
    };
  },
});
