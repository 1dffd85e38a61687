// Makes flat shapes look painted, by going over them with short strokes in their own colours.

import type { Canvas } from '@napi-rs/canvas';
import { seeded } from '../pictures/paint/random.ts';
import { drawn } from './pen.ts';

/** Half the width of each brush, broadest first. */
const BRUSHES = [11, 6, 3];
/** A stroke stops at a colour that differs from its own by more than this, which keeps edges sharp. */
const EDGE = 26;

export function painted(flat: Canvas): Canvas {
  const { width, height } = flat;
  const { data } = flat.getContext('2d').getImageData(0, 0, width, height);
  const random = seeded(7);
  const inside = (value: number, size: number): number => Math.min(size - 1, Math.max(0, Math.round(value)));
  const pixelAt = (x: number, y: number): number => 4 * (inside(y, height) * width + inside(x, width));
  const difference = (a: number, b: number): number =>
    Math.abs(data[a] - data[b]) + Math.abs(data[a + 1] - data[b + 1]) + Math.abs(data[a + 2] - data[b + 2]);

  return drawn(width, height, (pen) => {
    pen.drawImage(flat, 0, 0);
    for (const radius of BRUSHES) {
      for (let count = (width * height) / (radius * 34); count > 0; count--) {
        const [x, y] = [random() * width, random() * height];
        const own = pixelAt(x, y);
        const angle = -0.22 + 0.3 * Math.sin(x / 230 + y / 140) + (random() - 0.5) * 0.5;
        const [dx, dy] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
        const fits = (along: number): boolean =>
          [-0.7, 0, 0.7].every(
            (side) => difference(own, pixelAt(x + dx * along - dy * side, y + dy * along + dx * side)) < EDGE,
          );
        let length = 0;
        while (length < 7 && fits(length)) length++;
        if (length < 2) continue;
        const light = 1 + (random() - 0.5) * 0.11;
        const warmth = (random() - 0.5) * 11;
        pen.strokeStyle = `rgba(${[warmth, 0, -warmth].map((shift, i) => inside(data[own + i] * light + shift, 256))},0.5)`;
        pen.lineWidth = radius * (0.8 + random());
        pen.beginPath();
        pen.moveTo(x, y);
        pen.quadraticCurveTo(x + dx, y + dy - radius * 0.4, x + dx * (length - 1), y + dy * (length - 1));
        pen.stroke();
      }
    }
  });
}
