// What a line says in the player's language, with its values filled in and its markup read.

import { LANGUAGE_FLAG, type Text } from '../../text/localize.ts';
import { readMarkup, type Run } from '../../text/markup.ts';
import type { BoxContext } from '../menus/box.ts';
import type { LineOptions } from './options.ts';

export interface Wording {
  runs: readonly Run[];
  text: string;
}

/** Gives a function to ask in each frame, since a flag or the language may change. Its answer is new only then. */
export function followWording(context: BoxContext, text: Text, options: LineOptions = {}): () => Wording {
  const { id, values, markup } = options;
  let last: { key: string; wording: Wording } | undefined;

  function read(filled: string, language: string | undefined): Wording {
    if (!markup) return { text: filled, runs: [{ text: filled }] };
    const fill = (name: string): string => context.localize(`{${name}}`, values);
    return readMarkup(context.localize(text, values, { id, raw: true }), { fill, language });
  }

  return (): Wording => {
    const filled = context.localize(text, values, { id });
    const language = (context as { flags?: Record<string, string> }).flags?.[LANGUAGE_FLAG];
    const key = `${language} ${filled}`;
    if (last?.key !== key) last = { key, wording: read(filled, language) };
    return last.wording;
  };
}
