// Reads a model's file into a `Model`.

import path from 'node:path';
import { mat4 } from 'gl-matrix';
import { type AssimpAnimation, type AssimpNode, readScene, textOf } from './assimp.ts';
import { FORMATS } from './formats.ts';
import { type ModelSource, withoutBom } from './model-source.ts';
import type { Animation, Key, Model, ModelNode, Part, Track } from './model.ts';
import { createSurfaceReader } from './surfaces.ts';

/** DirectX's own rate, for a file that gives none. */
const DEFAULT_TICKS_PER_SECOND = 4800;

function matrixOf(rows: number[]): mat4 {
  return mat4.transpose([], rows);
}

function readAnimation(
  { name, tickspersecond, channels }: AssimpAnimation,
  nodeNamed: Map<string, number>,
): Animation {
  const timed = (keys: Key[] = []): Key[] =>
    keys.map(([tick, value]) => [tick / (tickspersecond || DEFAULT_TICKS_PER_SECOND), value]);
  const tracks = new Map<number, Track>();
  for (const { name: node, positionkeys, rotationkeys, scalingkeys } of channels) {
    const rotation = timed(rotationkeys).map(([time, [w, x, y, z]]): Key => [time, [x, y, z, w]]);
    if (nodeNamed.has(node))
      tracks.set(nodeNamed.get(node)!, {
        position: timed(positionkeys),
        rotation,
        scale: timed(scalingkeys),
      });
  }
  const moving = [...tracks.values()].flatMap<Key[]>(Object.values).filter((keys) => keys.length > 1);
  const end = Math.max(0, ...moving.map((keys) => keys.at(-1)![0]));
  return { name: textOf(name), start: Math.min(end, ...moving.map((keys) => keys[0][0])), end, tracks };
}

/** Gives a name to an animation that has none, and a number to one whose name is taken. */
function withOwnNames(animations: Animation[]): Animation[] {
  const taken = new Set<string>();
  return animations.map((animation) => {
    const stem = animation.name || 'animation';
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    taken.add(name);
    return { ...animation, name };
  });
}

export async function readModel(source: ModelSource): Promise<Model> {
  const extension = path.extname(source.file).toLowerCase();
  const bytes = withoutBom(source.read(source.file));
  if (bytes.length === 0) throw new Error('this file is empty');
  const scene = await readScene(extension, FORMATS[extension](source, bytes));

  const nodes: ModelNode[] = [];
  const placed: { node: number; mesh: number }[] = [];
  function addNode({ name, transformation, meshes = [], children = [] }: AssimpNode, parent: number): void {
    const node = nodes.push({ name, parent, rest: matrixOf(transformation) }) - 1;
    for (const mesh of meshes) placed.push({ node, mesh });
    for (const child of children) addNode(child, node);
  }
  addNode(scene.rootnode, -1);
  const nodeNamed = new Map(nodes.map(({ name }, i) => [name, i]));

  const surfaceOf = createSurfaceReader(source, scene);
  const parts: Part[] = [];
  for (const { node, mesh: index } of placed) {
    const mesh = scene.meshes![index];
    const triangles = mesh.faces.filter((face) => face.length === 3).flat();
    // Some exporters list bones that they then leave out. The other bones carry those vertices.
    const bones = (mesh.bones ?? []).flatMap(({ name, offsetmatrix, weights }) =>
      nodeNamed.has(name) ? { node: nodeNamed.get(name)!, offset: matrixOf(offsetmatrix), weights } : [],
    );
    if (triangles.length > 0)
      parts.push({
        node,
        triangles,
        positions: mesh.vertices,
        normals: mesh.normals,
        bones,
        ...(await surfaceOf(mesh)),
      });
  }
  if (parts.length === 0) throw new Error('it has no faces to draw');
  return {
    nodes,
    parts,
    animations: withOwnNames((scene.animations ?? []).map((each) => readAnimation(each, nodeNamed))),
  };
}
