// The Canvas 2D back end: for browsers without WebGL2, and for pictures made in Node.

import { NO_TINT } from '../math/color.ts';
import type { Point } from '../math/numbers.ts';
import { lengthOf } from '../math/trigonometry.ts';
import type { Page } from './atlas.ts';
import type { Batch, DrawList } from './draw-list.ts';
import type { Lens } from './lens.ts';
import { endOfBatch, readQuad } from './read-quad.ts';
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

function applyTint({ data }: ImageData, tint: number): void {
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = 0; channel < 3; channel++)
      data[at + channel] *= ((tint >> (16 - channel * 8)) & 0xff) / 255;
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
    ({ sheet }, { picture, piece: { x: left, y: top, width, height }, x, y }) =>
      sheet.drawImage(picture as ImageBitmap, left, top, width, height, x, y, width, height),
  );

  /** Each picture gets a canvas of its own: scaled from a shared one, it would pick up its neighbours. */
  function cutOut(page: Page, region: number[], tint: number): HTMLCanvasElement {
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

  /** Draws a batch upright, at `scale` canvas pixels to a game pixel, and then moved by `shift` canvas pixels. */
  function drawBatch(target: Context, list: DrawList, index: number, scale: number, shift: Point): void {
    const { page, firstQuad, offsetX, offsetY, glow } = list.batches[index];
    target.imageSmoothingEnabled = isSmooth;
    target.imageSmoothingQuality = 'high';
    target.globalCompositeOperation = glow ? 'lighter' : 'source-over';
    for (let at = firstQuad; at < endOfBatch(list, index); at++) {
      const { x: left, y: top, ax, ay, bx, by, sides, color } = readQuad(list, at);
      // An upright quad is put on whole pixels, or its edges would be blended and show as seams.
      const fit = ax === 0 || ay === 0 ? toPixel : unrounded;
      const x = (along: number): number => fit((left + along + offsetX) * scale + shift.x);
      const y = (along: number): number => fit((top + along + offsetY) * scale + shift.y);
      target.setTransform(x(ax) - x(0), y(ay) - y(0), x(bx) - x(0), y(by) - y(0), x(0), y(0));
      target.globalAlpha = (color >>> 24) / 255;
      target.drawImage(cutOut(page, sides, color & 0xffffff), 0, 0, 1, 1);
    }
  }

  let upright: Context | undefined;

  /** Canvas 2D blends each edge that is turned. So the batches are drawn upright, and turned as one picture. */
  function drawTurned(list: DrawList, from: number, to: number, scale: number, lens: Lens): void {
    const { width, height } = context.canvas;
    const reach = Math.ceil(lengthOf(width, height) / 2) + 2;
    if (upright?.canvas.width !== 2 * reach) upright = createContext(2 * reach, 2 * reach);
    upright.resetTransform();
    upright.clearRect(0, 0, 2 * reach, 2 * reach);
    const middle = lens.find({ x: width / 2 / scale, y: height / 2 / scale });
    const zoomed = scale * lens.zoom;
    const shift = { x: reach - middle.x * zoomed, y: reach - middle.y * zoomed };
    for (let index = from; index < to; index++) drawBatch(upright, list, index, zoomed, shift);
    const [across, down] = [lens.across / lens.zoom, lens.down / lens.zoom];
    context.globalCompositeOperation = list.batches[from].glow ? 'lighter' : 'source-over';
    context.setTransform(across, down, -down, across, width / 2, height / 2);
    context.drawImage(upright.canvas, -reach, -reach);
  }

  /** Draws a batch, with those after it that turn with it, and returns the number of the next. */
  function drawFrom(list: DrawList, index: number, scale: number): number {
    const { lens, clip, glow } = list.batches[index];
    let end = index + 1;
    if (!lens || lens.across === lens.zoom) {
      const { zoom = 1, x = 0, y = 0 } = lens ?? {};
      drawBatch(context, list, index, scale * zoom, { x: x * scale, y: y * scale });
      return end;
    }
    const turnsAlike = (batch: Batch): boolean =>
      batch.lens === lens && batch.clip === clip && batch.glow === glow;
    while (end < list.batchCount && turnsAlike(list.batches[end])) end++;
    drawTurned(list, index, end, scale, lens);
    return end;
  }

  return (list, scale): void => {
    const { background } = list;
    pages.sweep(list);
    context.imageSmoothingEnabled = isSmooth;
    context.fillStyle = cssColor(background >> 16, (background >> 8) & 0xff, background & 0xff);
    if (isTransparent) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    else context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (let index = 0; index < list.batchCount;) {
      const { clip } = list.batches[index];
      context.save();
      if (clip) {
        const [x, y, width, height] = [clip.x, clip.y, clip.width, clip.height].map((side) =>
          Math.round(side * scale),
        );
        context.beginPath();
        context.rect(x, y, width, height);
        context.clip();
      }
      index = drawFrom(list, index, scale);
      context.restore();
    }
  };
}
