import type { Fault } from '../../runtime/faults/fault.ts';
import { sourceOf } from '../../runtime/text/catalog.ts';
import { PLACEHOLDER, type Text } from '../../runtime/text/localize.ts';

/** One place where a text is written. */
export interface Occurrence {
  text: Text;
  id?: string;
  /** For the translator: who says it, or what it is. */
  note?: string;
  /** The placeholders, beyond flags, that will be filled in. */
  values?: readonly string[];
  hasMarkup?: boolean;
  /** A fault with no message yet. */
  place: Fault;
}

/** What one entry of a .po file translates. */
export interface GameText {
  context?: string;
  source: string;
  /** In the order of the game's files. The runtime's own phrases have none. */
  occurrences: Occurrence[];
}

export function placeholdersIn(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name).filter(Boolean));
}

/** Undefined for a text with nothing to translate, such as `{gold}` or `...`. */
export function wordsIn(text: Text, from: string): string | undefined {
  const source = sourceOf(text, from);
  return source && /\p{L}/u.test(source.replaceAll(PLACEHOLDER, '')) ? source : undefined;
}

export function inlineTranslation({ text }: Occurrence, language: string): string | undefined {
  return (typeof text === 'object' && text[language]) || undefined;
}
