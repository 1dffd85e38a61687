import type { Color } from '../../math/color.ts';
import type { Graphics } from '../../drawing/graphics.ts';
import type { Viewport } from '../../input/viewport.ts';
import type { Area } from '../../math/numbers.ts';
import type { ScreenContext } from '../../screen/define-screen.ts';

/** How dialogue, lists and buttons look and sound. Sprites and sounds are names among the screen's assets. */
export interface BoxStyle {
  /** A nine-slice. Without one, a box is a plain outlined rectangle. */
  panel?: string;
  cursor?: string;
  text?: Color;
  /** For a speaker's name, and the row under the cursor. */
  accent?: Color;
  /** For a row that cannot be chosen. */
  muted?: Color;
  /** Behind the row under the cursor. */
  highlight?: Color;
  /** Of a box that has no `panel`. */
  background?: Color;
  /** Of the box, but not its text. From 0 to 1. */
  opacity?: number;
  sounds?: { move?: string; confirm?: string; cancel?: string; talk?: string };
}

/** Pass the whole context. Without `viewport` and `gameflag`, a box does not adapt to touch or refuse stray presses. */
export type BoxContext = Pick<ScreenContext, 'input' | 'sound' | 'localize' | 'width' | 'height'> &
  Partial<Pick<ScreenContext, 'viewport' | 'gameflag'>>;

export function viewportOf({ viewport, width, height }: BoxContext): Viewport {
  return (
    viewport ?? { width, height, isUpright: false, isTouch: false, minTarget: 0, minText: 0, isLive: false }
  );
}

const DEFAULT_COLORS = {
  text: 0xffffff,
  accent: 0xffd75e,
  muted: 0x8a93a8,
  highlight: 0x2f4468,
  background: 0x141c30,
};
/** Between a box's edge and what is in it. */
export const PADDING = 10;
export const TEXT_SIZE = 16;

export function textSizeFor({ minText }: Viewport): number {
  return Math.max(TEXT_SIZE, minText);
}

export function colorOf(style: BoxStyle, role: keyof typeof DEFAULT_COLORS): Color {
  return style[role] ?? DEFAULT_COLORS[role];
}

export function drawBox(g: Graphics, style: BoxStyle, { x, y, width, height }: Area): void {
  const alpha = style.opacity;
  if (style.panel) return g.nineSlice(style.panel, x, y, width, height, alpha);
  g.rect(x, y, width, height, colorOf(style, 'background'), { alpha });
  g.rect(x, y, width, height, colorOf(style, 'text'), { alpha, thickness: 2 });
}

/** At any `zoom` but 1, the game is not drawn in large pixels, so the dot becomes a smooth arrowhead. */
export function drawCursor(
  g: Graphics,
  style: BoxStyle,
  x: number,
  y: number,
  rotation: number = 0,
  zoom: number = 1,
): void {
  const color = colorOf(style, 'accent');
  if (style.cursor) return g.sprite(style.cursor, x, y, { rotation });
  if (zoom === 1) return g.circle(x, y, 3, color);
  const step = 1 / g.lettering.scale;
  const reach = 3 * Math.min(zoom, 2);
  const way = rotation === 0 || rotation === 90 ? 1 : -1;
  for (let along = -reach; along < reach; along += step) {
    const half = (reach - along) * 0.65;
    if (rotation % 180) g.rect(x - half, y + along * way, 2 * half, step, color);
    else g.rect(x + along * way, y - half, step, 2 * half, color);
  }
}

export function playBoxSound(
  context: BoxContext,
  style: BoxStyle,
  occasion: keyof NonNullable<BoxStyle['sounds']>,
): void {
  const name = style.sounds?.[occasion];
  if (name) context.sound(name);
}
