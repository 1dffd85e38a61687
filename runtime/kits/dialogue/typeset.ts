// Sets a page or an answer in lines, in the real font. If it needs more room than `update` guessed, it is set smaller.

import { type Glyph, GLYPH_MARGIN, type Lettering } from '../../drawing/lettering.ts';
import { inVisualOrder } from '../../text/bidi.ts';
import { BREAK, type Letter, lettersOf, linesOf, rubyGroupsOf, SPACE, widthOf } from '../../text/letters.ts';
import type { Run } from '../../text/markup.ts';
import { segments } from '../../text/wrap.ts';
import { RUBY_SIZE } from './guess.ts';
import { rubyHeightOf } from './metrics.ts';
import { type Font, shape, type ShapedLetter } from './shaping.ts';
import type { Wording } from './wording.ts';

export interface Setting extends Font {
  /** The part of the wording's text to set. */
  from: number;
  to: number;
  width: number;
  height: number;
  /** Without the room for ruby. */
  lineHeight: number;
  /** The size below which it runs past `height` instead of shrinking. */
  smallest: number;
  isRightToLeft: boolean;
}

/** A glyph, placed from the top left of its line, with the letter that it is typed and styled with. */
export interface Placed {
  glyph: Glyph;
  letter: ShapedLetter;
}

export interface Block {
  text: string;
  from: number;
  size: number;
  lineHeight: number;
  isRightToLeft: boolean;
  lines: { width: number; placed: Placed[] }[];
}

/** `inset` is the room before a letter whose ruby is wider than it. */
type SetLetter = ShapedLetter & { inset?: number; reading?: { letters: ShapedLetter[]; size: number } };

/** The scripts in which a word that is cut takes a hyphen. */
const HYPHENATES = /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]/u;
/** How far above its word a reading starts, as a share of its own size. */
const RUBY_RISE = 1.15;
const SHRINK = 0.96;

function lettersIn(runs: readonly Run[], from: number, to: number): Letter[] {
  let end = 0;
  const cut = runs.map((run) => {
    const start = end;
    end += run.text.length;
    return { ...run, text: run.text.slice(Math.max(0, from - start), Math.max(0, to - start)) };
  });
  let at = 0;
  const wordStarts = segments(cut.map(({ text }) => text).join(''), 'word').map(
    ({ length }) => (at += length),
  );
  return lettersOf(cut, new Set(wordStarts));
}

function addReadings(lettering: Lettering, letters: SetLetter[], setting: Setting): void {
  for (const group of rubyGroupsOf(letters)) {
    const written = lettersOf([{ text: group[0].run.ruby!.reading }]);
    const readingAt = (size: number): ShapedLetter[] =>
      shape(lettering, { ...setting, size }, written, group[0].level % 2 === 1);
    const usual = Math.round(setting.size * RUBY_SIZE);
    const size = Math.max(
      1,
      Math.min(usual, Math.floor((usual * setting.width) / widthOf(readingAt(usual)))),
    );
    const reading = { size, letters: readingAt(size) };
    const extra = Math.max(0, widthOf(reading.letters) - widthOf(group)) / 2;
    const [left, right] = group[0].level % 2 ? [group.at(-1)!, group[0]] : [group[0], group.at(-1)!];
    group[0].reading = reading;
    left.inset = extra;
    left.width += extra;
    right.width += extra;
  }
}

function hyphenAfter(
  lettering: Lettering,
  font: Font,
  last: ShapedLetter,
  next: Letter | undefined,
): ShapedLetter[] {
  if (!next || !HYPHENATES.test(last.text) || !HYPHENATES.test(next.text)) return [];
  if (next.breakBefore > BREAK.inWord && !last.text.endsWith('\u00ad')) return [];
  return [{ ...shape(lettering, font, [{ ...last, text: '-' }], false)[0], level: last.level }];
}

function placeLine({ scale }: Lettering, line: SetLetter[], size: number, top: number): Placed[] {
  const marginOf = (of: number): number => Math.ceil(of * GLYPH_MARGIN * scale) / scale;
  const placed: Placed[] = [];
  const lefts = new Map<ShapedLetter, number>();

  /** `owner` is the letter that ruby is typed with. */
  function placeRow(letters: SetLetter[], left: number, y: number, owner?: ShapedLetter): void {
    let pen = left;
    for (const letter of inVisualOrder(letters)) {
      const glyph = letter.glyph();
      // Off the half pixel, where float error could round two slices of one word in opposite ways.
      const x = Math.floor((pen + (letter.inset ?? 0)) * scale + 0.5137) / scale + (glyph?.x ?? 0);
      if (glyph) placed.push({ glyph: { ...glyph, x, y, advance: 0, length: 0 }, letter: owner ?? letter });
      lefts.set(letter, pen);
      pen += letter.width;
    }
  }

  placeRow(line, 0, Math.round(top * scale) / scale);
  for (const group of rubyGroupsOf(line)) {
    const { reading } = group[0];
    if (!reading) continue;
    const spare = widthOf(group) - widthOf(reading.letters);
    const left = Math.max(0, Math.min(...group.map((letter) => lefts.get(letter)!)) + spare / 2);
    // `g.text` allows for the margin of full-sized glyphs, and ruby's is smaller.
    const shift = marginOf(size) - marginOf(reading.size);
    placeRow(
      reading.letters,
      left + shift,
      shift + Math.round((top - reading.size * RUBY_RISE) * scale) / scale,
      group.at(-1),
    );
  }
  return placed;
}

export function typeset(lettering: Lettering, wording: Wording, setting: Setting): Block {
  const { from, to, width, height, isRightToLeft } = setting;
  const written = lettersIn(wording.runs, from, to);
  while (SPACE.test(written.at(-1)?.text ?? '')) written.pop();
  for (let { size } = setting; ; size = Math.max(setting.smallest, Math.floor(size * SHRINK * 2) / 2)) {
    const font = { ...setting, size };
    const letters: SetLetter[] = shape(lettering, font, written, isRightToLeft);
    addReadings(lettering, letters, font);
    const rows = linesOf(letters, width);
    const rubyHeight = rubyHeightOf(wording, size);
    const lineHeight = Math.floor((setting.lineHeight * size) / setting.size) + rubyHeight;
    const fits = rows.length * lineHeight <= height && letters.every((letter) => letter.width <= width);
    if (!fits && size > setting.smallest) continue;
    const lines = rows.map((row, at) => {
      const inked = row.slice(0, row.findLastIndex(({ text }) => !SPACE.test(text)) + 1);
      const line = [...inked, ...hyphenAfter(lettering, font, row.at(-1)!, rows[at + 1]?.[0])];
      return { width: widthOf(line), placed: placeLine(lettering, line, size, rubyHeight) };
    });
    return { text: wording.text.slice(from, to), from, size, lineHeight, isRightToLeft, lines };
  }
}
