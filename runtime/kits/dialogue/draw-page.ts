// The picture of the box. For a script that runs from right to left, it is mirrored.

import type { Graphics } from '../../drawing/graphics.ts';
import { type Area, overlaps } from '../../math/numbers.ts';
import { colorOf, drawBox, drawCursor, PADDING } from '../menus/box.ts';
import { blockOf, drawBlock, heightOf } from './draw-block.ts';
import type { Layout } from './layout.ts';
import { PORTRAIT_SIZE } from './metrics.ts';
import type { DialogueStyle } from './options.ts';
import type { Speech } from './speech.ts';

/** In pixels. Text shrinks as far as it must, since it has nowhere else to go. */
const SMALLEST_SIZE = 4;

function placeBox({ metrics, box, answers }: Layout, textHeight: number, atTop: boolean): Area {
  const needed = Math.max(metrics.leastBoxHeight, textHeight + 2 * metrics.inset);
  const height = metrics.area ? box.height : Math.min(box.height, needed);
  const top = { ...box, height, y: metrics.height - box.y - box.height };
  const isTopFree = top.y < box.y && !(answers && overlaps({ ...answers.area, x: box.x }, top));
  return atTop && isTopFree ? top : { ...box, height, y: box.y + box.height - height };
}

export function drawPage(g: Graphics, style: DialogueStyle, speech: Speech, atTop: boolean): void {
  const { layout, who, state } = speech;
  const { metrics, column, nameHeight } = layout;
  const { size, lineHeight, inset, zoom } = metrics;
  const { from, typed, to } = speech.span;
  const isRightToLeft = layout.isMirrored;
  const setting = {
    size,
    lineHeight,
    family: style.font,
    width: column.width,
    smallest: SMALLEST_SIZE,
    isRightToLeft,
  };
  const height = layout.box.height - 2 * inset - nameHeight;
  const words = blockOf(g, speech.wording(), { ...setting, from, to, height });
  const box = placeBox(layout, nameHeight + heightOf(words), atTop);
  /** The left edge of something this far from the side where lines start. */
  const leftOf = (start: number, width: number = 0): number =>
    isRightToLeft ? box.x + box.width - start - width : box.x + start;
  const text = { x: leftOf(column.start, column.width), y: box.y + inset, width: column.width };

  drawBox(g, style, box);
  if (column.hasPortrait) {
    const y = box.y + Math.min(box.height / 2, inset + PORTRAIT_SIZE / 2);
    g.sprite(who.portrait!, leftOf(column.start - PADDING - 2 - PORTRAIT_SIZE / 2), y);
  }
  if (nameHeight > 0) {
    const name = blockOf(g, speech.name(), { ...setting, from: 0, to: Infinity, height: nameHeight });
    drawBlock(g, name, text, { color: who.color ?? colorOf(style, 'accent') });
  }
  drawBlock(g, words, { ...text, y: text.y + nameHeight }, { color: colorOf(style, 'text'), typed });
  if (state === 'waiting')
    drawCursor(g, style, leftOf(box.width - 18 * zoom), box.y + box.height - 16 * zoom, 90, zoom);
  g.tapTarget(box);
  g.announce({ literal: nameHeight > 0 ? `${speech.speaker()}: ${words.text}` : words.text });
}
