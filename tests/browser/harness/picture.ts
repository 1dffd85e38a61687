import type { Page } from 'playwright-core';

export interface Picture {
  width: number;
  height: number;
  rgba: Buffer;
}

/** Shows one more frame, and reads the canvas before WebGL discards what it drew. */
export async function nextPicture(page: Page, hz: number = 60): Promise<Picture> {
  const { base64, ...size } = await page.evaluate((elapsed) => {
    showFrame(elapsed);
    const canvas = document.querySelector('canvas')!;
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    let text = '';
    for (let at = 0; at < data.length; at += 8192) {
      text += Reflect.apply(String.fromCharCode, undefined, data.subarray(at, at + 8192));
    }
    return { width, height, base64: btoa(text) };
  }, 1000 / hz);
  return { ...size, rgba: Buffer.from(base64, 'base64') };
}

/** Every colour in the picture, as `rrggbb`. */
export function coloursOf({ rgba }: Picture): string[] {
  const colours = new Set<number>();
  for (let at = 0; at < rgba.length; at += 4) colours.add(rgba.readUIntBE(at, 3));
  return [...colours].map((colour) => colour.toString(16).padStart(6, '0'));
}

export function channelsAt({ width, rgba }: Picture, x: number, y: number): number[] {
  const at = (y * width + x) * 4;
  return [rgba[at], rgba[at + 1], rgba[at + 2]];
}
