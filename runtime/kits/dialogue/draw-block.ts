// Draws typeset text, as far as it has been typed.

import type { Graphics } from '../../drawing/graphics.ts';
import type { Glyph } from '../../drawing/lettering.ts';
import { type Color, packColor } from '../../math/color.ts';
import type { Area } from '../../math/numbers.ts';
import { sin } from '../../math/trigonometry.ts';
import { type Block, type Placed, type Setting, typeset } from './typeset.ts';
import type { Wording } from './wording.ts';

/** As a share of the text's size. */
const SHAKE = 0.08;
const FRAMES_PER_JOLT = 3;

const blocks = new WeakMap<Wording, { key: string; atlas: unknown; block: Block }>();

/** The wording, typeset. The last is kept until the setting changes, or its glyphs are dropped from the atlas. */
export function blockOf({ lettering }: Graphics, wording: Wording, setting: Setting): Block {
  const key = Object.values(setting).join();
  const { atlas } = lettering;
  const known = blocks.get(wording);
  if (known?.key === key && known.atlas === atlas) return known.block;
  const block = typeset(lettering, wording, setting);
  blocks.set(wording, { key, atlas, block });
  return block;
}

export function heightOf({ lines, lineHeight }: Block): number {
  return lines.length * lineHeight;
}

export interface Ink {
  color: Color;
  /** Leaves out the colours of markup, as for an answer that cannot be chosen. */
  isPlain?: boolean;
  /** The offset in the wording's text up to which it has been typed. */
  typed?: number;
}

export function drawBlock(g: Graphics, block: Block, column: Omit<Area, 'height'>, ink: Ink): void {
  const { text, from, size, lineHeight, isRightToLeft } = block;
  const { color, isPlain, typed = Infinity } = ink;
  const reveal = typed - from;
  const { scale } = g.lettering;

  /** In whole display pixels, so that a sliced word moves as one. */
  function jolt(seed: number): number {
    const noise = sin((seed * 37 + Math.floor(g.time / FRAMES_PER_JOLT)) ** 2 * 13.7);
    return Math.round(noise * Math.max(1, size * SHAKE * scale)) / scale;
  }

  function styled({ glyph, letter: { run, shakeGroup } }: Placed): Glyph {
    const own = { ...glyph, color: isPlain || run.color === undefined ? undefined : packColor(run.color, 1) };
    if (shakeGroup === undefined || g.reducedMotion) return own;
    return { ...own, x: own.x + jolt(shakeGroup * 2), y: own.y + jolt(shakeGroup * 2 + 1) };
  }

  const lines = block.lines.map(({ width, placed }) => ({
    // In whole display pixels, so that no slice is rounded away from its neighbour.
    width: Math.round(width * scale) / scale,
    glyphs: placed.filter(({ letter }) => letter.at < reveal).map(styled),
  }));
  if (lines.length === 0) lines.push({ width: 0, glyphs: [] });
  const x = Math.round((column.x + (isRightToLeft ? column.width : 0)) * scale) / scale;
  g.text(text, x, column.y, {
    size,
    lineHeight,
    color,
    reveal,
    lines,
    align: isRightToLeft ? 'right' : 'left',
  });
}
