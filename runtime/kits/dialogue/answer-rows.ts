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
  rowHeights: readonly number[];
  tallestRow: number;
  lineHeight: number;
}

type Rows = Omit<AnswerRows, 'height' | 'tallestRow'>;

function widestOf({ size }: Metrics, answers: readonly Wording[]): number {
  return Math.ceil(Math.max(0, ...answers.map(({ letters }) => widthOf(letters) * size))) + LABEL_MARGINS;
}

function releasedRows(metrics: Metrics, answers: readonly Wording[], room: number): Rows {
  const { size, minTarget, isLive } = metrics;
  const widest = Math.max(...answers.map(({ standIn }) => releasedWidth(standIn, size))) + ANSWER_MARGINS;
  const width = Math.min(room, Math.max(widest, widestOf(metrics, answers), NARROWEST_ANSWERS * minTarget));
  const column = width - LABEL_MARGINS;
  // Release 0.1 gave every answer one line, and its replays still do wherever that is enough.
  const isOneLine =
    !isLive && answers.every(({ standIn }) => releasedLineCount(standIn, size * NARROW_FONT, column) === 1);
  const rowHeights = answers.map(({ standIn }): number => {
    const lines = isOneLine ? 1 : releasedLineCount(standIn, size, column);
    return Math.max(ROW_HEIGHT, minTarget, lines * (size + 2) + 4);
  });
  return { width, rowHeights, lineHeight: size + 2 };
}

function guessedRows(metrics: Metrics, answers: readonly Wording[], room: number): Rows {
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
  // Answers of one line stay evenly spaced, though only some have ruby.
  const oneLine = lineHeight + Math.max(...answers.map((answer) => rubyHeightOf(answer, size)));
  const least = Math.max(ROW_HEIGHT, minTarget, oneLine + air);
  return { width, lineHeight, rowHeights: heights.map((height) => Math.max(least, height + air)) };
}

/** `room` is the width that their box may take. */
export function answerRowsOf(metrics: Metrics, answers: readonly Wording[], room: number): AnswerRows {
  const isAsReleased = metrics.isAsReleased && !answers.some(({ hasRuby }) => hasRuby);
  const rows = (isAsReleased ? releasedRows : guessedRows)(metrics, answers, room);
  const tallestRow = Math.max(...rows.rowHeights);
  const shown = rows.rowHeights.slice(0, MAX_ANSWERS_SHOWN).reduce((sum, height) => sum + height, 0);
  return { ...rows, tallestRow, height: Math.max(shown, tallestRow) + 2 * PADDING };
}
