// Drawing with SVG path data, which keeps each shape to one line.

import { type Canvas, createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;
export type Paint = Pen['fillStyle'];
export type Drawing = (pen: Pen) => void;

export function drawn(width: number, height: number, drawing: Drawing): Canvas {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.lineCap = pen.lineJoin = 'round';
  drawing(pen);
  return canvas;
}

export function oval(x: number, y: number, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function fill(pen: Pen, path: string, paint: Paint): void {
  pen.fillStyle = paint;
  // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- A pen is no array.
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

export function within(pen: Pen, path: string, draw: () => void): void {
  pen.save();
  pen.clip(new Path2D(path));
  draw();
  pen.restore();
}

export function placed(pen: Pen, x: number, y: number, scale: number, draw: Drawing, degrees = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(scale, scale);
  draw(pen);
  pen.restore();
}

/** Evenly spaced colours from `top` down to `bottom`. */
export function gradient(pen: Pen, top: number, bottom: number, colors: readonly string[]): Paint {
  const paint = pen.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, i) => paint.addColorStop(i / (colors.length - 1), color));
  return paint;
}

/** A soft spot of a `#rrggbb` colour. */
export function glow(pen: Pen, x: number, y: number, radius: number, color: string, alpha = 'aa'): void {
  const paint = pen.createRadialGradient(x, y, 0, x, y, radius);
  paint.addColorStop(0, color + alpha);
  paint.addColorStop(1, `${color}00`);
  fill(pen, oval(x, y, radius), paint);
}

/** The `#rrggbb` colour that is `share` of the way from one to the other. */
export function blend(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
