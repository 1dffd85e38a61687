import { createCanvas, loadImage } from '@napi-rs/canvas';

async function pixelsOf(file: string | Uint8Array): Promise<{ size: string; data: Uint8ClampedArray }> {
  const image = await loadImage(file);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return {
    size: `${image.width} × ${image.height}`,
    data: context.getImageData(0, 0, image.width, image.height).data,
  };
}

/** Compares premultiplied colours, and allows 2 in 255 for rounding. */
export async function differingPixels(
  actual: string | Uint8Array,
  expected: string | Uint8Array,
): Promise<number> {
  const [a, b] = await Promise.all([pixelsOf(actual), pixelsOf(expected)]);
  if (a.size !== b.size) throw new Error(`the picture is ${a.size}, not ${b.size}`);
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    let most = Math.abs(a.data[at + 3] - b.data[at + 3]);
    for (let channel = at; channel < at + 3; channel++) {
      const difference = a.data[channel] * a.data[at + 3] - b.data[channel] * b.data[at + 3];
      most = Math.max(most, Math.round(Math.abs(difference) / 255));
    }
    if (most > 2) count++;
  }
  return count;
}
