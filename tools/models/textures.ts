// Finds and decodes the pictures that a model's materials name.

import { createRequire } from 'node:module';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { imageMeta } from 'image-meta';
import type { AssimpScene } from './assimp.ts';
import { findNamedFile, type ModelSource } from './model-source.ts';
import type { Pixels } from './model.ts';

const MAX_SIDE = 8192;

const Tga: new () => { load(bytes: Uint8Array): void; getImageData(into: Pixels): Pixels } = createRequire(
  import.meta.url,
)('tga-js');

async function decode(name: string, bytes: Buffer): Promise<Pixels> {
  // A TGA file starts with no mark of its own.
  const isTga = /\.tga$/i.test(name);
  const { width = 0, height = 0 } = isTga
    ? { width: bytes.readUInt16LE(12), height: bytes.readUInt16LE(14) }
    : imageMeta(bytes);
  if (Math.max(width, height) > MAX_SIDE) throw new Error('too large');
  if (isTga) {
    const tga = new Tga();
    tga.load(bytes);
    return tga.getImageData({ width, height, data: new Uint8ClampedArray(width * height * 4) });
  }
  const image = await loadImage(bytes);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return { width: image.width, height: image.height, data };
}

/** Resolves to nothing, after a warning, if the picture cannot be had. */
export async function loadTexture(
  source: ModelSource,
  scene: AssimpScene,
  name: string,
): Promise<Pixels | undefined> {
  // assimp calls the pictures inside a file *0, *1 and so on.
  const inside = name.startsWith('*') ? scene.textures?.[Number(name.slice(1))] : undefined;
  // DDS is common with .x and cannot be decoded here, so a PNG of the same name stands in for it.
  const wanted = name.replace(/\.dds$/i, '.png');
  const found = inside ? undefined : findNamedFile(source, wanted);
  if (!inside && !found) {
    const advice = wanted === name ? 'put it beside the model' : `save "${name}" as that PNG`;
    source.warn(`no texture "${wanted}", so a plain colour is drawn; ${advice}`);
    return undefined;
  }
  return decode(wanted, inside ? Buffer.from(inside.data, 'base64') : Buffer.from(source.read(found!))).catch(
    () => {
      source.warn(
        `${inside ? 'a texture inside it' : `the texture "${wanted}"`} is not a whole PNG, JPEG, WebP, BMP or TGA of at most ${MAX_SIDE} pixels a side, so a plain colour is drawn`,
      );
      return undefined;
    },
  );
}
