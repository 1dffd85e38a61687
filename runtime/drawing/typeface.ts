import type { Picture } from './atlas.ts';
import { GLYPH_MARGIN, type Typeface } from './lettering.ts';

/** Where the baseline is, as a share of the size: the usual place in fonts that include Japanese. */
const BASELINE = 0.875;
const MAX_GLYPH_WIDTH = 4096;
/** Text is measured at this many times its size, because browsers round the widths of small text. */
const MEASURING_SCALE = 16;
/** The first letter is Hebrew, Arabic or another script that runs from right to left. */
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

/** Paints with the browser's own text engine, so every script that the player's system has will work. */
export function createTypeface(
  family: string,
  canvasContext: (width: number, height: number) => CanvasRenderingContext2D,
): Typeface {
  const measuring = canvasContext(1, 1);

  function measure(text: string, size: number): number {
    measuring.font = `${size * MEASURING_SCALE}px ${family}`;
    return measuring.measureText(text).width / MEASURING_SCALE;
  }

  function paint(text: string, size: number, scale: number): Picture {
    const margin = Math.ceil(size * GLYPH_MARGIN * scale);
    const width = Math.min(MAX_GLYPH_WIDTH, Math.ceil(measure(text, size) * scale) + 2 * margin);
    const context = canvasContext(width, Math.ceil(size * scale) + 2 * margin);
    context.font = `${size * scale}px ${family}`;
    context.fillStyle = '#fff';
    context.textAlign = 'left';
    context.direction = STARTS_RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
    context.fillText(text, margin, margin + Math.round(size * scale * BASELINE));
    return context.canvas;
  }

  return { measure, paint };
}
