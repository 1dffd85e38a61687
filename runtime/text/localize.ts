import { readFlag } from '../flags/paths.ts';
import type { FlagView } from '../flags/view.ts';

/** One text for every language, or one for each: `{ en: 'Hello', ja: 'こんにちは' }`. */
export type Text = string | Readonly<Record<string, string>>;

export interface LocalizeOptions {
  /** The line's id. Its translation is looked up by this first, and then by its text. */
  id?: string;
  /** Leaves each `{name}` and `{{` as it is written, for a caller that reads markup before it fills them in. */
  raw?: boolean;
}

/** The type of the context's `localize`. */
export type Localize = (
  text: Text,
  values?: Readonly<Record<string, Text | number>>,
  options?: LocalizeOptions,
) => string;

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
  { raw }: LocalizeOptions = {},
): string {
  const language = flags[LANGUAGE_FLAG];
  if (raw) return inLanguage(text, language);
  return inLanguage(text, language).replaceAll(PLACEHOLDER, (whole, name?: string): string =>
    name
      ? inLanguage((Object.hasOwn(values, name) ? values[name] : readFlag(flags, name)) as Text, language)
      : whole[0],
  );
}
