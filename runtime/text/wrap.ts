// Line breaking for any script. The browser's segmenter finds words, even in Japanese or Thai, which
// have no spaces; the rules here say which of them must stay together.

const NEVER_STARTS_A_LINE =
  /^[\s\p{Pe}\p{Pf}.,!?:;%'"…‥、。，．！？：；・ー〜～々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ-]/u;
const NEVER_ENDS_A_LINE = /[\p{Ps}\p{Pi}]$/u;
const SPACELESS = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}、。！？]/u;
/** Longer than this, a Japanese phrase may break before a particle or an ending. */
const LONGEST_PHRASE = 8;

function pieces(text: string, granularity: 'word' | 'grapheme'): string[] {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (piece) => piece.segment);
}

function mayBreak(before: string, after: string): boolean {
  if (/\s$/.test(before)) return true;
  if (NEVER_STARTS_A_LINE.test(after) || NEVER_ENDS_A_LINE.test(before)) return false;
  if (/^\p{sc=Hira}/u.test(after) && !/\p{P}$/u.test(before) && before.length < LONGEST_PHRASE) return false;
  return SPACELESS.test(before.slice(-1) + after[0]);
}

/** Lines no wider than `width`. They keep their trailing spaces, so no character goes uncounted. */
export function wrap(paragraph: string, width: number, measure: (text: string) => number): string[] {
  const fits = (text: string): boolean => measure(text.trimEnd()) <= width;
  if (fits(paragraph)) return [paragraph];
  const phrases: string[] = [];
  for (const word of pieces(paragraph, 'word')) {
    if (phrases.length === 0 || mayBreak(phrases.at(-1)!, word)) phrases.push(word);
    else phrases[phrases.length - 1] += word;
  }
  const lines = [''];
  for (const piece of phrases.flatMap((phrase) => (fits(phrase) ? [phrase] : pieces(phrase, 'grapheme')))) {
    if (lines.at(-1) === '' || fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}
