import { createCanvas, ImageData } from '@napi-rs/canvas';
import type { Picture } from './picture.ts';

export function encodePng(picture: Picture): Buffer {
  const canvas = createCanvas(picture.width, picture.height);
  canvas.getContext('2d').putImageData(new ImageData(picture.rgba, picture.width, picture.height), 0, 0);
  return canvas.toBuffer('image/png');
}
