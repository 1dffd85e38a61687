import { readFlag } from '../flags/paths.ts';
import type { FlagView } from '../flags/view.ts';

/** One text for every language, or one for each: `{ en: 'Hello', ja: 'こんにちは' }`. */
export type Text = string | Readonly<Record<string, string>>;

/** The type of the context's `localize`. */
export type Localize = (text: Text, values?: Readonly<Record<string, Text | number>>) => string;

/** The `keep` flag that a game with `languages` has. */
export const LANGUAGE_FLAG = 'language';

/** `{gold}` or `{items.potion}`. Doubled braces stand for themselves. */
export const PLACEHOLDER: RegExp = /\{\{|\}\}|\{([^{}\s]+)\}/g;

/** A missing translation falls back to the first one given. */
export function inLanguage(text: Text, language: unknown): string {
  return typeof text === 'object' ? (text[language as string] ?? Object.values(text)[0] ?? '') : String(text);
}

/** One pass, so that braces inside a value, such as a name that the player typed, stay as they are. */
export function localize(
  flags: FlagView,
  text: Text,
  values: Readonly<Record<string, Text | number>> = {},
): string {
  const language = flags[LANGUAGE_FLAG];
  return inLanguage(text, language).replaceAll(PLACEHOLDER, (whole, name?: string): string =>
    name
      ? inLanguage((Object.hasOwn(values, name) ? values[name] : readFlag(flags, name)) as Text, language)
      : whole[0],
  );
}
