import type { Picture } from './atlas.ts';
import { type Face, GLYPH_MARGIN, type Typeface } from './lettering.ts';

/** Where the baseline is, as a share of the size: the usual place in fonts that include Japanese. */
const BASELINE = 0.875;
const MAX_GLYPH_WIDTH = 4096;
/** Text is measured at this many times its size, because browsers round the widths of small text. */
const MEASURING_SCALE = 16;

/** Paints with the browser's own text engine, so every script that the player's system has will work. */
export function createTypeface(
  family: string,
  canvasContext: (width: number, height: number) => CanvasRenderingContext2D,
): Typeface {
  const measuring = canvasContext(1, 1);
  const font = (size: number, face?: Face): string =>
    `${face?.style ?? ''}${size}px ${face?.family ?? family},${family}`;

  function measure(text: string, size: number, face?: Face): number {
    measuring.font = font(size * MEASURING_SCALE, face);
    return measuring.measureText(text).width / MEASURING_SCALE;
  }

  function paint(text: string, size: number, scale: number, face?: Face): Picture {
    const margin = Math.ceil(size * GLYPH_MARGIN * scale);
    const width = Math.min(MAX_GLYPH_WIDTH, Math.ceil(measure(text, size, face) * scale) + 2 * margin);
    const context = canvasContext(width, Math.ceil(size * scale) + 2 * margin);
    context.font = font(size * scale, face);
    context.fillStyle = '#fff';
    context.textAlign = 'left';
    context.direction = face?.isRightToLeft ? 'rtl' : 'ltr';
    context.fillText(text, margin, margin + Math.round(size * scale * BASELINE));
    return context.canvas;
  }

  return { measure, paint };
}
