// Draws a whole pool. Tuned for speed: objects that show the same picture share its shape, and turning and
// scaling are left to the back end. The loops avoid calls, because V8 allocates each fractional number that
// is passed to a function too large to inline.

import { angleOf } from '../math/trigonometry.ts';
import { INTERNALS } from '../objects/internals-key.ts';
import type { BasePool } from '../objects/pool.ts';
import { NO_TINT, packColor } from '../math/color.ts';
import type { Page } from './atlas.ts';
import { type DrawList, POSE_WORDS, QUAD_WORDS } from './draw-list.ts';
import { fillInLooks, type FullLook } from './full-look.ts';
import { readQuad } from './read-quad.ts';
import type { Sprites } from './sprites.ts';

// These are methods so that the minifier does not merge them into their caller, where V8 compiles them worse.
// In both, `| 0` saves a check for overflow on a sum, and `at | 1` is `at + 1` because `at` is even.
const hotLoops = {
  /**
   * Draws the objects of a layer from `rank` up to `to`. It stops early at one whose look has to turn to
   * another picture or is not on this page, and returns the rank that it reached.
   */
  drawAny(
    list: DrawList,
    pool: BasePool,
    looks: readonly FullLook[],
    layer: number,
    page: Page | undefined,
    rank: number,
    to: number,
    between: number,
  ): number {
    const { order, lookId, born, positions } = pool[INTERNALS];
    const { rotation, scale, alpha, tint } = pool[INTERNALS].pose;
    const { size, ticks, vx, vy } = pool;
    const { floats, words } = list.quads;
    const poses = list.poses.floats;
    let quad = list.quadCount;
    for (; rank < to; rank++) {
      const i = order[rank];
      if (i < 0 || lookId[i] === 0) continue;
      const look = looks[lookId[i] - 1];
      if (look.layer !== layer) continue;
      if (look.page !== page || (look.isAnimated && look.age !== ((ticks - born[i]) | 0))) break;
      const lastX = positions[(size + size + i) | 0];
      const lastY = positions[(size + size + size + i) | 0];
      const at = Math.imul(quad, QUAD_WORDS);
      const pose = Math.imul(quad, POSE_WORDS);
      floats[at] = lastX + (positions[i] - lastX) * between + look.offsetX;
      floats[at | 1] = lastY + (positions[(size + i) | 0] - lastY) * between + look.offsetY;
      words[at | 2] = ~look.shape;
      const color = tint[i] === NO_TINT ? look.color : (look.color & ~NO_TINT) | (tint[i] & NO_TINT);
      words[at | 3] = alpha[i] === 1 ? color : packColor(color, alpha[i] * look.alpha);
      poses[pose] = look.faceMotion ? rotation[i] + angleOf(vx[i], vy[i]) : rotation[i];
      poses[pose | 1] = scale[i];
      quad = (quad + 1) | 0;
    }
    list.quadCount = list.poseCount = quad;
    return rank;
  },

  /** Draws every object with the picture that this look is showing, and with no pose of its own. */
  drawAlike(list: DrawList, pool: BasePool, look: FullLook, between: number): void {
    const { floats, words } = list.quads;
    const { order, orderLength, positions } = pool[INTERNALS];
    const { size } = pool;
    const { offsetX, offsetY, shape, color } = look;
    let at = list.quadCount * QUAD_WORDS;
    for (let rank = 0; rank < orderLength; rank++) {
      const i = order[rank];
      if (i < 0) continue;
      const lastX = positions[(size + size + i) | 0];
      const lastY = positions[(size + size + size + i) | 0];
      floats[at] = lastX + (positions[i] - lastX) * between + offsetX;
      floats[at | 1] = lastY + (positions[(size + i) | 0] - lastY) * between + offsetY;
      words[at | 2] = shape;
      words[at | 3] = color;
      at = (at + QUAD_WORDS) | 0;
    }
    list.quadCount = (at / QUAD_WORDS) | 0;
  },
};

/** The lowest layer above `floor` among the first `count` looks, or Infinity. */
function layerAbove(looks: readonly FullLook[], count: number, floor: number): number {
  let lowest = Infinity;
  for (let at = 0; at < count; at++)
    if (looks[at].layer > floor && looks[at].layer < lowest) lowest = looks[at].layer;
  return lowest;
}

function areAllAlike(pool: BasePool, look: FullLook): boolean {
  const { isPoseUsed, hasMixedLooks } = pool[INTERNALS];
  return !isPoseUsed && !look.faceMotion && !hasMixedLooks && !look.isAnimated && !look.picture!.region.parts;
}

/** Replaces the last quad with one for each part of its picture. */
function splitLastQuad(list: DrawList, { picture }: FullLook): void {
  const { x, y, ax, ay, bx, by, color } = readQuad(list, --list.quadCount);
  list.quad(picture!.region, x, y, ax, ay, bx, by, color);
}

function drawLayer(
  list: DrawList,
  sprites: Sprites,
  pool: BasePool,
  looks: readonly FullLook[],
  layer: number,
  between: number,
): void {
  const { order, orderLength, lookId } = pool[INTERNALS];
  for (let rank = 0; rank < orderLength;) {
    const i = order[rank];
    if (i < 0 || lookId[i] === 0 || looks[lookId[i] - 1].layer !== layer) {
      rank++;
      continue;
    }
    const look = looks[lookId[i] - 1];
    look.show(list, sprites, pool.age(i));
    const { page, parts } = look.picture!.region;
    list.usePage(page);
    list.quads.reserve((list.quadCount + pool.count) * QUAD_WORDS);
    if (areAllAlike(pool, look)) return hotLoops.drawAlike(list, pool, look, between);
    list.poses.reserve((list.quadCount + pool.count) * POSE_WORDS);
    rank = hotLoops.drawAny(
      list,
      pool,
      looks,
      layer,
      look.page,
      rank,
      parts ? rank + 1 : orderLength,
      between,
    );
    if (parts) splitLastQuad(list, look);
  }
}

export function drawPool(list: DrawList, sprites: Sprites, pool: BasePool, between: number): void {
  const looks = fillInLooks(pool[INTERNALS].looks);
  const count = pool[INTERNALS].looks.length;
  for (
    let layer = layerAbove(looks, count, -Infinity);
    layer < Infinity;
    layer = layerAbove(looks, count, layer)
  )
    drawLayer(list, sprites, pool, looks, layer, between);
}
