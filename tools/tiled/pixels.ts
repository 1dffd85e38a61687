// The only place where the importer decodes an image. The canvas library is native and slow to load,
// so this module is imported on demand.

import { createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import type { Area } from '../../runtime/math/numbers.ts';
import type { SourceImage } from './source-image.ts';

const COLOR_PROFILES = ['gAMA', 'cHRM', 'iCCP', 'cICP'];

/** Tiled takes a PNG's colours as they are stored, and a transparent colour must match them exactly. */
function withoutProfile(bytes: Uint8Array): Buffer {
  const file = Buffer.from(bytes);
  if (file.toString('latin1', 1, 4) !== 'PNG') return file;
  const kept = [file.subarray(0, 8)];
  for (let at = 8, end = 0; at + 8 <= file.length; at = end) {
    end = at + 12 + file.readUInt32BE(at);
    if (!COLOR_PROFILES.includes(file.toString('latin1', at + 4, at + 8))) kept.push(file.subarray(at, end));
  }
  return Buffer.concat(kept);
}

export function decodeImage(bytes: Uint8Array): Promise<Image> {
  return loadImage(withoutProfile(bytes));
}

/** Makes a PNG of an image or a part of it, with its transparent colour cleared. */
export function createRepainter(): (image: SourceImage, part?: Area) => Promise<Uint8Array> {
  let last: { image: SourceImage; decoded: Image } | undefined;
  return async (
    image,
    part = { x: 0, y: 0, width: image.width, height: image.height },
  ): Promise<Uint8Array> => {
    if (last?.image !== image) {
      const decoded = await decodeImage(image.bytes).catch(() =>
        image.entry.fail('this image is damaged', 'image'),
      );
      last = { image, decoded };
    }
    const canvas = createCanvas(part.width, part.height);
    const context = canvas.getContext('2d');
    context.drawImage(last.decoded, -part.x, -part.y);
    if (image.clearColor) {
      const [red, green, blue] = image.clearColor;
      const pixels = context.getImageData(0, 0, part.width, part.height);
      const { data } = pixels;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] === red && data[at + 1] === green && data[at + 2] === blue && data[at + 3] === 255)
          data[at + 3] = 0;
      }
      context.putImageData(pixels, 0, 0);
    }
    return canvas.encode('png');
  };
}
