// Where a dialogue's box and answers go. `update` needs to know where the answers are, and cannot measure text,
// which differs between browsers. So it guesses, on the generous side.

import type { Viewport } from '../../input/viewport.ts';
import type { Area } from '../../math/numbers.ts';
import { PADDING, TEXT_SIZE, textSizeFor } from '../menus/box.ts';
import { LABEL_MARGINS } from '../menus/draw-rows.ts';
import { ROW_HEIGHT } from '../menus/list-layout.ts';

export const MARGIN = 8;
export const PORTRAIT_SIZE = 64;
export const LEAST_BOX_HEIGHT = 88;
/** A Japanese or Chinese character is as wide as two letters. */
export const WIDE: RegExp = /[\u2e80-\ud7a3\uff00-\uff60]/;

const MAX_ANSWERS_SHOWN = 6;
/** Around the widest answer. */
const ANSWER_MARGINS = 56;
/** In fingers. Even "Yes" and "No" should be easy to hit. */
const NARROWEST_ANSWERS = 3;
/** The share of a line that text is sure to fill before it wraps. */
const LINE_FILL = 0.85;

/** What is being said, in the player's language. */
export interface PageWords {
  name: string;
  words: string;
  hasPortrait: boolean;
}

export interface TextColumn {
  left: number;
  width: number;
  size: number;
  lineHeight: number;
}

function roughWidth(text: string, size: number): number {
  const width = [...text].reduce((sum, character) => sum + (WIDE.test(character) ? 16 : 9), 0);
  return Math.ceil((width * size) / TEXT_SIZE);
}

function roughLineCount(text: string, size: number, room: number): number {
  return text.split('\n').reduce((lines, paragraph) => {
    const width = roughWidth(paragraph, size);
    return lines + (width <= room ? 1 : Math.ceil(width / Math.max(size, room * LINE_FILL)));
  }, 0);
}

export function textColumn(viewport: Viewport, hasPortrait: boolean): TextColumn {
  const left = MARGIN + PADDING + 4 + (hasPortrait ? PORTRAIT_SIZE + PADDING : 0);
  const size = textSizeFor(viewport);
  return {
    left,
    size,
    width: viewport.width - MARGIN - PADDING - 16 - left,
    lineHeight: Math.round(size * 1.25),
  };
}

export function boxHeightFor(textHeight: number): number {
  return Math.max(LEAST_BOX_HEIGHT, textHeight + 2 * PADDING + 4);
}

function roughBoxHeight(viewport: Viewport, { name, words, hasPortrait }: PageWords): number {
  const { size, width, lineHeight } = textColumn(viewport, hasPortrait);
  return boxHeightFor((roughLineCount(words, size, width) + (name ? 1 : 0)) * lineHeight);
}

/** At the right, above the question. Release 0.1 left no room for a long question or answer, and its replays still do not. */
export function layOutAnswers(
  viewport: Viewport,
  answers: readonly string[],
  question: PageWords | undefined,
): { area: Area; rowHeight: number } {
  const { isLive, minTarget } = viewport;
  const size = textSizeFor(viewport);
  const widest = Math.max(...answers.map((answer) => roughWidth(answer, size))) + ANSWER_MARGINS;
  const width = Math.min(viewport.width - 2 * MARGIN, Math.max(widest, NARROWEST_ANSWERS * minTarget));
  const lines = Math.max(...answers.map((answer) => roughLineCount(answer, size, width - LABEL_MARGINS)));
  const rowHeight = isLive ? Math.max(ROW_HEIGHT, minTarget, lines * (size + 2) + 4) : ROW_HEIGHT;
  const boxHeight = isLive && question ? roughBoxHeight(viewport, question) : LEAST_BOX_HEIGHT;
  const bottom = viewport.height - 2 * MARGIN - boxHeight;
  const wanted = Math.min(answers.length, MAX_ANSWERS_SHOWN) * rowHeight + 2 * PADDING;
  const height = isLive ? Math.min(wanted, Math.max(bottom, rowHeight + 2 * PADDING)) : wanted;
  const y = isLive ? Math.max(0, bottom - height) : bottom - height;
  return { area: { x: viewport.width - MARGIN - width, y, width, height }, rowHeight };
}
