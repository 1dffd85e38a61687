import { readFlag } from '../flags/paths.ts';
import type { FlagView } from '../flags/view.ts';
import { tidyNumber } from '../math/numbers.ts';

/**
 * A string, which a .po file may translate, or one for each language: `{ en: 'Hello', ja: 'こんにちは' }`.
 * `{ text, context }` gets a translation of its own, and `{ literal }` is never translated.
 */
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

/** A catalog, as far as showing a text needs it. */
export interface Translator {
  translate(text: Text, id?: string): string | undefined;
}

/** A translation written inline comes first, and then the catalog's. An empty one counts as missing. */
export function inLanguage(text: Text, language: unknown, catalog?: Translator | null, id?: string): string {
  const versions = typeof text === 'object' ? text : { text: String(text) };
  return (
    versions[language as string] ||
    catalog?.translate(text, id) ||
    (versions.text ?? Object.values(versions).find(Boolean) ?? '')
  );
}

/** One pass, so that braces inside a value, such as a name that the player typed, stay as they are. */
export function localize(
  flags: FlagView,
  text: Text,
  values: Readonly<Record<string, Text | number>> = {},
  { id, raw }: LocalizeOptions = {},
  catalog?: Translator | null,
): string {
  const language = flags[LANGUAGE_FLAG];
  const translated = inLanguage(text, language, catalog, id);
  if (raw) return translated;
  return translated.replaceAll(PLACEHOLDER, (whole, name?: string): string => {
    if (!name) return whole[0];
    if (Object.hasOwn(values, name)) return inLanguage(values[name] as Text, language, catalog);
    const value = readFlag(flags, name);
    return String(typeof value === 'number' ? tidyNumber(value) : value);
  });
}
