// What a name may hold. A `text` flag counts code points, and one emoji may be several of them.

/** Control codes, halves of a character, line breaks, and the marks that reverse the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export interface NameRules {
  /** The most code points, as in the `text` flag that will hold the name. */
  length: number;
  upperCase?: boolean;
}

/** As a reader would count them: a letter with its accents, or a whole emoji. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

/** Cuts the text to its length between two characters, and never through one. */
export function tidyName(text: string, { length, upperCase }: NameRules): string {
  const printable = text.replaceAll(UNPRINTABLE, '').trimStart();
  const whole = (upperCase ? printable.toUpperCase() : printable).normalize();
  let name = '';
  // Not `charactersOf`, since a whole book may have been pasted.
  for (const { segment } of new Intl.Segmenter('en').segment(whole)) {
    if (Array.from(name + segment).length > length) break;
    name += segment;
  }
  return name;
}
