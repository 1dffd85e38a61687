// Draws a whole pool. Tuned for speed. An object is "plain" if it is not rotated, scaled, faded or tinted
// on its own: a run of those shares one shape and is written by one loop. The other, "posed" objects do not
// use `drawFrame`, because V8 allocates each fractional number passed to a function too large to inline.

import { angleOf, cos, sin } from '../math/trigonometry.ts';
import { INTERNALS } from '../objects/internals-key.ts';
import type { BasePool } from '../objects/pool.ts';
import { NO_TINT, packColor } from '../math/color.ts';
import { type DrawList, QUAD_WORDS, SHAPE_WORDS } from './draw-list.ts';
import { fillInLooks, type FullLook } from './full-look.ts';
import { type Frame, frameOf, type Sprite, type Sprites } from './sprites.ts';

/** The x axis of the object being drawn, as a unit vector. */
const axis = new Float64Array(2);
/** From the centre of a plain object to its top left corner. */
const corner = new Float64Array(2);

function turnAxis(pool: BasePool, i: number, look: FullLook): void {
  const heading = look.faceMotion ? angleOf(pool.vx[i], pool.vy[i]) : 0;
  const rotation = pool[INTERNALS].pose.rotation[i] + look.rotation + heading;
  axis[0] = rotation ? cos(rotation) : 1;
  axis[1] = rotation ? sin(rotation) : 0;
}

/** Adds the frame's shape, along `axis` and at the object's scale. */
function addShape(list: DrawList, pool: BasePool, i: number, look: FullLook, frame: Frame): number {
  const scale = pool[INTERNALS].pose.scale[i] * look.scale;
  const shape = list.addShape(frame.region);
  const edges = list.shapes.floats;
  const at = shape * SHAPE_WORDS;
  edges[at] = frame.width * scale * axis[0];
  edges[at + 1] = frame.width * scale * axis[1];
  edges[at + 2] = -frame.height * scale * axis[1];
  edges[at + 3] = frame.height * scale * axis[0];
  return shape;
}

function drawPosed(
  list: DrawList,
  pool: BasePool,
  i: number,
  look: FullLook,
  sprite: Sprite,
  between: number,
): void {
  const { floats, words } = list.quads;
  const { pose, lastX, lastY } = pool[INTERNALS];
  const frame = frameOf(sprite, look.frame, pool.age(i));
  const scale = pose.scale[i] * look.scale;
  const left = (frame.offsetX - frame.pivot.x) * scale;
  const top = (frame.offsetY - frame.pivot.y) * scale;
  const x = lastX[i] + (pool.x[i] - lastX[i]) * between + look.offsetX;
  const y = lastY[i] + (pool.y[i] - lastY[i]) * between + look.offsetY;
  const tint = pose.tint[i] === NO_TINT ? look.tint : pose.tint[i];
  const at = list.quadCount++ * QUAD_WORDS;
  floats[at] = x + left * axis[0] - top * axis[1];
  floats[at + 1] = y + left * axis[1] + top * axis[0];
  words[at + 3] = packColor(tint, pose.alpha[i] * look.alpha);
  words[at + 2] = addShape(list, pool, i, look, frame);
}

// These are methods so that the minifier does not merge them into their caller, where V8 compiles them worse.
const hotLoops = {
  /** Where the objects from `rank` on stop being plain ones with this look. */
  endOfPlain(pool: BasePool, rank: number, id: number): number {
    const { order, orderLength, lookId, pose, isPoseUsed, hasMixedLooks } = pool[INTERNALS];
    const { rotation, scale, alpha, tint } = pose;
    if (!isPoseUsed && !hasMixedLooks) return orderLength;
    for (; rank < orderLength; rank++) {
      const i = order[rank];
      if (i < 0) continue;
      if (lookId[i] !== id) break;
      if (isPoseUsed && (rotation[i] !== 0 || scale[i] !== 1 || alpha[i] !== 1 || tint[i] !== NO_TINT)) break;
    }
    return rank;
  },

  /** Repeats the last quad for each object from `from` up to `to`, at `corner` from its centre. */
  repeatQuad(list: DrawList, pool: BasePool, from: number, to: number, between: number): void {
    const { floats, words } = list.quads;
    const { order, positions } = pool[INTERNALS];
    const { size } = pool;
    const left = corner[0];
    const top = corner[1];
    let at = list.quadCount * QUAD_WORDS;
    const shape = words[at - 2];
    const color = words[at - 1];
    for (let rank = from; rank < to; rank++) {
      const i = order[rank];
      if (i < 0) continue;
      // `| 0` saves a check for overflow on each sum. `at` is a multiple of 4, so `at | 1` is `at + 1`.
      const x = positions[i];
      const y = positions[(size + i) | 0];
      const lastX = positions[(size + size + i) | 0];
      const lastY = positions[(size + size + size + i) | 0];
      floats[at] = lastX + (x - lastX) * between + left;
      floats[at | 1] = lastY + (y - lastY) * between + top;
      words[at | 2] = shape;
      words[at | 3] = color;
      at = (at + QUAD_WORDS) | 0;
    }
    list.quadCount = (at / QUAD_WORDS) | 0;
  },
};

/** Where the objects from `rank` up to `to` stop showing this frame of an animation. */
function endOfFrame(pool: BasePool, rank: number, to: number, sprite: Sprite, frame: Frame): number {
  const { order } = pool[INTERNALS];
  while (rank < to && (order[rank] < 0 || frameOf(sprite, undefined, pool.age(order[rank])) === frame))
    rank++;
  return rank;
}

/** Draws objects from `rank` on for as long as they have this look, and returns the rank that it reached. */
function drawRun(
  list: DrawList,
  pool: BasePool,
  rank: number,
  look: FullLook,
  sprite: Sprite,
  between: number,
): number {
  const { order, orderLength, lookId } = pool[INTERNALS];
  const id = lookId[order[rank]];
  const isPosed = look.faceMotion || look.rotation !== 0 || look.scale !== 1;
  const isAnimated = look.frame === undefined && sprite.frames.length > 1;
  list.usePage(sprite.patch.page);
  for (let plainEnd = rank; rank < orderLength;) {
    const i = order[rank];
    if (i >= 0 && lookId[i] !== id) break;
    if (!isPosed && plainEnd <= rank) plainEnd = hotLoops.endOfPlain(pool, rank, id);
    rank++;
    if (i < 0) continue;
    turnAxis(pool, i, look);
    drawPosed(list, pool, i, look, sprite, between);
    if (rank >= plainEnd) continue;
    const frame = frameOf(sprite, look.frame, pool.age(i));
    const end = isAnimated ? endOfFrame(pool, rank, plainEnd, sprite, frame) : plainEnd;
    corner[0] = look.offsetX + frame.offsetX - frame.pivot.x;
    corner[1] = look.offsetY + frame.offsetY - frame.pivot.y;
    hotLoops.repeatQuad(list, pool, rank, end, between);
    rank = end;
  }
  return rank;
}

/** The lowest layer above `floor` among the first `count` looks, or Infinity. */
function layerAbove(looks: readonly FullLook[], count: number, floor: number): number {
  let lowest = Infinity;
  for (let at = 0; at < count; at++)
    if (looks[at].layer > floor && looks[at].layer < lowest) lowest = looks[at].layer;
  return lowest;
}

export function drawPool(list: DrawList, sprites: Sprites, pool: BasePool, between: number): void {
  const { order, orderLength, lookId } = pool[INTERNALS];
  const looks = fillInLooks(pool[INTERNALS].looks);
  const count = pool[INTERNALS].looks.length;
  list.reserve(pool.count);
  for (
    let layer = layerAbove(looks, count, -Infinity);
    layer < Infinity;
    layer = layerAbove(looks, count, layer)
  ) {
    for (let rank = 0; rank < orderLength;) {
      const id = order[rank] >= 0 ? lookId[order[rank]] : 0;
      if (id > 0 && looks[id - 1].layer === layer)
        rank = drawRun(list, pool, rank, looks[id - 1], sprites.get(looks[id - 1].sprite), between);
      else rank++;
    }
  }
}
