// Guesses at the size of text. `update` turns pages and places answers, and cannot measure text, which differs
// between browsers. Where a guess is too small, drawing makes the text smaller to match.

import { clustersOf, WIDE } from '../../text/clusters.ts';
import { lettersOf, linesOf, rubyGroupsOf, type SizedLetter, widthOf } from '../../text/letters.ts';
import type { Run } from '../../text/markup.ts';
import { TEXT_SIZE } from '../menus/box.ts';

/** As a share of the size of the text under it. */
export const RUBY_SIZE = 0.5;

/** In ems, for a wide font. The first that matches holds. */
const WIDTHS: [RegExp, number][] = [
  [/^[ijl.,:;'|\s]/, 0.32],
  [/^[frtI!()"-]/, 0.42],
  [/^[mwMW@%…—]/, 0.95],
  [/^[A-ZÀ-Þ\u0391-\u03a9\u0400-\u042f]/, 0.72],
  [/^[\u2600-\u27bf\u{1f000}-\u{1faff}]/u, 1.25],
  [WIDE, 1],
  [/^[\u0590-\u08ff]/, 0.55],
];
const USUAL_WIDTH = 0.62;
const BOLD_WIDTH = 1.12;
/** A cluster of these scripts may have several letters side by side. */
const SOUTH_ASIAN = /^[\u0900-\u109f\u1780-\u17ff]/;
/** A letter of a narrow font. */
const NARROW_WIDTH = 0.42;
/** The share of a line that text is sure to fill before it wraps. */
const LINE_FILL = 0.85;

function guessWidth(cluster: string): number {
  if (SOUTH_ASIAN.test(cluster))
    return USUAL_WIDTH * Math.max(1, cluster.match(/[\p{L}\p{Mc}]/gu)?.length ?? 0);
  return WIDTHS.find(([pattern]) => pattern.test(cluster))?.[1] ?? USUAL_WIDTH;
}

/** With widths in ems. */
export function guessLetters(runs: readonly Run[]): SizedLetter[] {
  const letters = lettersOf(runs).map((letter) => ({
    ...letter,
    width: guessWidth(letter.text) * (letter.run.bold ? BOLD_WIDTH : 1),
  }));
  for (const group of rubyGroupsOf(letters)) {
    const reading = clustersOf(group[0].run.ruby!.reading).reduce((sum, each) => sum + guessWidth(each), 0);
    group[0].width += Math.max(0, reading * RUBY_SIZE - widthOf(group));
  }
  return letters;
}

/** Hardly any font needs fewer. A box that the author has not laid out turns no page until these do not fit. */
export function fewestLines(letters: readonly SizedLetter[], ems: number): number {
  const narrow = letters.map((letter) => ({ ...letter, width: WIDE.test(letter.text) ? 1 : NARROW_WIDTH }));
  return linesOf(narrow, ems).length;
}

/** In pixels. Saves and replays hold taps on answers that were placed by this, so it must not change. */
export function releasedWidth(text: string, size: number): number {
  const width = [...text].reduce((sum, character) => sum + (WIDE.test(character) ? 16 : 9), 0);
  return Math.ceil((width * size) / TEXT_SIZE);
}

export function releasedLineCount(text: string, size: number, room: number): number {
  return text.split('\n').reduce((lines, paragraph) => {
    const width = releasedWidth(paragraph, size);
    return lines + (width <= room ? 1 : Math.ceil(width / Math.max(size, room * LINE_FILL)));
  }, 0);
}
