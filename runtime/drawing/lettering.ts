// Turns text into glyphs on an atlas. They are drawn at the display's own resolution, so they stay sharp.

import { wrap } from '../text/wrap.ts';
import { type Atlas, createAtlas, type Picture, type Region, regionOf } from './atlas.ts';

export interface Face {
  /** What comes before the size in a CSS font, such as `'bold '`. */
  style?: string;
  /** The page's font stands in for any letter that it lacks. */
  family?: string;
  isRightToLeft?: boolean;
}

/** What a host knows about its font. Sizes are in the game's pixels. */
export interface Typeface {
  measure(text: string, size: number, face?: Face): number;
  /** White text, `scale` times as large, with a margin of `GLYPH_MARGIN × size` on every side. */
  paint(text: string, size: number, scale: number, face?: Face): Picture;
}

/** Room for accents, and for strokes that reach past a letter's own box. */
export const GLYPH_MARGIN = 0.25;

export interface Glyph {
  region: Region;
  width: number;
  height: number;
  advance: number;
  /** UTF-16 units of the text that it stands for. */
  length: number;
  /** How far it is moved from its place in the line. */
  x: number;
  y: number;
  /** Packed, in place of the text's own. */
  color?: number;
}

export interface Line {
  width: number;
  glyphs: Glyph[];
  isRightToLeft?: boolean;
}

/** Matches outside the scripts whose letters neither join nor reorder. A line that matches is painted whole. */
const NEEDS_SHAPING =
  /[^\x20-\u02ff\u0370-\u0482\u2010-\u2027\u2030-\u205e\u2100-\u3029\u3030-\u3098\u309b-\ud7a3\uff00-\uffef]/;
/** The first letter is Hebrew, Arabic or another script that runs from right to left. */
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;
const MAX_PAGES = 6;
const MAX_LAYOUTS = 500;
/** One text may be drawn at several sizes and widths. */
const MAX_LAYOUTS_PER_TEXT = 4;

export class Lettering {
  atlas: Atlas = createAtlas();
  /** Display pixels per game pixel. */
  scale = 1;
  readonly typeface: Typeface;
  readonly #glyphs = new Map<string, Glyph>();
  readonly #layouts = new Map<string, { size: number; width: number; lines: Line[] }[]>();

  constructor(typeface: Typeface) {
    this.typeface = typeface;
  }

  /** Glyphs are dropped only here, between frames, when no quad points at them. */
  beginFrame(scale: number): void {
    if (scale !== this.scale || this.atlas.pages.length > MAX_PAGES) this.forget();
    if (this.#layouts.size > MAX_LAYOUTS) this.#layouts.clear();
    this.scale = scale;
  }

  forget(): void {
    this.atlas = createAtlas();
    this.#glyphs.clear();
    this.#layouts.clear();
  }

  lines(text: string, size: number, width: number): Line[] {
    const known = this.#layouts.get(text);
    for (let at = 0; known && at < known.length; at++) {
      if (known[at].size === size && known[at].width === width) return known[at].lines;
    }
    const lines = this.#layOut(text, size, width);
    this.#layouts.set(text, [{ size, width, lines }, ...(known ?? [])].slice(0, MAX_LAYOUTS_PER_TEXT));
    return lines;
  }

  #layOut(text: string, size: number, width: number): Line[] {
    const split = (line: string): string[] => (NEEDS_SHAPING.test(line) ? [line] : [...line]);
    const measure = (line: string): number =>
      split(line).reduce((sum, piece) => sum + this.typeface.measure(piece, size), 0);
    return text.split(/\r?\n/).flatMap((paragraph) => {
      const isRightToLeft = STARTS_RIGHT_TO_LEFT.test(paragraph);
      return (width < Infinity ? wrap(paragraph, width, measure) : [paragraph]).map((line) => ({
        isRightToLeft,
        width: measure(line.trimEnd()),
        // Painted from right to left, a space at the end would push the line away from its edge.
        glyphs: (isRightToLeft ? [line.trimEnd()] : split(line)).map((piece) =>
          this.glyph(piece, size, { isRightToLeft }),
        ),
      }));
    });
  }

  glyph(text: string, size: number, face: Face): Glyph {
    const key = [size, Object.values(face), text].join();
    if (!this.#glyphs.has(key)) {
      const picture = this.typeface.paint(text, size, this.scale, face);
      this.#glyphs.set(key, {
        region: regionOf(this.atlas.add(picture), 0, 0, picture.width, picture.height),
        width: picture.width / this.scale,
        height: picture.height / this.scale,
        advance: this.typeface.measure(text, size),
        length: text.length,
        x: 0,
        y: 0,
      });
    }
    return this.#glyphs.get(key)!;
  }
}
