// A camera for each direction. All share one scale and one pivot, chosen so that no frame is cut off.

import { glMatrix, mat4, vec3 } from 'gl-matrix';
import type { Point } from '../../runtime/math/numbers.ts';
import { eachVertex, type PosedPart } from './pose.ts';

export interface View {
  /** Of one frame, in pixels. */
  width: number;
  height: number;
  directions: number;
  /** Degrees by which the camera looks down. */
  pitch: number;
}

/** Clear pixels at each edge. They leave room to round the pivot, and keep frames from bleeding into each other. */
const MARGIN = 1.5;

class Bounds {
  readonly min: vec3 = [Infinity, Infinity, Infinity];
  readonly max: vec3 = [-Infinity, -Infinity, -Infinity];

  add(point: vec3): void {
    vec3.min(this.min, this.min, point);
    vec3.max(this.max, this.max, point);
  }

  middle(axis: number): number {
    return (this.min[axis] + this.max[axis]) / 2;
  }

  size(axis: number): number {
    return this.max[axis] - this.min[axis];
  }
}

/** The point that the model stands on and turns about: under its origin, unless it was built off to one side. */
function groundOf(pose: PosedPart[]): vec3 {
  const box = new Bounds();
  eachVertex(pose, (vertex) => box.add(vertex));
  const isOverOrigin = [0, 2].every((axis) => Math.abs(box.middle(axis)) <= box.size(axis) / 3);
  return isOverOrigin ? [0, box.min[1], 0] : [box.middle(0), box.min[1], box.middle(2)];
}

export function fitCameras(
  poses: Iterable<PosedPart[]>,
  { width, height, directions, pitch }: View,
): { cameras: mat4[]; pivot: Point } {
  let turns: mat4[] | undefined;
  const seen = new Bounds();
  const point: vec3 = [0, 0, 0];
  for (const pose of poses) {
    turns ??= turnsAbout(groundOf(pose), directions, pitch);
    for (const turn of turns) eachVertex(pose, (vertex) => seen.add(vec3.transformMat4(point, vertex, turn)));
  }
  const scale = Math.min((width - 2 * MARGIN) / seen.size(0), (height - 2 * MARGIN) / seen.size(1));
  if (!(scale > 0 && scale < Infinity))
    throw new Error('its vertices are all in one place, or are not all numbers');
  const pivot = {
    x: Math.round(width / 2 - seen.middle(0) * scale),
    y: Math.round(height / 2 + seen.middle(1) * scale),
  };
  const toPixels = mat4.scale([], mat4.fromTranslation([], [pivot.x, pivot.y, 0]), [scale, -scale, scale]);
  return { cameras: turns!.map((turn) => mat4.multiply([], toPixels, turn)), pivot };
}

/** Direction 0 faces the viewer, and the rest go clockwise on the screen, as a game's angles do. */
function turnsAbout(ground: vec3, directions: number, pitch: number): mat4[] {
  return Array.from({ length: directions }, (_, direction) => {
    const turn = mat4.fromXRotation([], glMatrix.toRadian(pitch));
    mat4.rotateY(turn, turn, (-2 * Math.PI * direction) / directions);
    return mat4.translate(turn, turn, vec3.negate([], ground));
  });
}
