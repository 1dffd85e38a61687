// A 3D model, as the baker needs it. Y is up, and the model faces +Z.

import type { mat4 } from 'gl-matrix';

export interface Model {
  /** Each parent comes before its children. */
  nodes: ModelNode[];
  parts: Part[];
  animations: Animation[];
}

export interface ModelNode {
  name: string;
  /** A position in `nodes`, or -1. */
  parent: number;
  /** Its place within its parent, when no animation moves it. */
  rest: mat4;
}

/** Triangles that have one material, and hang from one node. */
export interface Part {
  node: number;
  material: Material;
  /** Three vertex numbers for each triangle. */
  triangles: number[];
  /** Each of these has a run of numbers for each vertex: xyz, xyz, uv with v upward, and rgba. */
  positions: number[];
  normals?: number[];
  uvs?: number[];
  colors?: number[];
  bones: Bone[];
}

export interface Bone {
  node: number;
  /** From the part's space to the node's. */
  offset: mat4;
  weights: [vertex: number, weight: number][];
}

export interface Material {
  /** Red, green, blue and alpha, from 0 to 1. */
  color: number[];
  /** Red, green and blue that show whatever the light. */
  glow: number[];
  texture?: Texture;
  /** If set, a point is solid where its alpha reaches this, and clear elsewhere. */
  alphaCutoff?: number;
}

export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export type Wrap = 'repeat' | 'clamp' | 'mirror';

export interface Texture extends Pixels {
  wrapU: Wrap;
  wrapV: Wrap;
}

export type Key = [seconds: number, value: number[]];

export interface Track {
  position: Key[];
  /** Quaternions, as xyzw. */
  rotation: Key[];
  scale: Key[];
}

export interface Animation {
  name: string;
  start: number;
  end: number;
  /** By position in the model's `nodes`. */
  tracks: Map<number, Track>;
}
