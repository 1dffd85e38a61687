// Line breaking for any script. The browser's segmenter finds words, even in Japanese or Thai, which
// have no spaces; the rules here say which of them must stay together.

const NEVER_STARTS_A_LINE =
  /^[\s\p{Pe}\p{Pf}.,!?:;%'"…‥،؛؟।、。，．！？：；・ー〜～々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ-]/u;
const NEVER_ENDS_A_LINE = /[\p{Ps}\p{Pi}]$/u;
/** French sets its marks off with a space. German has the same quotation marks the other way round, with none. */
const HOLDS_WHAT_FOLLOWS = /([\u00a0\u202f]|(^|[\s('’])[«‹] )$/;
const SPACED_CLOSER = /^[!?:;»›%](?![\p{L}\d])/u;
const SPACELESS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}、。！？]/u;
/** Longer than this, a Japanese phrase may break before a particle or an ending. */
const LONGEST_PHRASE = 8;

export function segments(text: string, granularity: 'word' | 'grapheme'): string[] {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (piece) => piece.segment);
}

export function punctuationAllowsBreak(before: string, after: string): boolean {
  return !NEVER_STARTS_A_LINE.test(after) && !NEVER_ENDS_A_LINE.test(before);
}

/** Joins neighbouring parts wherever a line may not break between them. */
function joinUnbreakable(parts: string[], canBreak: typeof canBreakBetweenWords): string[] {
  const runs: string[] = [];
  for (const [at, part] of parts.entries()) {
    if (at === 0 || canBreak(runs.at(-1)!, part, parts[at + 1])) runs.push(part);
    else runs[runs.length - 1] += part;
  }
  return runs;
}

/** `next` is what follows `after`. */
export function canBreakBetweenWords(before: string, after: string, next: string = ''): boolean {
  if (/\s$/.test(before)) return !HOLDS_WHAT_FOLLOWS.test(before) && !SPACED_CLOSER.test(after + next);
  if (!punctuationAllowsBreak(before, after)) return false;
  if (/^\p{sc=Hira}/u.test(after) && !/\p{P}$/u.test(before) && before.length < LONGEST_PHRASE) return false;
  return SPACELESS.test(before.slice(-1) + after[0]);
}

/** Lines no wider than `width`. They keep their trailing spaces, so that `reveal` counts every character of the text. */
export function wrap(paragraph: string, width: number, measure: (text: string) => number): string[] {
  const fits = (text: string): boolean => measure(text.trimEnd()) <= width;
  if (fits(paragraph)) return [paragraph];
  // A phrase wider than a line is cut where punctuation allows and, failing that, anywhere.
  const parts = joinUnbreakable(segments(paragraph, 'word'), canBreakBetweenWords)
    .flatMap((phrase) =>
      fits(phrase) ? phrase : joinUnbreakable(segments(phrase, 'grapheme'), punctuationAllowsBreak),
    )
    .flatMap((run) => (fits(run) ? run : segments(run, 'grapheme')));
  const lines = [''];
  for (const piece of parts) {
    if (lines.at(-1) === '' || fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}
