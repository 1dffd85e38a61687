import type { Text } from './localize.ts';

/** Texts, in objects and lists of any depth. */
export type WordList = Text | readonly WordList[] | { readonly [name: string]: WordList };

/**
 * Marks a screen's own words, so that `gameflag translate` finds them. It returns what it is given. Write each
 * text out inside the call: the command reads the code, and does not run it.
 */
export function defineWords<Words extends WordList>(words: Words): Words {
  return words;
}
