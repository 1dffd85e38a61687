// What each kind of model file needs before assimp can read it.

import path from 'node:path';
import { unescape } from 'node:querystring';
import * as z from 'zod';
import type { AssimpInput } from './assimp.ts';
import { findNamedFile, type ModelSource, withoutBom } from './model-source.ts';

const listOf = <T extends z.ZodRawShape>(
  shape: T,
): z.ZodOptional<z.ZodArray<z.ZodObject<T, z.core.$loose>>> => z.array(z.looseObject(shape)).optional();

/** The parts that are read or changed here. The rest is for assimp. */
const gltfSchema = z.looseObject({
  asset: z.looseObject({ version: z.string().startsWith('2') }),
  extensionsRequired: z.array(z.string()).optional(),
  nodes: listOf({ name: z.unknown().optional() }),
  buffers: listOf({ uri: z.string().optional() }),
  images: listOf({ uri: z.string().optional() }),
  accessors: listOf({ count: z.number() }),
  animations: listOf({ samplers: listOf({ input: z.number(), interpolation: z.string().optional() }) }),
  meshes: listOf({ primitives: listOf({ targets: listOf({}) }) }),
});

/** A .glb starts with its mark, version and length, and then its JSON's length and mark. */
const GLB_HEADER = 20;

function prepareObj(source: ModelSource, bytes: Buffer): AssimpInput {
  const others = new Map<string, Uint8Array>();
  // Each library is given a plain name, since assimpjs asks for a file without its folder.
  const text = bytes.toString('latin1').replaceAll(/^[ \t]*mtllib[ \t]+(.*\S)/gm, (_, name: string) => {
    const written = Buffer.from(name, 'latin1').toString();
    // Renaming a model and its library leaves the old name inside.
    const found =
      findNamedFile(source, written) ?? findNamedFile(source, `${path.parse(source.file).name}.mtl`);
    if (!found) {
      source.warn(`no file "${written}", so its materials are drawn in grey; put it beside the model`);
      return '';
    }
    const plain = `${others.size}.mtl`;
    others.set(plain, withoutBom(source.read(found)));
    return `mtllib ${plain}`;
  });
  return { bytes: Buffer.from(text, 'latin1'), others };
}

function parseJson(json: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(json));
  } catch (cause) {
    throw new Error(`this is cut off, or is not glTF in UTF-8: ${(cause as Error).message}`, { cause });
  }
}

function prepareGltf(source: ModelSource, bytes: Buffer): AssimpInput {
  const { data: gltf, error } = gltfSchema.safeParse(parseJson(bytes));
  if (error)
    throw new Error(`this is not glTF 2, going by "${error.issues[0].path.join('.')}"; export it as that`);
  const packing = gltf.extensionsRequired?.find((name) => /compression|quantization|basisu|webp/.test(name));
  if (packing) throw new Error(`${packing} cannot be read; export the model without it`);
  if (gltf.meshes?.some(({ primitives }) => primitives?.some(({ targets }) => targets?.length)))
    source.warn('its morph targets (shape keys) are left out; only bones and nodes move');
  const samplers = gltf.animations?.flatMap((animation) => animation.samplers ?? []) ?? [];
  // Blender writes whatever stays still as two equal steps.
  if (
    samplers.some(
      ({ input, interpolation }) => interpolation === 'STEP' && (gltf.accessors?.[input]?.count ?? 0) > 2,
    )
  )
    source.warn('its stepped keys are blended; export the animation with a key on every frame');

  // assimp finds a bone by its name, which glTF lets a mesh share. It numbers the nodes that have none.
  for (const node of gltf.nodes ?? []) delete node.name;
  const external = <T extends { uri?: string }>(all: T[] = []): T[] =>
    all.filter(({ uri }) => uri && !uri.startsWith('data:'));
  for (const image of external(gltf.images)) image.uri = unescape(image.uri!);
  const others = new Map<string, Uint8Array>();
  for (const [i, buffer] of external(gltf.buffers).entries()) {
    const found = findNamedFile(source, unescape(buffer.uri!));
    if (!found) throw new Error(`no file "${buffer.uri}", which holds its shape; put it beside the model`);
    others.set((buffer.uri = `${i}.bin`), source.read(found));
  }
  return { bytes: Buffer.from(JSON.stringify(gltf)), others };
}

function prepareGlb(source: ModelSource, bytes: Buffer): AssimpInput {
  if (
    bytes.length < GLB_HEADER ||
    bytes.toString('latin1', 0, 5) !== 'glTF\x02' ||
    bytes.readUInt32LE(8) > bytes.length
  )
    throw new Error('this is cut off, or is not a .glb of glTF 2; export it again');
  const end = GLB_HEADER + bytes.readUInt32LE(12);
  const { bytes: json, others } = prepareGltf(source, bytes.subarray(GLB_HEADER, end));
  const padding = Buffer.alloc(-json.length & 3, ' ');
  const glb = Buffer.concat([bytes.subarray(0, GLB_HEADER), json, padding, bytes.subarray(end)]);
  glb.writeUInt32LE(glb.length, 8);
  glb.writeUInt32LE(json.length + padding.length, 12);
  return { bytes: glb, others };
}

export const FORMATS: Record<string, (source: ModelSource, bytes: Buffer) => AssimpInput> = {
  '.x': (_, bytes) => ({ bytes, others: new Map() }),
  '.gltf': prepareGltf,
  '.glb': prepareGlb,
  '.obj': prepareObj,
};
