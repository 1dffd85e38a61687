// The shooter: catch an enemy with the anchor, swing it, and hurl it at the rest.

import { defineScreen } from 'gameflag';
import { createAction } from './action.ts';
import { assets } from './assets.ts';
import { createDirector } from './director.ts';
import { flags } from './flags.ts';
import { createScenes } from './scenes.ts';
import { kinds, stage } from './stage.ts';
import { createWorld } from './world.ts';

export default defineScreen({
  flags,
  stage,
  assets,
  tables: { kinds: kinds.kind },
  main(context) {
    const world = createWorld(context);
    const director = createDirector(world, context.tables.kinds);
    const action = createAction(world, director);
    const scenes = createScenes(world, director, action);
    return {
      update(): void {
        action.update();
        scenes.update();
      },
      draw(g): void {
        action.draw(g);
        scenes.draw(g);
      },
    };
  },
});
