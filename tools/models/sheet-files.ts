// What is written for a baked sheet, besides its picture.

import { createCanvas } from '@napi-rs/canvas';
import type { BakedSheet } from './bake.ts';

/** As Aseprite's "Export Sprite Sheet" writes it, in its array form. */
export function asepriteJson(
  { picture, width: w, height: h, pivot, frames, tags }: BakedSheet,
  image: string,
): string {
  const whole = { x: 0, y: 0, w, h };
  const json = {
    frames: frames.map(({ x, y, milliseconds }, i) => ({
      filename: String(i),
      frame: { x, y, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: whole,
      sourceSize: { w, h },
      duration: milliseconds,
    })),
    meta: {
      app: 'gameflag import',
      image,
      format: 'RGBA8888',
      size: { w: picture.width, h: picture.height },
      scale: '1',
      frameTags: tags.map((tag) => ({ ...tag, direction: 'forward' })),
      slices: [{ name: 'ground', color: '#0000ffff', keys: [{ frame: 0, bounds: whole, pivot }] }],
    },
  };
  return `${JSON.stringify(json)}\n`;
}

const PREVIEW_WIDTH = 1024;
const LABEL_HEIGHT = 16;
const LABEL_WIDTH = 128;

/** Each tag under its name, with as many of its frames as fit on a row, and a dot on the pivot. */
export function previewOf({ picture, width, height, pivot, frames, tags }: BakedSheet): Promise<Buffer> {
  const longest = Math.max(...tags.map(({ from, to }) => to - from + 1));
  const shown = Math.min(longest, Math.max(1, Math.floor(PREVIEW_WIDTH / width)));
  const [cellWidth, cellHeight] = [Math.max(LABEL_WIDTH, shown * width), height + LABEL_HEIGHT];
  const columns = Math.min(
    tags.length,
    Math.max(Math.floor(PREVIEW_WIDTH / cellWidth), Math.ceil((tags.length * cellHeight) / 4096)),
  );
  const preview = createCanvas(columns * cellWidth, Math.ceil(tags.length / columns) * cellHeight);
  const context = preview.getContext('2d');
  context.fillStyle = '#3b4a5e';
  context.fillRect(0, 0, preview.width, preview.height);
  context.fillStyle = '#ffd54a';
  context.font = '12px sans-serif';
  for (const [i, { name, from, to }] of tags.entries()) {
    const [left, top] = [(i % columns) * cellWidth, Math.floor(i / columns) * cellHeight + LABEL_HEIGHT];
    context.fillText(name, left + 2, top - 3, cellWidth - 4);
    const count = Math.min(shown, to - from + 1);
    for (let place = 0; place < count; place++) {
      const { x, y } = frames[from + Math.floor((place * (to - from + 1)) / count)];
      context.drawImage(picture, x, y, width, height, left + place * width, top, width, height);
      context.fillRect(left + place * width + pivot.x - 1, top + pivot.y - 1, 2, 2);
    }
  }
  return preview.encode('png');
}
