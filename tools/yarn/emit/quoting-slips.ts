// A name with a space falls apart into words unless it is in straight quotes. Each word would then get a fault of its
// own, and none would say why.

import type { $ZodType } from 'zod/v4/core';
import { referenceOf } from '../../../runtime/stages/reference-target.ts';
import type { Target } from './emitter.ts';
import { optionsOfField } from './field-values.ts';
import type { Slip } from './slips.ts';
import { plainText, type Word } from './words.ts';

const MAX_WORDS_IN_NAME = 6;

/** `words` are those after the command's name. */
export function quotingSlip(
  words: Word[],
  shape: Record<string, $ZodType>,
  speakers: Target['speakers'],
): Slip | undefined {
  if (words.length < 2) return undefined;
  const texts = words.map((word) => (word.isQuoted ? '' : (plainText(word) ?? '')));
  // Quotes around a single word are left to the field, since they may be part of a text.
  const opening = texts.findIndex((text) => /^[“„‘'«][^“”’'»]*$/u.test(text));
  const closing = texts.findIndex((text, i) => i > opening && /[“”’'»]$/u.test(text));
  if (opening >= 0 && closing >= 0) {
    const message = 'only straight double quotes keep words together: "like this"';
    return { start: words[opening].start, end: words[closing].end, message };
  }
  const fields = Object.values(shape);
  for (const [first, field] of fields.slice(0, words.length - 1).entries()) {
    const names = optionsOfField(field);
    const reference = referenceOf(field);
    const isPerson = reference !== undefined && 'of' in reference && reference.of === 'people';
    const isName = (text: string): boolean =>
      isPerson ? speakers?.get(text) === text : names.includes(text);
    if (isName(texts[first])) continue;
    for (let last = first + 1; last < Math.min(words.length, first + MAX_WORDS_IN_NAME); last++) {
      const name = texts.slice(first, last + 1).join(' ');
      const message = `a name with a space goes in quotes: "${name}"`;
      if (isName(name)) return { start: words[first].start, end: words[last].end, message };
    }
  }
  return undefined;
}
