// Does for one quad what the WebGL back end's vertex shader does, for whatever has no GPU.

import { cos, sin } from '../math/trigonometry.ts';
import { type DrawList, POSE_WORDS, QUAD_WORDS, SHAPE_WORDS } from './draw-list.ts';

/** As the arguments of `DrawList.quad`. */
export interface Quad {
  x: number;
  y: number;
  ax: number;
  ay: number;
  bx: number;
  by: number;
  /** Left, top, right and bottom, out of 65,535. */
  sides: number[];
  color: number;
}

export function readQuad({ quads, shapes, poses }: DrawList, index: number): Quad {
  const at = index * QUAD_WORDS;
  const isPosed = quads.words[at + 2] < 0;
  const shape = (isPosed ? ~quads.words[at + 2] : quads.words[at + 2]) * SHAPE_WORDS;
  const [rotation, scale] = isPosed ? poses.floats.subarray(index * POSE_WORDS) : [0, 1];
  const across = rotation ? cos(rotation) * scale : scale;
  const down = rotation ? sin(rotation) * scale : 0;
  const turnedX = (word: number): number =>
    shapes.floats[shape + word] * across - shapes.floats[shape + word + 1] * down;
  const turnedY = (word: number): number =>
    shapes.floats[shape + word] * down + shapes.floats[shape + word + 1] * across;
  const [first, last] = shapes.words.subarray(shape + 4);
  return {
    x: quads.floats[at] + turnedX(6),
    y: quads.floats[at + 1] + turnedY(6),
    ax: turnedX(0),
    ay: turnedY(0),
    bx: turnedX(2),
    by: turnedY(2),
    sides: [first & 0xffff, first >>> 16, last & 0xffff, last >>> 16],
    color: quads.words[at + 3],
  };
}

/** The number of the first quad after a batch. */
export function endOfBatch({ batches, batchCount, quadCount }: DrawList, index: number): number {
  return index + 1 < batchCount ? batches[index + 1].firstQuad : quadCount;
}
