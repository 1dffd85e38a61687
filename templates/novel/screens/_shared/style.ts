import { type Area, type Color, dialogueStyle, type Graphics } from 'gameflag';
import type * as z from 'zod';

/** A row of stages/_data/styles.json. Every screen uses the row "box". */
export const styleRow = dialogueStyle();

export type Style = z.output<typeof styleRow> &
  Record<'text' | 'accent' | 'muted' | 'background' | 'highlight', Color>;

export function styleOf(styles: Record<string, z.output<typeof styleRow>>): Style {
  return {
    text: '#ffffff',
    accent: '#ffd08a',
    muted: '#9c96b4',
    background: '#1d1a33',
    highlight: '#4a4078',
    ...styles.box,
  };
}

export function whole({ width, height }: { width: number; height: number }): Area {
  return { x: 0, y: 0, width, height };
}

/** Scales a picture of any size to fill the area, and crops what is left over. */
export function drawCovering(g: Graphics, picture: string, area: Area, alpha = 1): void {
  const { width, height } = g.sizeOf(picture);
  const scale = Math.max(area.width / width, area.height / height);
  g.clip(area);
  g.sprite(picture, area.x + area.width / 2, area.y + area.height / 2, { scale, alpha });
  g.clip();
}

/** One line that is already in the player's language, centred on the point. A long one shrinks to fit the width. */
export function drawLabel(
  g: Graphics,
  words: string,
  { x, y, width }: Omit<Area, 'height'>,
  options: { size: number; color: Color; alpha?: number; shadow?: Color },
): void {
  const text = { literal: words };
  const size = options.size * Math.min(1, width / g.measure(text, { size: options.size }).width);
  g.text(text, x, y - size * 0.62, { ...options, size, align: 'center' });
}
