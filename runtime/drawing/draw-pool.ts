// Draws a whole pool. Tuned for speed: it avoids a look-up and a call per object by writing plain
// objects, which are neither turned, scaled nor tinted on their own, straight into the buffer.

import { angleOf } from '../math/trigonometry.ts';
import type { BasePool, Look } from '../objects/pool.ts';
import { NO_TINT, packColor } from './color.ts';
import { type DrawList, QUAD_WORDS } from './draw-list.ts';
import { drawFrame } from './draw-sprite.ts';
import { frameOf, type Sprite, type Sprites } from './sprites.ts';

const pose = { rotation: 0, scale: 1 };

function drawPosed(
  list: DrawList,
  pool: BasePool,
  i: number,
  look: Look,
  sprite: Sprite,
  between: number,
): void {
  const heading = look.faceMotion ? angleOf(pool.vx[i], pool.vy[i]) : 0;
  pose.rotation = pool.rotation[i] + (look.rotation ?? 0) + heading;
  pose.scale = pool.scale[i] * (look.scale ?? 1);
  const tint = pool.tint[i] === NO_TINT ? (look.tint ?? NO_TINT) : pool.tint[i];
  const x = pool.lastX[i] + (pool.x[i] - pool.lastX[i]) * between + (look.offsetX ?? 0);
  const y = pool.lastY[i] + (pool.y[i] - pool.lastY[i]) * between + (look.offsetY ?? 0);
  const color = packColor(tint, pool.alpha[i] * (look.alpha ?? 1));
  drawFrame(list, sprite, frameOf(sprite, look.frame, pool.age(i)), x, y, pose, color);
}

/** Draws objects from `rank` on for as long as they have this look, and returns the rank that it reached. */
function drawRun(
  list: DrawList,
  pool: BasePool,
  rank: number,
  look: Look,
  sprite: Sprite,
  between: number,
): number {
  const { order, orderLength, lookId, x, y, lastX, lastY, rotation, scale, alpha, tint } = pool;
  const { floats, words } = list;
  const id = lookId[order[rank]];
  const isAnimated = look.frame === undefined && sprite.frames.length > 1;
  const isPosed = look.faceMotion || !!look.rotation || (look.scale ?? 1) !== 1;
  const color = packColor(look.tint ?? NO_TINT, look.alpha ?? 1);
  const originX = (look.offsetX ?? 0) - sprite.width / 2;
  const originY = (look.offsetY ?? 0) - sprite.height / 2;
  let frame = frameOf(sprite, look.frame, 0);
  list.usePage(sprite.patch.page);
  for (; rank < orderLength; rank++) {
    const i = order[rank];
    if (i < 0) continue;
    if (lookId[i] !== id) break;
    if (isPosed || rotation[i] !== 0 || scale[i] !== 1 || alpha[i] !== 1 || tint[i] !== NO_TINT) {
      drawPosed(list, pool, i, look, sprite, between);
      continue;
    }
    if (isAnimated) frame = frameOf(sprite, undefined, pool.age(i));
    const { region } = frame;
    const left = lastX[i] + (x[i] - lastX[i]) * between + originX + frame.offsetX;
    const top = lastY[i] + (y[i] - lastY[i]) * between + originY + frame.offsetY;
    const at = list.quadCount++ * QUAD_WORDS;
    floats[at] = floats[at + 8] = left;
    floats[at + 1] = floats[at + 5] = top;
    floats[at + 4] = floats[at + 12] = left + frame.width;
    floats[at + 9] = floats[at + 13] = top + frame.height;
    words[at + 2] = region.left | (region.top << 16);
    words[at + 6] = region.right | (region.top << 16);
    words[at + 10] = region.left | (region.bottom << 16);
    words[at + 14] = region.right | (region.bottom << 16);
    words[at + 3] = words[at + 7] = words[at + 11] = words[at + 15] = color;
  }
  return rank;
}

function layerAbove(looks: readonly Look[], floor: number): number {
  let lowest = Infinity;
  for (let at = 0; at < looks.length; at++) {
    const layer = looks[at].layer ?? 0;
    if (layer > floor && layer < lowest) lowest = layer;
  }
  return lowest;
}

export function drawPool(list: DrawList, sprites: Sprites, pool: BasePool, between: number): void {
  const { order, orderLength, lookId, looks } = pool;
  list.reserve(pool.count);
  for (let layer = layerAbove(looks, -Infinity); layer < Infinity; layer = layerAbove(looks, layer)) {
    for (let rank = 0; rank < orderLength;) {
      const look = order[rank] >= 0 && lookId[order[rank]] > 0 ? looks[lookId[order[rank]] - 1] : undefined;
      if (look && (look.layer ?? 0) === layer)
        rank = drawRun(list, pool, rank, look, sprites.get(look.sprite), between);
      else rank++;
    }
  }
}
