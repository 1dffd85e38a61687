// One frame of the shooter, in order. Every scene runs it, so the sea never stands still.

import type { Area, Graphics } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { createCombat } from './combat.ts';
import { createCrew } from './crew.ts';
import type { Director } from './director.ts';
import { createEffects } from './effects.ts';
import { drawHud } from './hud.ts';
import { createItems } from './items.ts';
import { drawRain, drawScenery } from './scenery.ts';
import { GRACE_FRAMES } from './ship.ts';
import { GRABBED, type World } from './world.ts';

/** Wide on the right, where a formation waits its turn. */
const ENEMY_AREA: Area = { x: -50, y: -60, width: 1400, height: 480 };
const SHOT_AREA: Area = { x: -20, y: 20, width: 720, height: 360 };
const HURT_FLASH_FRAMES = 10;
const WRECK_BLAST = 60;

export interface Action {
  update(): void;
  sinkBoats(): void;
  /** `isUnderBanner` leaves out the text that a banner would lie over. */
  draw(g: Graphics, isUnderBanner: boolean): void;
}

export function createAction(world: World, director: Director): Action {
  const { flags, boats, enemies } = world;
  const { objects } = director;
  const effects = createEffects(world);
  const crew = createCrew(world, objects, effects);
  const combat = createCombat(world, objects, effects);
  const updateItems = createItems(world, objects, effects);

  /** A catch may swing far off the screen, and must still come round again. */
  function dropIfGone(i: number): void {
    const x = enemies.x[i] - ENEMY_AREA.x;
    const y = enemies.y[i] - ENEMY_AREA.y;
    const isOutside = x < 0 || x > ENEMY_AREA.width || y < 0 || y > ENEMY_AREA.height;
    if (isOutside && enemies.state[i] !== GRABBED) enemies.remove(i);
  }

  return {
    update(): void {
      crew.listen();
      world.camera.update();
      if (world.hitStop > 0) {
        world.hitStop--;
        return;
      }
      if (flags.life > 0) crew.steer();
      director.update();
      world.ship.move();
      world.anchor.move();
      world.links.move();
      enemies.move();
      enemies.each(dropIfGone);
      world.items.move(ENEMY_AREA);
      world.shots.move(SHOT_AREA);
      if (flags.life > 0) combat.update();
      else combat.burnOut();
      if (flags.life > 0 && !flags.won) crew.collide();
      updateItems();
      effects.update();
    },
    sinkBoats(): void {
      for (const { x, y } of boats) combat.blast(x, y, WRECK_BLAST);
      crew.sink();
    },
    draw(g, isUnderBanner): void {
      drawScenery(g, world);
      g.camera(world.camera);
      effects.drawParticles(g);
      g.pool(world.links);
      g.pool(world.items);
      g.pool(enemies);
      combat.draw(g);
      if (flags.life > 0 && !flags.won) crew.drawAims(g);
      crew.draw(g);
      if (!isUnderBanner) {
        crew.drawNames(g);
        effects.drawPopups(g);
      }
      // Last, so that nothing ever hides a danger.
      g.pool(world.shots);
      g.hud();
      drawRain(g, world);
      if (flags.life > 0 && !isUnderBanner)
        g.flash(palette.red, 0.3 * (1 - (GRACE_FRAMES - boats[0].grace) / HURT_FLASH_FRAMES));
      drawHud(g, world, combat, director, isUnderBanner);
    },
  };
}
