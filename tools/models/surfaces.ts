// How a mesh is coloured: its material, its texture and its vertices' own colours.

import { type AssimpMesh, type AssimpScene, textOf } from './assimp.ts';
import type { ModelSource } from './model-source.ts';
import type { Part, Pixels, Wrap } from './model.ts';
import { loadTexture } from './textures.ts';

type Surface = Pick<Part, 'material' | 'uvs' | 'colors'>;

/** assimp's numbers for what a texture is used for, and for how it wraps. */
const COLOR_MAP = 1;
const GLOW_MAP = 4;
const WRAPS: Wrap[] = ['repeat', 'clamp', 'mirror'];

const WHITE = [1, 1, 1];

/** glTF gives amounts of light, where the other formats and all textures give a screen's values. */
function toScreenValues(light: number[]): number[] {
  return light.map((value, i) => (i % 4 === 3 ? value : Math.max(0, value) ** (1 / 2.2)));
}

/** assimp restates glTF's texture transform about another centre. This finds glTF's offset again, and applies it. */
function transformed(uvs: number[], [shiftU, shiftV, scaleU, scaleV, turn]: number[]): number[] {
  const [cos, sin] = [Math.cos(-turn), Math.sin(-turn)];
  const offsetU = shiftU - (scaleU / 2) * (sin - cos + 1);
  const offsetV = (scaleV / 2) * (sin + cos - 1) + 1 - scaleV - shiftV;
  return uvs.map((_, i) => {
    // In glTF, v goes downward.
    const [u, v] = [uvs[i - (i % 2)] * scaleU, (1 - uvs[i - (i % 2) + 1]) * scaleV];
    return i % 2 === 0 ? u * cos + v * sin + offsetU : 1 - (v * cos - u * sin + offsetV);
  });
}

export function createSurfaceReader(
  source: ModelSource,
  scene: AssimpScene,
): (mesh: AssimpMesh) => Promise<Surface> {
  const pictures = new Map<string, Pixels | undefined>();

  return async (mesh): Promise<Surface> => {
    const { properties } = scene.materials[mesh.materialindex];
    const get = <T>(key: string, map = 0): T | undefined =>
      properties.find((each) => each.key === key && each.semantic === map)?.value as T | undefined;
    const wrapOf = (key: string): Wrap =>
      WRAPS[Buffer.from(get<string>(key, COLOR_MAP) ?? '', 'base64')[0]] ?? 'repeat';

    const set = get<number>('$tex.uvwsrc', COLOR_MAP) ?? 0;
    const uvs = mesh.texturecoords?.[set]?.filter((_, i) => i % mesh.numuvcomponents![set] < 2);
    const name = textOf(get<string>('$tex.file', COLOR_MAP) ?? '');
    if (name && !pictures.has(name)) pictures.set(name, await loadTexture(source, scene, name));
    const picture = uvs && pictures.get(name);
    const texture = picture && { ...picture, wrapU: wrapOf('$tex.mapmodeu'), wrapV: wrapOf('$tex.mapmodev') };

    const [red, green, blue, alpha = get<number>('$mat.opacity') ?? 1] =
      get<number[]>('$clr.diffuse') ?? WHITE;
    const glow = (get('$tex.file', GLOW_MAP) ? undefined : get<number[]>('$clr.emissive')) ?? [0, 0, 0];
    const colors = mesh.colors?.[0];
    const alphaMode = get<string>('$mat.gltf.alphaMode');
    // Outside glTF, a texture or the vertices' colours take the place of the material's.
    if (alphaMode === undefined)
      return {
        material: { color: [...(texture || colors ? WHITE : [red, green, blue]), alpha], glow, texture },
        uvs,
        colors,
      };

    const transform = get<number[]>('$tex.uvtrafo', COLOR_MAP);
    return {
      material: {
        color: toScreenValues([red, green, blue, alpha]),
        glow: toScreenValues(glow),
        texture,
        alphaCutoff: { OPAQUE: 0, MASK: get<number>('$mat.gltf.alphaCutoff') }[alphaMode],
      },
      uvs: uvs && transform ? transformed(uvs, transform) : uvs,
      colors: colors && toScreenValues(colors),
    };
  };
}
