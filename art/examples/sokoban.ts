// Makes the pictures and sounds of examples/sokoban: npx tsx art/examples/sokoban.ts
import { writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { encodeWav } from '../sound/encode.ts';

const SCREENS = new URL('../../examples/sokoban/screens/', import.meta.url);
const SIZE = 16;
const RATE = 22_050;

/** A colour, then x, y, width and height for each rectangle of that colour. */
type Layer = [color: string, ...rectangles: number[]];

function crate(shadow: string, frame: string, planks: string): Layer[] {
  return [
    [shadow, 1, 1, 14, 14],
    [frame, 2, 2, 12, 12],
    [shadow, 4, 4, 8, 8],
    [planks, 4, 5, 2, 7, 7, 5, 2, 7, 10, 5, 2, 7],
  ];
}

const pictures: Record<string, Layer[]> = {
  'puzzle/floor': [
    ['#2f3650', 0, 0, 16, 16],
    ['#39415e', 0, 0, 15, 15],
  ],
  'puzzle/wall': [
    ['#3b4a6b', 0, 0, 16, 16],
    ['#6c82a8', 0, 0, 15, 7, 0, 8, 7, 7, 8, 8, 8, 7],
    ['#92a8c9', 0, 0, 15, 1, 0, 8, 7, 1, 8, 8, 8, 1],
  ],
  'puzzle/goal': [['#7fe0a0', 5, 4, 5, 1, 5, 10, 5, 1, 4, 5, 1, 5, 10, 5, 1, 5, 7, 7, 1, 1]],
  'puzzle/keeper': [
    ['#f4c9a0', 4, 3, 8, 5, 2, 9, 12, 3],
    ['#e0524d', 4, 0, 8, 3, 3, 3, 10, 1, 3, 8, 10, 2],
    ['#4f9be0', 4, 10, 8, 3, 5, 8, 1, 2, 10, 8, 1, 2, 4, 13, 3, 1, 9, 13, 3, 1],
    ['#171a28', 6, 5, 1, 2, 9, 5, 1, 2, 3, 14, 4, 2, 9, 14, 4, 2],
  ],
  '_shared/crate': crate('#5e3a22', '#e0a458', '#c07f3e'),
  '../icon': crate('#5e3a22', '#e0a458', '#c07f3e'),
  'puzzle/stored': crate('#24503a', '#7fe0a0', '#4fae78'),
};

/** Plucked notes, in hertz, one after another. */
const sounds = {
  'puzzle/step': { seconds: 0.04, notes: [330] },
  'puzzle/push': { seconds: 0.05, notes: [147, 123] },
  'puzzle/solved': { seconds: 0.12, notes: [523, 659, 784, 1047] },
};

for (const [name, layers] of Object.entries(pictures)) {
  const canvas = createCanvas(SIZE, SIZE);
  const pen = canvas.getContext('2d');
  for (const [color, ...flat] of layers) {
    pen.fillStyle = color;
    for (let at = 0; at < flat.length; at += 4)
      pen.fillRect(flat[at], flat[at + 1], flat[at + 2], flat[at + 3]);
  }
  writeFileSync(new URL(`${name}.png`, SCREENS), canvas.toBuffer('image/png'));
}

for (const [name, { seconds, notes }] of Object.entries(sounds)) {
  const length = Math.round(seconds * RATE);
  const samples = Float32Array.from({ length: length * notes.length }, (_, index) => {
    const age = index % length;
    const triangle = Math.asin(Math.sin((2 * Math.PI * notes[Math.floor(index / length)] * age) / RATE));
    return 0.25 * triangle * (1 - age / length);
  });
  writeFileSync(new URL(`${name}.wav`, SCREENS), encodeWav(samples, RATE));
}
