// Cuts text into clusters: what a reader takes for one letter, such as a consonant with its marks, or a flag.
// `Intl.Segmenter` does this too, but browsers differ over it, and these clusters steer a game.

const LEADING_VOWEL = String.raw`[\u0e40-\u0e44\u0ec0-\u0ec4](?=\p{L})`;
const FLAG = String.raw`[\u{1f1e6}-\u{1f1ff}]{2}`;
const LAM_ALEF = String.raw`\u0644\p{M}*[\u0622\u0623\u0625\u0627]`;
/** A virama stacks the next consonant onto this one, and a joiner makes two emoji one. */
const JOINED = String.raw`[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u0dca\u1039\u17d2]\u200d?\p{L}|\u200d\S`;
/** Marks, joiners, the soft hyphen, Thai and Lao "am", parts of Hangul, kana's voicing, skin tones and flag tags. */
const EXTENDER = String.raw`[\p{M}\u200c\u00ad\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]|\u200d`;
const CLUSTER = new RegExp(
  String.raw`\r?\n|(?:${LEADING_VOWEL})?(?:${FLAG}|${LAM_ALEF}|[^])(?:${JOINED}|${EXTENDER})*`,
  'gu',
);

/** A Japanese, Chinese or Korean character is as wide as two letters. */
export const WIDE: RegExp = /[\u2e80-\ud7a3\uff00-\uff60]/;

export function clustersOf(text: string): string[] {
  return text.match(CLUSTER) ?? [];
}
