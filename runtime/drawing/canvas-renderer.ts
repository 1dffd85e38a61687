// The Canvas 2D back end: for browsers without WebGL2, and for pictures made in Node.

import { NO_TINT } from '../math/color.ts';
import type { Page } from './atlas.ts';
import { type DrawList, QUAD_WORDS, SHAPE_WORDS } from './draw-list.ts';
import { pageCopies, type Renderer } from './renderer.ts';

type Context = CanvasRenderingContext2D;

/** Tinted pictures kept for one page. Past this they are dropped, and made again as needed. */
const MAX_CUTS = 1000;

/** Rounds, but not at exactly 0.5: there, float error could round two tiles' shared edge in opposite ways. */
function toPixel(position: number): number {
  return Math.floor(position + 0.5137);
}

function unrounded(position: number): number {
  return position;
}

/** `tint` is packed as in a quad, with red in the lowest byte. */
function applyTint({ data }: ImageData, tint: number): void {
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = 0; channel < 3; channel++)
      data[at + channel] *= ((tint >> (channel * 8)) & 0xff) / 255;
  }
}

function cssColor(red: number, green: number, blue: number): string {
  return `rgb(${red},${green},${blue})`;
}

/** With `isTransparent`, the background is left transparent. */
export function createCanvasRenderer(
  context: Context,
  createContext: (width: number, height: number) => Context,
  { isTransparent = false, isSmooth = false }: { isTransparent?: boolean; isSmooth?: boolean } = {},
): Renderer {
  const pages = pageCopies(
    (page) => ({ sheet: createContext(page.width, page.height), cuts: new Map<string, Context>() }),
    ({ sheet }, { picture, x, y }) => sheet.drawImage(picture as ImageBitmap, x, y),
  );

  /** Each picture gets a canvas of its own: scaled from a shared one, it would pick up its neighbours. */
  function cutOut(page: Page, region: Int32Array, tint: number): HTMLCanvasElement {
    const { sheet, cuts } = pages.get(page);
    const key = `${region.join()} ${tint}`;
    if (cuts.has(key)) return cuts.get(key)!.canvas;
    if (cuts.size > MAX_CUTS) cuts.clear();
    const [left, top, right, bottom] = region.map((side, at) =>
      Math.round((side * (at % 2 ? page.height : page.width)) / 65535),
    );
    const pixels = sheet.getImageData(left, top, right - left, bottom - top);
    if (tint !== NO_TINT) applyTint(pixels, tint);
    const cut = createContext(pixels.width, pixels.height);
    cut.putImageData(pixels, 0, 0);
    cuts.set(key, cut);
    return cut.canvas;
  }

  function drawBatch(list: DrawList, index: number, scale: number): void {
    const { quads, shapes, batches } = list;
    const { floats, words } = quads;
    const { page, firstQuad, offsetX, offsetY } = batches[index];
    const end = index + 1 < list.batchCount ? batches[index + 1].firstQuad : list.quadCount;
    for (let at = firstQuad * QUAD_WORDS; at < end * QUAD_WORDS; at += QUAD_WORDS) {
      const shape = words[at + 2] * SHAPE_WORDS;
      const [ax, ay, bx, by] = shapes.floats.subarray(shape, shape + 4);
      // An upright quad is put on whole pixels, or its edges would be blended and show as seams.
      const fit = ax === 0 || ay === 0 ? toPixel : unrounded;
      const x = (along: number): number => fit((floats[at] + along + offsetX) * scale);
      const y = (along: number): number => fit((floats[at + 1] + along + offsetY) * scale);
      const picture = cutOut(page, shapes.words.subarray(shape + 4, shape + 8), words[at + 3] & 0xffffff);
      context.setTransform(x(ax) - x(0), y(ay) - y(0), x(bx) - x(0), y(by) - y(0), x(0), y(0));
      context.globalAlpha = (words[at + 3] >>> 24) / 255;
      context.drawImage(picture, 0, 0, 1, 1);
    }
  }

  return (list, scale): void => {
    const { background } = list;
    pages.sweep(list);
    context.imageSmoothingEnabled = isSmooth;
    context.imageSmoothingQuality = 'high';
    context.fillStyle = cssColor(background >> 16, (background >> 8) & 0xff, background & 0xff);
    if (isTransparent) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    else context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (let index = 0; index < list.batchCount; index++) {
      const { clip, glow } = list.batches[index];
      context.save();
      if (clip) {
        const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map((side) =>
          Math.round(side * scale),
        );
        context.beginPath();
        context.rect(x, y, width, height);
        context.clip();
      }
      context.globalCompositeOperation = glow ? 'lighter' : 'source-over';
      drawBatch(list, index, scale);
      context.restore();
    }
  };
}
