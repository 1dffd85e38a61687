// Where a model's vertices are at one moment of an animation.

import { mat3, mat4, quat, vec3 } from 'gl-matrix';
import type { Animation, Key, Model, ModelNode, Part, Track } from './model.ts';

export interface PosedPart {
  part: Part;
  positions: Float64Array;
  /** Of any length. All zero if the model gives none. */
  normals: Float64Array;
}

export interface Moment {
  animation?: Animation;
  seconds: number;
}

function valueAt<T>(
  keys: Key[],
  seconds: number,
  blend: (out: T, a: T, b: T, share: number) => T,
): T | undefined {
  const next = keys.findIndex(([time]) => time > seconds);
  if (next <= 0) return keys.at(next)?.[1] as T | undefined;
  const [[from, a], [to, b]] = [keys[next - 1], keys[next]];
  return blend([] as T, a as T, b as T, (seconds - from) / (to - from));
}

function placeOf({ rest }: ModelNode, track: Track | undefined, seconds: number): mat4 {
  if (!track) return rest;
  return mat4.fromRotationTranslationScale(
    [],
    quat.normalize([], valueAt(track.rotation, seconds, quat.slerp) ?? mat4.getRotation([], rest)),
    valueAt(track.position, seconds, vec3.lerp) ?? mat4.getTranslation([], rest),
    valueAt(track.scale, seconds, vec3.lerp) ?? mat4.getScaling([], rest),
  );
}

function posePart(part: Part, places: mat4[]): PosedPart {
  const positions = new Float64Array(part.positions.length);
  const normals = new Float64Array(part.positions.length);
  const pulled = new Float64Array(part.positions.length / 3);
  const moved: vec3 = [0, 0, 0];

  function pull(matrix: mat4, weights: Iterable<[number, number]>): void {
    const normalMatrix = mat3.normalFromMat4([], matrix);
    for (const [vertex, weight] of weights) {
      const at = vertex * 3;
      pulled[vertex] += weight;
      vec3.transformMat4(moved, part.positions.slice(at, at + 3), matrix);
      for (let axis = 0; axis < 3; axis++) positions[at + axis] += moved[axis] * weight;
      if (!part.normals || !normalMatrix) continue;
      vec3.normalize(moved, vec3.transformMat3(moved, part.normals.slice(at, at + 3), normalMatrix));
      for (let axis = 0; axis < 3; axis++) normals[at + axis] += moved[axis] * weight;
    }
  }
  function* withNoBone(): Iterable<[number, number]> {
    for (let vertex = 0; vertex < pulled.length; vertex++) if (pulled[vertex] === 0) yield [vertex, 1];
  }

  for (const { node, offset, weights } of part.bones) pull(mat4.multiply([], places[node], offset), weights);
  pull(places[part.node], withNoBone());
  // A vertex's weights do not always add up to 1.
  for (let at = 0; at < positions.length; at++) positions[at] /= pulled[Math.floor(at / 3)];
  return { part, positions, normals };
}

/** `stance` places the whole model. */
export function poseAt({ nodes, parts }: Model, { animation, seconds }: Moment, stance: mat4): PosedPart[] {
  const places: mat4[] = [];
  for (const [i, node] of nodes.entries())
    places.push(
      mat4.multiply([], places[node.parent] ?? stance, placeOf(node, animation?.tracks.get(i), seconds)),
    );
  return parts.map((part) => posePart(part, places));
}

/** Calls `visit` with the same array each time. */
export function eachVertex(pose: PosedPart[], visit: (vertex: vec3) => void): void {
  const vertex: vec3 = [0, 0, 0];
  for (const { positions } of pose)
    for (let at = 0; at < positions.length; at += 3)
      visit(vec3.set(vertex, positions[at], positions[at + 1], positions[at + 2]));
}
