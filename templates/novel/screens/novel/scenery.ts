// Draws the background with the cast on it, and the change from one scene to the next.

import { type Area, createCamera, ease, type Graphics, type Steps, tween } from 'gameflag';
import { drawCovering } from '../_shared/style.ts';
import { type Cast, createCast, type Entrance } from './cast.ts';
import type { OnStage } from './on-stage.ts';

type Transition = Entrance | 'fade';

interface Scene {
  background: string | undefined;
  cast: Cast;
}

export interface Scenery {
  /** Call these after the flags change. */
  changeScene(transition: Transition, frames: number): Steps;
  changeCast(entrance: Entrance): void;
  shake(): void;
  update(): void;
  draw(g: Graphics, stage: Area): void;
}

const SHAKE_PIXELS = 9;

function drawScene(g: Graphics, { background, cast }: Scene, stage: Area, alpha = 1): void {
  if (background) drawCovering(g, `backgrounds/${background}`, stage, alpha);
  else g.rect(stage.x, stage.y, stage.width, stage.height, '#000000', { alpha });
  g.clip(stage);
  cast.draw(g, stage, alpha);
  g.clip();
}

export function createScenery(onStage: OnStage, people: Parameters<typeof createCast>[0]): Scenery {
  function sceneInFlags(): Scene {
    const cast = createCast(people);
    cast.follow(onStage.figures(), 'cut');
    return { background: onStage.background(), cast };
  }

  const camera = createCamera({ width: 0, height: 0 });
  let scene = sceneInFlags();
  let change: { from: Scene; transition: Transition; share: number } | undefined;

  return {
    *changeScene(transition, frames) {
      const from = scene;
      scene = sceneInFlags();
      if (transition === 'cut') return;
      change = { from, transition, share: 0 };
      yield* tween(change, { share: 1 }, frames, ease.inOut);
      change = undefined;
    },
    changeCast: (entrance) => scene.cast.follow(onStage.figures(), entrance),
    shake: () => camera.shake(SHAKE_PIXELS),
    update() {
      scene.cast.update();
      camera.update();
    },
    draw(g, stage) {
      g.camera(camera);
      if (!change) drawScene(g, scene, stage);
      else if (change.transition === 'fade') {
        drawScene(g, change.share < 0.5 ? change.from : scene, stage);
        g.rect(0, 0, stage.width, stage.height, '#000000', { alpha: 1 - Math.abs(2 * change.share - 1) });
      } else if (change.transition === 'slide' && !g.reducedMotion) {
        drawScene(g, change.from, { ...stage, x: -change.share * stage.width });
        drawScene(g, scene, { ...stage, x: (1 - change.share) * stage.width });
      } else {
        drawScene(g, change.from, stage);
        drawScene(g, scene, stage, change.share);
      }
      g.hud();
    },
  };
}
