// Shares out the picture between the box and the answers, so that both are on it and neither covers the other.

import { type Area, clamp, overlaps } from '../../math/numbers.ts';
import { linesOf } from '../../text/letters.ts';
import { PADDING } from '../menus/box.ts';
import { type AnswerRows, answerRowsOf } from './answer-rows.ts';
import { fewestLines, releasedLineCount } from './guess.ts';
import { type Column, columnOf, type Metrics, rubyHeightOf } from './metrics.ts';
import type { PageRoom } from './pages.ts';
import type { Wording } from './wording.ts';

/** The share of the picture's height at which a box that grows turns the page instead. */
const TALLEST_PAGE = 0.42;
/** The share of it that answers may take from a question that would like more. */
const ANSWERS_SHARE = 0.5;

export interface Content {
  /** Absent for answers with no question. */
  words?: Wording;
  hasName: boolean;
  hasPortrait: boolean;
  answers: readonly Wording[];
  isMirrored: boolean;
}

export interface Layout {
  metrics: Metrics;
  /** The most that the box may take. One that grows takes only what its text needs, from the bottom. */
  box: Area;
  column: Column;
  nameHeight: number;
  /** With room for ruby. */
  lineHeight: number;
  page: PageRoom;
  /** For a script that runs from right to left. */
  isMirrored: boolean;
  answers?: { area: Area; rowHeights: readonly number[]; lineHeight: number };
}

type BoxRoom = Pick<Layout, 'box' | 'page'>;
type Inside = Pick<Layout, 'metrics' | 'column' | 'nameHeight' | 'lineHeight'>;

function heightFor({ metrics, nameHeight, lineHeight }: Inside, lines: number): number {
  return nameHeight + lines * lineHeight + 2 * metrics.inset;
}

function roomIn(inside: Inside, height: number): PageRoom {
  const lines = Math.max(1, Math.floor((height - heightFor(inside, 0)) / inside.lineHeight));
  return { ems: inside.column.width / inside.metrics.size, lines };
}

function alongTheBottom({ width, height, margin }: Metrics, tall: number): Area {
  return { x: margin, y: height - margin - tall, width: width - 2 * margin, height: tall };
}

/** A line that fitted in an earlier release keeps its one page, however tall, so that its saves and replays hold. */
function releasedHeight(inside: Inside, words: Wording, rows: AnswerRows | undefined): number | undefined {
  const { metrics, column } = inside;
  const { height, margin, size, leastBoxHeight, isLive } = metrics;
  if (!metrics.isAsReleased || words.hasMarkup) return undefined;
  const least = heightFor(inside, fewestLines(words.letters, column.width / size));
  const most = height - margin - (rows ? rows.tallestRow + 2 * PADDING : 0);
  if (least > most) return undefined;
  if (!rows) return most;
  const guessed = heightFor(inside, releasedLineCount(words.standIn, size, column.width));
  return Math.min(
    most,
    !isLive && least <= leastBoxHeight ? leastBoxHeight : Math.max(leastBoxHeight, guessed),
  );
}

/** The height that answers keep from the box: a few rows, and one whole row even if that is more than their share. */
function reserveFor({ height, margin }: Metrics, rows: AnswerRows): number {
  return (
    Math.max(rows.tallestRow + 2 * PADDING, Math.min(rows.height, Math.round(height * ANSWERS_SHARE))) +
    margin
  );
}

function growingBox(inside: Inside, words: Wording, rows?: AnswerRows): BoxRoom {
  const { metrics } = inside;
  const { height, margin, leastBoxHeight } = metrics;
  const released = releasedHeight(inside, words, rows);
  if (released)
    return { box: alongTheBottom(metrics, released), page: { ...roomIn(inside, released), lines: Infinity } };
  const free = height - 2 * margin - (rows ? reserveFor(metrics, rows) : 0);
  const usual = Math.max(leastBoxHeight, Math.round(height * TALLEST_PAGE), heightFor(inside, 2));
  const most = Math.max(heightFor(inside, 1), Math.min(free, usual));
  const page = roomIn(inside, most);
  const needed = Math.max(leastBoxHeight, heightFor(inside, linesOf(words.letters, page.ems).length));
  return { box: alongTheBottom(metrics, rows ? Math.min(most, needed) : most), page };
}

/** With no question, the answers stand where they would with a short one, if that leaves room for a row. */
function missingBox(inside: Inside, rows?: AnswerRows): BoxRoom {
  const { metrics } = inside;
  const usual = metrics.area ?? alongTheBottom(metrics, metrics.leastBoxHeight);
  const oneRow = (rows?.tallestRow ?? 0) + 2 * PADDING;
  const left = metrics.isAsReleased ? Math.max(0, metrics.height - 2 * metrics.margin - oneRow) : 0;
  const box = zoneOf(metrics, usual).height >= oneRow ? usual : alongTheBottom(metrics, left);
  return { box, page: roomIn(inside, usual.height) };
}

/** The author's box, made tall enough for one line, and cut short if the answers have no room elsewhere. */
function fixedBox(inside: Inside, area: Area, rows?: AnswerRows): BoxRoom {
  const { metrics } = inside;
  const least = heightFor(inside, 1);
  const tall = Math.max(area.height, least);
  let box = { ...area, y: Math.max(0, area.y + area.height - tall), height: tall };
  if (rows && zoneOf(metrics, box).height < reserveFor(metrics, rows)) {
    const { height, margin } = metrics;
    const most = height - margin - reserveFor(metrics, rows);
    const cut = Math.max(least, Math.min(tall, most - margin));
    const isLow = box.y > height - box.y - tall;
    box = { ...box, height: cut, y: isLow ? height - margin - cut : clamp(most - cut, 0, box.y) };
  }
  return { box, page: roomIn(inside, box.height) };
}

/** Where the answers may go: the author's area for them, or else the larger of the spaces above and below the box. */
function zoneOf({ answers, height, width, margin }: Metrics, box: Area): Area {
  if (typeof answers === 'object' && !overlaps(answers, box)) return answers;
  const below = box.y + box.height + margin;
  const across = { x: margin, width: width - 2 * margin };
  if (height - below > box.y) return { ...across, y: below, height: height - below };
  return { ...across, y: 0, height: Math.max(0, box.y - margin) };
}

function placeAnswers(metrics: Metrics, box: Area, rows: AnswerRows, isMirrored: boolean): Layout['answers'] {
  const zone = zoneOf(metrics, box);
  const { width, lineHeight } = rows;
  const oneRow = rows.tallestRow + 2 * PADDING;
  // One row may close the gap to the box. A taller one is cut short, and its text scrolls.
  const height = Math.min(
    rows.height,
    Math.max(zone.height, Math.min(oneRow, zone.height + (zone.y ? 0 : metrics.margin))),
  );
  const rowHeights = rows.rowHeights.map((tall) => Math.max(1, Math.min(tall, height - 2 * PADDING)));
  const spare = Math.max(0, zone.height - height);
  // Replays from release 0.1 click at the right, whatever the script.
  const isAtLeft = isMirrored && (metrics.isLive || !metrics.isAsReleased);
  const x = isAtLeft ? Math.min(box.x, zone.x + zone.width - width) : box.x + box.width - width;
  const corner = { x: Math.max(zone.x, x), y: zone.y + (zone.y > box.y ? 0 : spare) };
  const middle = { x: zone.x + Math.round((zone.width - width) / 2), y: zone.y + Math.round(spare / 2) };
  return {
    area: { ...(metrics.answers === 'corner' ? corner : middle), width, height },
    rowHeights,
    lineHeight,
  };
}

/** Answers look best no wider than the box, unless that is a narrow one. */
function widestAnswers({ area, width }: Metrics): number {
  return Math.max(area?.width ?? width, width / 2);
}

export function layOut(metrics: Metrics, content: Content): Layout {
  const { words, answers, isMirrored } = content;
  const inside = {
    metrics,
    column: columnOf(metrics, content.hasPortrait),
    nameHeight: content.hasName ? metrics.lineHeight : 0,
    lineHeight: metrics.lineHeight + (words ? rubyHeightOf(words, metrics.size) : 0),
  };
  const across = typeof metrics.answers === 'object' ? metrics.answers.width : widestAnswers(metrics);
  const room = Math.min(across, metrics.width - 2 * metrics.margin);
  const rows = answers.length > 0 ? answerRowsOf(metrics, answers, room) : undefined;
  const withWords =
    words && (metrics.area ? fixedBox(inside, metrics.area, rows) : growingBox(inside, words, rows));
  const { box, page } = withWords ?? missingBox(inside, rows);
  return { ...inside, box, page, isMirrored, answers: rows && placeAnswers(metrics, box, rows, isMirrored) };
}
