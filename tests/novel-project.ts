// The files that docs/novel.md has a writer add to a new novel.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas } from '@napi-rs/canvas';

export const GUIDE = readFileSync(new URL('../docs/novel.md', import.meta.url), 'utf8');

/** In the guide's order, so a later one may replace an earlier. */
export const GUIDE_FILES = Array.from(
  GUIDE.matchAll(/^```\w+\n\/\/ (\S+)\n(.*?)^```/gms),
  ([, file, text]): [string, string] => [file, text],
);

export function picture(width: number, height: number, color: string, type: 'png' | 'jpeg' = 'png'): Buffer {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = color;
  pen.fillRect(0, 0, width, height);
  return type === 'png' ? canvas.encodeSync('png') : canvas.encodeSync('jpeg');
}

/** Of sizes unlike the sample's, and each of one colour, so that a test can tell which is on show. */
export function guidePictures(): [string, Buffer][] {
  return [
    ['stages/novel/backgrounds/garden.jpg', picture(3000, 2000, '#00ff00', 'jpeg')],
    ['stages/novel/people/Ida/happy.png', picture(40, 90, '#0000ff')],
    ['stages/novel/people/Ida/cross.png', picture(40, 90, '#ff0000')],
  ];
}

export function writeFiles(root: string, files: [string, string | Buffer][]): void {
  for (const [file, content] of files) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), content);
  }
}
