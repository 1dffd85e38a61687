import type { Area, Color, Graphics, Text } from 'gameflag';

export interface FittedOptions {
  size?: number;
  color?: Color;
  alpha?: number;
  shadow?: Color;
  align?: 'left' | 'center' | 'right';
}

/** One line, made smaller if it would be wider than `width`: an author's names and font can be of any width. */
export function drawFitted(
  g: Graphics,
  text: Text,
  x: number,
  y: number,
  width: number,
  options: FittedOptions = {},
): void {
  const { size: largest = 16 } = options;
  const natural = g.measure(text, { size: largest }).width;
  // In whole pixels, since each size has its own glyphs on the atlas.
  const size = natural <= width ? largest : Math.max(1, Math.floor((largest * width) / natural));
  g.text(text, x, y + Math.floor((largest - size) / 2), { ...options, size });
}

const SMALLEST_PARAGRAPH = 8;

/** Wrapped lines, made smaller if they would not fit the area. Returns their height. */
export function drawParagraph(g: Graphics, text: Text, { x, y, width, height }: Area, color: Color): number {
  for (let size = 16; ; size--) {
    const options = { size, width, color, lineHeight: size + 2 };
    const used = g.measure(text, options).height;
    if (used > height && size > SMALLEST_PARAGRAPH) continue;
    g.text(text, x, y, options);
    return used;
  }
}
