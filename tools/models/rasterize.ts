// Draws a posed model, lit and textured. It needs no GPU, so a sheet can be baked wherever Node runs.

import { mat3, type mat4, vec3 } from 'gl-matrix';
import type { Pixels, Texture, Wrap } from './model.ts';
import type { PosedPart } from './pose.ts';

/** Each pixel is the average of this many samples across, and as many down. */
const SAMPLES = 4;

/**
 * A surface covers those of a pixel's samples whose number here is under its alpha. So glass blends with what is
 * behind it, and nothing has to be sorted.
 */
const COVER_ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank + 0.5) / 16);

/** From the viewer's upper left, in every direction, as a 2D artist would light it. */
const LIGHT = vec3.normalize([], [-0.45, -0.65, 0.6]);
const AMBIENT = 0.55;
const DIRECT = 0.6;

function texelOf(place: number, size: number, wrap: Wrap): number {
  const repeats = Math.floor(place);
  const isMirrored = wrap === 'mirror' && repeats % 2 !== 0;
  const share = wrap === 'clamp' ? place : isMirrored ? 1 - (place - repeats) : place - repeats;
  return Math.max(0, Math.min(size - 1, Math.floor(share * size)));
}

function tint(color: number[], { width, height, data, wrapU, wrapV }: Texture, u: number, v: number): void {
  const at = (texelOf(1 - v, height, wrapV) * width + texelOf(u, width, wrapU)) * 4;
  for (let channel = 0; channel < 4; channel++) color[channel] *= data[at + channel] / 255;
}

function transformAll(values: Float64Array, move: (vector: vec3) => vec3): Float64Array {
  const result = values.slice();
  for (let at = 0; at < result.length; at += 3)
    result.set(move([values[at], values[at + 1], values[at + 2]]), at);
  return result;
}

/** Samples, and how near to the viewer each is. */
interface Target extends Pixels {
  nearness: Float32Array;
}

function drawPart(target: Target, posed: PosedPart, camera: mat4): void {
  const { triangles, uvs, colors, material } = posed.part;
  const turn = mat3.fromMat4([], camera);
  const points = transformAll(posed.positions, (each) =>
    vec3.scale(each, vec3.transformMat4(each, each, camera), SAMPLES),
  );
  const normals = transformAll(posed.normals, (each) => vec3.transformMat3(each, each, turn));
  const color = [0, 0, 0, 0];
  const [face, normal]: vec3[] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  // The triangle's vertices, and each one's share in the sample that is being drawn.
  let [a, b, c, shareA, shareB, shareC] = [0, 0, 0, 0, 0, 0];
  const blend = (values: ArrayLike<number>, stride: number, offset: number): number =>
    values[a * stride + offset] * shareA +
    values[b * stride + offset] * shareB +
    values[c * stride + offset] * shareC;

  function drawSample(x: number, y: number): void {
    const at = y * target.width + x;
    const nearness = blend(points, 3, 2);
    if (nearness <= target.nearness[at]) return;
    for (let i = 0; i < 4; i++) color[i] = material.color[i] * (colors ? blend(colors, 4, i) : 1);
    if (material.texture && uvs) tint(color, material.texture, blend(uvs, 2, 0), blend(uvs, 2, 1));
    if (color[3] < (material.alphaCutoff ?? COVER_ORDER[(y % SAMPLES) * SAMPLES + (x % SAMPLES)])) return;
    vec3.set(normal, blend(normals, 3, 0), blend(normals, 3, 1), blend(normals, 3, 2));
    // Both sides of a face are drawn, so the normal is turned to the side that shows. A face may have none.
    const side = Math.sign(vec3.dot(normal, face));
    const lit = side ? (side * vec3.dot(normal, LIGHT)) / vec3.length(normal) : vec3.dot(face, LIGHT);
    const light = AMBIENT + DIRECT * Math.max(0, lit);
    for (let i = 0; i < 3; i++) target.data[at * 4 + i] = (color[i] * light + material.glow[i]) * 255;
    target.data[at * 4 + 3] = 255;
    target.nearness[at] = nearness;
  }

  for (let first = 0; first < triangles.length; first += 3) {
    [a, b, c] = [triangles[first], triangles[first + 1], triangles[first + 2]];
    const [ax, ay, az] = [points[a * 3], points[a * 3 + 1], points[a * 3 + 2]];
    const [bx, by, bz] = [points[b * 3] - ax, points[b * 3 + 1] - ay, points[b * 3 + 2] - az];
    const [cx, cy, cz] = [points[c * 3] - ax, points[c * 3 + 1] - ay, points[c * 3 + 2] - az];
    const area = vec3.cross(face, [bx, by, bz], [cx, cy, cz])[2];
    if (area === 0) continue;
    vec3.normalize(face, vec3.scale(face, face, Math.sign(area)));
    const left = Math.max(0, Math.round(ax + Math.min(0, bx, cx)));
    const right = Math.min(target.width, Math.round(ax + Math.max(0, bx, cx)));
    const bottom = Math.min(target.height, Math.round(ay + Math.max(0, by, cy)));
    for (let y = Math.max(0, Math.round(ay + Math.min(0, by, cy))); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        shareB = ((x + 0.5 - ax) * cy - (y + 0.5 - ay) * cx) / area;
        shareC = ((y + 0.5 - ay) * bx - (x + 0.5 - ax) * by) / area;
        shareA = 1 - shareB - shareC;
        // The margin keeps rounding from opening a crack between two triangles.
        if (Math.min(shareA, shareB, shareC) > -1e-9) drawSample(x, y);
      }
    }
  }
}

function averaged(samples: Pixels): Pixels {
  const [width, height] = [samples.width / SAMPLES, samples.height / SAMPLES];
  const sums = new Uint16Array(width * height * 4);
  for (let y = 0, from = 0; y < samples.height; y++) {
    for (let x = 0; x < samples.width; x++) {
      const to = (Math.floor(y / SAMPLES) * width + Math.floor(x / SAMPLES)) * 4;
      for (let channel = 0; channel < 4; channel++) sums[to + channel] += samples.data[from++];
    }
  }
  // A colour is averaged over the covered samples alone, or edges would have a dark fringe.
  const data = new Uint8ClampedArray(sums.length);
  for (let at = 0; at < sums.length; at++)
    data[at] = at % 4 === 3 ? sums[at] / SAMPLES ** 2 : (sums[at] * 255) / sums[at | 3];
  return { width, height, data };
}

/** `camera` takes a vertex to pixels, with y downward and z toward the viewer, and scales all three alike. */
export function rasterize(pose: PosedPart[], camera: mat4, width: number, height: number): Pixels {
  const count = width * height * SAMPLES ** 2;
  const target: Target = {
    width: width * SAMPLES,
    height: height * SAMPLES,
    data: new Uint8ClampedArray(count * 4),
    nearness: new Float32Array(count).fill(-Infinity),
  };
  for (const part of pose) drawPart(target, part, camera);
  return averaged(target);
}
