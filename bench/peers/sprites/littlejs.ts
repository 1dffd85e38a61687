// glDraw is the lowest call that LittleJS documents. It skips EngineObject, Vector2 and drawTile.

import * as little from 'littlejsengine';
import ball from '../../games/stress/screens/_shared/ball.png?no-inline';
import {
  createTally,
  HEIGHT,
  SPRITE_SIZE,
  spriteStarts,
  WIDTH,
} from '../../games/stress/screens/_shared/work.ts';

const count = Number(location.hash.slice(1));
const { x, y, vx, vy } = spriteStarts(count);
const tally = createTally();

function update(): void {
  for (let i = 0; i < count; i++) {
    x[i] += vx[i];
    y[i] += vy[i];
    if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
    if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
  }
  tally.endStep();
}

function render(): void {
  little.glSetTexture(little.textureInfos[0].glTexture!);
  // Its y axis points up.
  for (let i = 0; i < count; i++) little.glDraw(x[i], -y[i], SPRITE_SIZE, SPRITE_SIZE);
}

little.glSetAntialias(false);
little.setCanvasFixedSize(little.vec2(WIDTH, HEIGHT));
little.setCameraPos(little.vec2(WIDTH / 2, -HEIGHT / 2));
little.setCameraScale(1);
void little.engineInit(undefined, update, undefined, render, undefined, [ball]);
