// The tags that stand for one of several wordings: `[select]`, `[plural]` and `[ordinal]`.

import type { Tag } from './markup-tokens.ts';

export const FORM_TAGS: readonly string[] = ['select', 'plural', 'ordinal'];

/** Gives a placeholder's value. */
export type Fill = (name: string) => string;

export interface Form {
  text: string;
  /** The longest wording, where `Intl` picked `text`. */
  standIn?: string;
  fault?: string;
}

const SPECIAL = /\\([[\]\\:"%])|\{\{|\}\}|\{([^{}\s]+)\}|%/g;

/** A property with its escapes undone and its placeholders filled in. `%` becomes `percent`. */
export function propertyText(written: string, fill: Fill, percent: string = '%'): string {
  return written.replaceAll(
    SPECIAL,
    (whole, escaped?: string, name?: string): string =>
      escaped ?? (name ? fill(name) : whole === '%' ? percent : whole[0]),
  );
}

function pluralCategory(count: number, language: string, isOrdinal: boolean): string {
  const type = isOrdinal ? 'ordinal' : 'cardinal';
  try {
    return new Intl.PluralRules(language.replaceAll('_', '-'), { type }).select(count);
  } catch {
    // A game may call a language anything, such as "pirate-talk!".
    return new Intl.PluralRules('en', { type }).select(count);
  }
}

/** Without `knowsValues`, as in a check, a placeholder's value is not held against the tag. */
export function chooseForm(
  { name, properties }: Tag,
  fill: Fill,
  language: string,
  knowsValues: boolean,
): Form {
  const written = properties.get('value');
  if (written === undefined) return { text: '', fault: `[${name}] needs a value, as in value={$count}` };
  const value = propertyText(written, fill);
  const forms = new Map(
    [...properties]
      .filter(([key]) => key !== 'value' && key !== 'trimwhitespace')
      .map(([key, form]) => [key, propertyText(form, fill, value)]),
  );
  const otherwise = forms.get('other') ?? value;
  const isKnown = knowsValues || !written.includes('{');
  const failed = (fault: string): Form => ({ text: otherwise, fault: isKnown ? fault : undefined });
  if (name === 'select') {
    const text = forms.get(value) ?? forms.get(value.toLowerCase()) ?? forms.get('other');
    return text === undefined ? failed(`[select] has no wording for "${value}"`) : { text };
  }
  if (value.trim() === '' || !Number.isFinite(Number(value)))
    return failed(`[${name}] needs a number, not "${value}"`);
  return {
    text: forms.get(pluralCategory(Number(value), language, name === 'ordinal')) ?? otherwise,
    standIn: [...forms.values()].reduce((a, b) => (b.length > a.length ? b : a), otherwise),
  };
}
