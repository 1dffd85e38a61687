// Runs `gameflag import` on a model, and reads back what it wrote.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect } from 'vitest';
import { gameflagIn } from './run-cli.ts';

export interface BakedFrame {
  /** Red, green, blue and alpha. */
  at(x: number, y: number): number[];
  /** Every pixel that is not clear. */
  drawn: { x: number; y: number; color: number[] }[];
  milliseconds: number;
}

export interface Baked {
  warnings: string;
  pivot: { x: number; y: number };
  tags: Record<string, BakedFrame[]>;
}

interface SheetJson {
  frames: { frame: Record<'x' | 'y' | 'w' | 'h', number>; duration: number }[];
  meta: {
    image: string;
    frameTags: { name: string; from: number; to: number }[];
    slices: { keys: Pick<Baked, 'pivot'>[] }[];
  };
}

/** Writes `screens/model.json` under `root`. */
export async function baked(root: string, model: string, ...options: string[]): Promise<Baked> {
  const { code, err } = await gameflagIn(root, 'import', model, '--out', 'screens/model.json', ...options);
  expect(code, err).toBe(0);
  const { frames, meta }: SheetJson = JSON.parse(readFileSync(path.join(root, 'screens/model.json'), 'utf8'));
  const image = await loadImage(readFileSync(path.join(root, 'screens', meta.image)));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const all = frames.map(({ frame, duration }): BakedFrame => {
    const { data } = context.getImageData(frame.x, frame.y, frame.w, frame.h);
    const at = (x: number, y: number) => [...data.subarray((y * frame.w + x) * 4, (y * frame.w + x + 1) * 4)];
    const places = Array.from({ length: frame.w * frame.h }, (_, i) => [
      i % frame.w,
      Math.floor(i / frame.w),
    ]);
    const drawn = places.map(([x, y]) => ({ x, y, color: at(x, y) })).filter(({ color }) => color[3] > 0);
    return { at, drawn, milliseconds: duration };
  });
  const tags = Object.fromEntries(
    meta.frameTags.map(({ name, from, to }) => [name, all.slice(from, to + 1)]),
  );
  return { warnings: err, pivot: meta.slices[0].keys[0].pivot, tags };
}

/** The first and last columns and rows that a frame draws on. */
export function extentOf({ drawn }: BakedFrame): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const columns = drawn.map(({ x }) => x);
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: drawn[0].y,
    bottom: drawn.at(-1)!.y,
  };
}

/** Which of red, green and blue are strong, as in "rg" for yellow. The light changes how strong. */
export function hueOf(color: number[]): string {
  return [...'rgb'].filter((_, i) => color[i] > Math.max(...color.slice(0, 3)) * 0.6).join('');
}
