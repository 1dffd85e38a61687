// glDraw again, which leaves turning and scaling to the GPU.

import * as little from 'littlejsengine';
import {
  createTally,
  HEIGHT,
  LOOKS,
  mixedStarts,
  pictureAt,
  PICTURES,
  SPRITE_SIZE,
  WIDTH,
} from '../../games/stress/screens/_shared/work.ts';
import sheet from './looks.png?no-inline';

const RADIANS = Math.PI / 180;
const count = Number(location.hash.slice(1));
const { x, y, vx, vy, look, age, rotation, spin, scale, tint } = mixedStarts(count);
const rgba = tint.map((rgb) => (255 << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16));
const tally = createTally();

function update(): void {
  for (let i = 0; i < count; i++) {
    x[i] += vx[i];
    y[i] += vy[i];
    if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
    if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
    rotation[i] += spin[i];
  }
  tally.endStep();
}

function render(): void {
  little.glSetTexture(little.textureInfos[0].glTexture!);
  const { steps } = tally;
  for (let i = 0; i < count; i++) {
    const size = SPRITE_SIZE * scale[i];
    const left = pictureAt(age[i] + steps) / PICTURES;
    const top = look[i] / LOOKS;
    const angle = rotation[i] * RADIANS;
    little.glDraw(x[i], -y[i], size, size, angle, left, top, left + 1 / PICTURES, top + 1 / LOOKS, rgba[i]);
  }
}

little.glSetAntialias(false);
little.setCanvasFixedSize(little.vec2(WIDTH, HEIGHT));
little.setCameraPos(little.vec2(WIDTH / 2, -HEIGHT / 2));
little.setCameraScale(1);
void little.engineInit(undefined, update, undefined, render, undefined, [sheet]);
