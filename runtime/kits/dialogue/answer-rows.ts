// How large the rows of answers are.

import { linesOf, widthOf } from '../../text/letters.ts';
import { PADDING } from '../menus/box.ts';
import { LABEL_MARGINS } from '../menus/draw-rows.ts';
import { ROW_HEIGHT } from '../menus/list-layout.ts';
import { releasedLineCount, releasedWidth } from './guess.ts';
import { type Metrics, rubyHeightOf } from './metrics.ts';
import type { Wording } from './wording.ts';

const MAX_ANSWERS_SHOWN = 6;
/** Around the widest answer. */
const ANSWER_MARGINS = 56;
/** In fingers. Even "Yes" and "No" should be easy to hit. */
const NARROWEST_ANSWERS = 3;
/** The least share of their room that answers in the middle take. */
const CENTRED_WIDTH = 0.5;
/** The width of a narrow font, as a share of the guess. */
const NARROW_FONT = 0.85;

export interface AnswerRows {
  /** Of their box. `height` is what it would take if there were room. */
  width: number;
  height: number;
  rowHeight: number;
  lineHeight: number;
}

function widestOf({ size }: Metrics, answers: readonly Wording[]): number {
  return Math.ceil(Math.max(0, ...answers.map(({ letters }) => widthOf(letters) * size))) + LABEL_MARGINS;
}

function releasedRows(
  metrics: Metrics,
  answers: readonly Wording[],
  room: number,
): Omit<AnswerRows, 'height'> {
  const { size, minTarget, isLive } = metrics;
  const widest = Math.max(...answers.map(({ standIn }) => releasedWidth(standIn, size))) + ANSWER_MARGINS;
  const width = Math.min(room, Math.max(widest, widestOf(metrics, answers), NARROWEST_ANSWERS * minTarget));
  const column = width - LABEL_MARGINS;
  const lines = Math.max(...answers.map(({ standIn }) => releasedLineCount(standIn, size, column)));
  // Release 0.1 gave every answer one line, and its replays still do wherever that is enough.
  const isOneLine =
    !isLive && answers.every(({ standIn }) => releasedLineCount(standIn, size * NARROW_FONT, column) === 1);
  const rowHeight = Math.max(ROW_HEIGHT, minTarget, (isOneLine ? 1 : lines) * (size + 2) + 4);
  return { width, rowHeight, lineHeight: size + 2 };
}

function guessedRows(
  metrics: Metrics,
  answers: readonly Wording[],
  room: number,
): Omit<AnswerRows, 'height'> {
  const { size, minTarget, lineHeight } = metrics;
  const isCentred = metrics.answers !== 'corner';
  const narrowest = Math.max(NARROWEST_ANSWERS * minTarget, isCentred ? Math.round(room * CENTRED_WIDTH) : 0);
  const width = Math.min(room, Math.max(narrowest, widestOf(metrics, answers) + size));
  const heights = answers.map(
    (answer) =>
      linesOf(answer.letters, (width - LABEL_MARGINS) / size).length *
      (lineHeight + rubyHeightOf(answer, size)),
  );
  const air = Math.round(size * (isCentred ? 0.6 : 0.25));
  return { width, lineHeight, rowHeight: Math.max(ROW_HEIGHT, minTarget, Math.max(...heights) + air) };
}

/** `room` is the width that their box may take. */
export function answerRowsOf(metrics: Metrics, answers: readonly Wording[], room: number): AnswerRows {
  const isAsReleased = metrics.isAsReleased && !answers.some(({ hasRuby }) => hasRuby);
  const rows = (isAsReleased ? releasedRows : guessedRows)(metrics, answers, room);
  return { ...rows, height: Math.min(answers.length, MAX_ANSWERS_SHOWN) * rows.rowHeight + 2 * PADDING };
}
