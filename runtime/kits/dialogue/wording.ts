// What a line says in the player's language, with its values filled in and its markup read.

import { runsRightToLeft } from '../../text/direction.ts';
import type { SizedLetter } from '../../text/letters.ts';
import { LANGUAGE_FLAG, type Text } from '../../text/localize.ts';
import { readMarkup, type Run } from '../../text/markup.ts';
import type { BoxContext } from '../menus/box.ts';
import { guessLetters } from './guess.ts';
import type { LineOptions } from './options.ts';

export interface Wording {
  runs: readonly Run[];
  text: string;
  /** What `update` goes by: `text`, but with the longest wording in place of each plural. */
  standIn: string;
  /** Of `standIn`, with guessed widths. */
  letters: readonly SizedLetter[];
  hasMarkup: boolean;
  hasRuby: boolean;
  isRightToLeft: boolean;
}

export function wordingOf(runs: readonly Run[], hasMarkup: boolean = false, language?: string): Wording {
  const standIns = runs.map((run) => ({ ...run, text: run.standIn ?? run.text }));
  const text = runs.map((run) => run.text).join('');
  return {
    runs,
    text,
    standIn: standIns.map((run) => run.text).join(''),
    letters: guessLetters(standIns),
    hasMarkup,
    hasRuby: runs.some((run) => run.ruby),
    isRightToLeft: runsRightToLeft(text, language),
  };
}

/** The offset in `text` that matches the start of one of `letters`. */
export function offsetOf({ runs, letters, text }: Wording, letter: number): number {
  if (letter >= letters.length) return text.length;
  let left = letters[letter].at;
  let offset = 0;
  for (const run of runs) {
    const { length } = run.standIn ?? run.text;
    if (left < length) return offset + Math.min(left, run.text.length);
    left -= length;
    offset += run.text.length;
  }
  return offset;
}

/** Gives a function to ask in each frame, since a flag or the language may change. Its answer is new only then. */
export function followWording(context: BoxContext, text: Text, options: LineOptions = {}): () => Wording {
  const { id, values, markup } = options;
  let last: { key: string; wording: Wording } | undefined;

  function read(filled: string, language: string | undefined): Wording {
    if (!markup) return wordingOf([{ text: filled }], false, language);
    const fill = (name: string): string => context.localize(`{${name}}`, values);
    const { runs } = readMarkup(context.localize(text, values, { id, raw: true }), { fill, language });
    return wordingOf(runs, true, language);
  }

  return (): Wording => {
    const filled = context.localize(text, values, { id });
    const language = (context as { flags?: Record<string, string> }).flags?.[LANGUAGE_FLAG];
    const key = `${language} ${filled}`;
    if (last?.key !== key) last = { key, wording: read(filled, language) };
    return last.wording;
  };
}
