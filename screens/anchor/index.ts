// The shooter: catch an enemy with the anchor, swing it, and hurl it at the rest.

import { defineScreen } from 'gameflag';
import { createAction } from './action.ts';
import { assets } from './assets.ts';
import { createDirector } from './director.ts';
import { flags } from './flags.ts';
import { createGivingUp, GIVE_UP } from './giving-up.ts';
import { outcomes } from './outcomes.ts';
import { createScenes } from './scenes.ts';
import { kinds, stage } from './stage.ts';
import { createWorld } from './world.ts';

export default defineScreen({
  flags,
  stage,
  assets,
  players: 2,
  playerActions: ['confirm'],
  actions: { giveUp: ['Backspace', 'Pad8'] },
  actionNames: { giveUp: GIVE_UP },
  menuActions: ['giveUp'],
  touchControls: ['confirm'],
  tables: { kinds: kinds.kind },
  outcomes,
  main(context) {
    const world = createWorld(context);
    const director = createDirector(world, context.tables.kinds);
    const action = createAction(world, director);
    const scenes = createScenes(world, director, action);
    const givingUp = createGivingUp(world);
    return {
      update(): void {
        if (givingUp.update()) return;
        action.update();
        scenes.update();
      },
      draw(g): void {
        action.draw(g, givingUp.isAsking || scenes.hasBanner);
        (givingUp.isAsking ? givingUp : scenes).draw(g);
      },
    };
  },
});
