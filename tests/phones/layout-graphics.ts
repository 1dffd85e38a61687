// A `g` that draws with our real font, and notes where each text, panel and target ends up.

import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { Graphics, type ShapeOptions, type TextOptions } from '../../runtime/drawing/graphics.ts';
import { createTypeface } from '../../runtime/drawing/typeface.ts';
import type { Color } from '../../runtime/math/color.ts';
import type { Area } from '../../runtime/math/numbers.ts';
import { inLanguage, type Text } from '../../runtime/text/localize.ts';

for (const part of ['latin', 'japanese']) {
  const file = `../../node_modules/@fontsource/dotgothic16/files/dotgothic16-${part}-400-normal.woff2`;
  GlobalFonts.registerFromPath(`${import.meta.dirname}/${file}`, `Dot-${part}`);
}

export function createContext(width: number, height: number): CanvasRenderingContext2D {
  return createCanvas(width, height).getContext('2d') as unknown as CanvasRenderingContext2D;
}

/** In the game's pixels, in the order drawn. A text has one for each of its lines. */
export interface Drawn {
  kind: 'text' | 'sight' | 'target' | 'panel';
  area: Area;
  clip?: Area;
  /** It scrolls with a camera, so it may leave the picture. */
  isInWorld: boolean;
  text?: { words: string; size: number };
}

export class LayoutGraphics extends Graphics {
  readonly drawn: Drawn[];
  readonly #current: { text?: Drawn['text'] };

  constructor(scale: number, bindingLabel: (action: string) => string) {
    const drawn: Drawn[] = [];
    const current: { text?: Drawn['text']; g?: Graphics } = {};
    super(1, 1, {
      typeface: createTypeface('Dot-latin, Dot-japanese, sans-serif', createContext),
      scale,
      reducedMotion: true,
      bindingLabel,
      mark(kind, x, y, width, height) {
        if (kind === 'text' && !current.text) return;
        const { clip, offsetX, offsetY } = current.g!.list;
        const isInWorld = offsetX !== 0 || offsetY !== 0;
        drawn.push({ kind, area: { x, y, width, height }, clip, isInWorld, text: current.text });
      },
    });
    current.g = this;
    this.drawn = drawn;
    this.#current = current;
  }

  override clear(color: Color): void {
    this.drawn.length = 0;
    super.clear(color);
  }

  /** The shadow is drawn but not noted, or each such text would seem to cover another. */
  override text(text: Text, x: number, y: number, options: TextOptions = {}): void {
    const { shadow, size = 16, alpha = 1 } = options;
    if (shadow !== undefined) super.text(text, x, y, options);
    this.#current.text =
      alpha > 0 ? { words: inLanguage(text, this.language, this.catalog), size } : undefined;
    super.text(text, x, y, { ...options, shadow: undefined });
    this.#current.text = undefined;
  }

  override nineSlice(name: string, x: number, y: number, width: number, height: number, alpha = 1): void {
    this.#notePanel({ x, y, width, height }, alpha);
    super.nineSlice(name, x, y, width, height, alpha);
  }

  override rect(x: number, y: number, width: number, height: number, color?: Color, options?: ShapeOptions) {
    // A bar or a highlight is no panel, but a veil over the whole picture hides what is under it.
    const isVeil = width >= this.width && height >= this.height && !options?.thickness;
    if (isVeil) this.#notePanel({ x, y, width, height }, options?.alpha ?? 1);
    super.rect(x, y, width, height, color, options);
  }

  #notePanel({ x, y, width, height }: Area, alpha: number): void {
    const { offsetX, offsetY } = this.list;
    const area = { x: x + offsetX, y: y + offsetY, width, height };
    if (alpha >= 0.6) this.drawn.push({ kind: 'panel', area, isInWorld: false });
  }
}
