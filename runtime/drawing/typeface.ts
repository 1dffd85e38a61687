import type { Picture } from './atlas.ts';
import { GLYPH_MARGIN, type Typeface } from './lettering.ts';

/** Where the baseline is, as a share of the size: the usual place in fonts that include Japanese. */
const BASELINE = 0.875;
const WIDEST_GLYPH = 4096;

/** Paints with the browser's own text engine, so every script that the player's system has will work. */
export function createTypeface(
  family: string,
  canvasContext: (width: number, height: number) => CanvasRenderingContext2D,
): Typeface {
  const ruler = canvasContext(1, 1);

  function measure(text: string, size: number): number {
    // Measured large, since browsers round the widths of small text.
    ruler.font = `${size * 16}px ${family}`;
    return ruler.measureText(text).width / 16;
  }

  function paint(text: string, size: number, scale: number): Picture {
    const margin = Math.ceil(size * GLYPH_MARGIN * scale);
    const width = Math.min(WIDEST_GLYPH, Math.ceil(measure(text, size) * scale) + 2 * margin);
    const context = canvasContext(width, Math.ceil(size * scale) + 2 * margin);
    context.font = `${size * scale}px ${family}`;
    context.fillStyle = '#fff';
    context.textAlign = 'left';
    context.direction = /^\P{L}*[\u0590-\u08ff]/u.test(text) ? 'rtl' : 'ltr';
    context.fillText(text, margin, margin + Math.round(size * scale * BASELINE));
    return context.canvas;
  }

  return { measure, paint };
}
