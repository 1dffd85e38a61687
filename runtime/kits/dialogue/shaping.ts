// Measures letters in the real font, and gives each its picture. In Arabic, Devanagari and the like, a letter's
// shape depends on its neighbours. So a word is painted whole and then sliced, which lets each letter be typed
// and coloured by itself while the word stays joined.

import type { Face, Glyph, Lettering } from '../../drawing/lettering.ts';
import { GLYPH_MARGIN } from '../../drawing/lettering.ts';
import { lerp } from '../../math/numbers.ts';
import { levelsOf } from '../../text/bidi.ts';
import { BREAK, groupsOf, type Letter, type SizedLetter } from '../../text/letters.ts';

export interface Font {
  size: number;
  family?: string;
}

export interface ShapedLetter extends SizedLetter {
  /** Odd if it runs from right to left. */
  level: number;
  /** Letters that shake together share this number. Absent if it keeps still. */
  shakeGroup?: number;
  /** Painted only when asked for, since text may be measured at several sizes. */
  glyph(): Glyph | undefined;
}

type Levelled = Letter & { level: number };

const SHAPED_BY_NEIGHBOURS = /^[\u0590-\u1cff\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc]/;
const JOINS_BACKWARD = /^[\u0622-\u064a\u066e-\u06d3\u06d5\u06ee\u06ef\u06fa-\u06fc\u0750-\u077f]/;
/** Alef, dal, reh, waw and their kin join only the letter before them. */
const NEVER_JOINS_FORWARD =
  /[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2\u06d3\u06d5\u06ee\u06ef\u200c]/;
const JOINER = '\u200d';
const INVISIBLE = /^[\r\n\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]+$|\u00ad/g;
/** In letters. It keeps a picture narrower than a page of the atlas. */
const LONGEST_PIECE = 16;

/** A joiner keeps a letter's joined form where its neighbour is painted apart. */
function joinerBetween(before: Letter | undefined, after: Letter | undefined): string {
  const joins = before && after && JOINS_BACKWARD.test(before.text) && JOINS_BACKWARD.test(after.text);
  return joins && !NEVER_JOINS_FORWARD.test(before.text) ? JOINER : '';
}

function continuesWord(letter: Levelled, [first]: Levelled[]): boolean {
  const isShaped = SHAPED_BY_NEIGHBOURS.test(letter.text) && SHAPED_BY_NEIGHBOURS.test(first.text);
  return isShaped && letter.level === first.level && letter.breakBefore < BREAK.betweenWords;
}

function continuesPiece({ run }: Levelled, piece: Levelled[]): boolean {
  return piece.length < LONGEST_PIECE && run.bold === piece[0].run.bold && run.italic === piece[0].run.italic;
}

/** The part of a word's picture between two edges, which are in display pixels from where its text starts. */
function slice(word: Glyph, [left, right, whole]: number[], size: number, scale: number): Glyph | undefined {
  const margin = Math.ceil(size * GLYPH_MARGIN * scale);
  const pixels = Math.round(word.width * scale);
  const from = left === 0 ? 0 : margin + left;
  const to = right === whole ? pixels : Math.min(pixels, margin + right);
  if (left === right || to <= from) return undefined;
  const across = (at: number): number => Math.round(lerp(word.region.left, word.region.right, at / pixels));
  const region = { ...word.region, left: across(from), right: across(to) };
  return { ...word, region, width: (to - from) / scale, x: (from - left) / scale };
}

function shapePiece(lettering: Lettering, font: Font, word: Levelled[], piece: Levelled[]): ShapedLetter[] {
  const { typeface, scale } = lettering;
  const { size, family } = font;
  const [{ run, level }] = piece;
  const face: Face = {
    family,
    style: `${run.italic ? 'italic ' : ''}${run.bold ? 'bold ' : ''}`,
    isRightToLeft: level % 2 === 1,
  };
  const first = word.indexOf(piece[0]);
  let written = joinerBetween(word[first - 1], piece[0]);
  const beginnings = piece.map(({ text }, at): string => {
    written += text.replaceAll(INVISIBLE, '');
    return written + joinerBetween(piece[at], word[first + at + 1]);
  });
  const text = beginnings.at(-1)!;
  const width = typeface.measure(text, size, face);
  const paint = (): Glyph | undefined => (text.trim() ? lettering.glyph(text, size, face) : undefined);
  if (word.length === 1) return [{ ...piece[0], width, glyph: paint }];

  // Whole display pixels, so that the slices meet exactly.
  const whole = Math.round(width * scale);
  let reached = 0;
  return piece.map((letter, at): ShapedLetter => {
    const start = reached;
    const end = Math.min(
      whole,
      Math.max(start, Math.round(typeface.measure(beginnings[at], size, face) * scale)),
    );
    const edges = face.isRightToLeft ? [whole - end, whole - start, whole] : [start, end, whole];
    reached = end;
    return { ...letter, width: (end - start) / scale, glyph: () => slice(paint()!, edges, size, scale) };
  });
}

export function shape(
  lettering: Lettering,
  font: Font,
  letters: readonly Letter[],
  isRightToLeft: boolean,
): ShapedLetter[] {
  const levels = levelsOf(
    letters.map(({ text }) => text),
    isRightToLeft,
  );
  const levelled = letters.map((letter, at) => ({ ...letter, level: levels[at] }));
  return groupsOf(levelled, continuesWord).flatMap((word, index) => {
    const shakeGroup = word.some(({ run }) => run.shake) ? index : undefined;
    return groupsOf(word, continuesPiece)
      .flatMap((piece) => shapePiece(lettering, font, word, piece))
      .map((letter) => Object.assign(letter, { shakeGroup }));
  });
}
