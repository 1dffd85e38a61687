// The icons of an installed game, made from its `icon.png`.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';

export const ICON_SOURCE = 'icon.png';

export interface Icon {
  file: string;
  size: number;
  /** `maskable` is cut to a shape of the launcher's choice. `apple` is for an iPhone's home screen. */
  purpose: 'any' | 'maskable' | 'apple';
}

export const ICONS: Icon[] = [
  { file: 'gameflag-icons/192.png', size: 192, purpose: 'any' },
  { file: 'gameflag-icons/512.png', size: 512, purpose: 'any' },
  { file: 'gameflag-icons/maskable.png', size: 512, purpose: 'maskable' },
  { file: 'gameflag-icons/apple.png', size: 180, purpose: 'apple' },
];

/** A mask may leave only a circle this wide. */
const MASKED_SHARE = 0.8;
/** A sprite may reach its corners, where a picture with a background has its own margin. */
const SPRITE_SHARE = 0.75;
/** A picture up to this size is taken for pixel art, and is enlarged without smoothing. */
const PIXEL_ART_SIDE = 128;

function drawFlag(): Canvas {
  const canvas = createCanvas(16, 16);
  const context = canvas.getContext('2d');
  context.fillStyle = '#16213a';
  context.fillRect(0, 0, 16, 16);
  context.fillStyle = '#f4f1e8';
  context.fillRect(4, 2, 1, 12);
  context.fillStyle = '#ffc857';
  [2, 5, 8, 8, 5, 2].forEach((length, row) => context.fillRect(5, 3 + row, length, 1));
  return canvas;
}

async function readPicture(root: string): Promise<Canvas> {
  const file = path.join(root, ICON_SOURCE);
  if (!existsSync(file)) return drawFlag();
  const image = await loadImage(readFileSync(file)).catch((cause): never => {
    throw new Error(`${ICON_SOURCE} is not a picture that can be read; save it again as a PNG`, { cause });
  });
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas;
}

/** A sprite gets a margin of `background`. A picture with its own background is extended in its corner's colour. */
function drawIcon(picture: Canvas, { size, purpose }: Icon, background: string): Uint8Array {
  const [red, green, blue, alpha] = picture.getContext('2d').getImageData(0, 0, 1, 1).data;
  const isSprite = alpha < 255;
  const share = (purpose === 'maskable' ? MASKED_SHARE : 1) * (isSprite ? SPRITE_SHARE : 1);
  const side = Math.max(picture.width, picture.height);
  const fit = (size * share) / side;
  const isPixelArt = side <= PIXEL_ART_SIDE && fit >= 1;
  const scale = isPixelArt && share < 1 ? Math.floor(fit) : fit;
  const [width, height] = [picture.width * scale, picture.height * scale];

  const canvas = createCanvas(size, size);
  const context = canvas.getContext('2d');
  context.fillStyle = isSprite ? background : `rgb(${red},${green},${blue})`;
  context.fillRect(0, 0, size, size);
  context.imageSmoothingEnabled = !isPixelArt;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, Math.round((size - width) / 2), Math.round((size - height) / 2), width, height);
  return canvas.toBuffer('image/png');
}

export async function iconFiles(root: string, background: string): Promise<Map<string, Uint8Array>> {
  const picture = await readPicture(root);
  return new Map(ICONS.map((icon) => [icon.file, drawIcon(picture, icon, background)]));
}
