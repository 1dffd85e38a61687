// Works out which characters a built game can show without the player typing them.

const BEYOND_ASCII = /[^\0-\x7f]+|(?:\\u[\da-f]{4})+/gi;
/** In these scripts each character has a shape of its own, whatever stands beside it. */
const STANDS_ALONE = /[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zzzz}]/u;
const BLOCK = 128;
const JOINERS = '\u200c\u200d';
/** Browsers differ over which of these goes into a date. */
const DATE_SPACES = '\u00a0\u202f';

/** What the menu has the browser write: a language's name, and a save's date and time. */
function browserWords(language: string): string {
  try {
    const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
    // Every month, every digit, morning and evening.
    const samples = Array.from({ length: 24 }, (_, i) => dates.format(new Date(2000, i, i + 1, i)));
    return new Intl.DisplayNames(language, { type: 'language' }).of(language) + samples.join('');
  } catch {
    // A game's language need not be one that `Intl` takes.
    return '';
  }
}

function blockOf(codePoint: number): number[] {
  return Array.from({ length: BLOCK }, (_, i) => codePoint - (codePoint % BLOCK) + i);
}

/**
 * In rising order. `texts` may be code or JSON, with `\u` escapes. Letters that join or stack, as in Arabic or Thai,
 * must come from one file, so such an alphabet is kept whole. So is kana, in which players type their names.
 */
export function codePointsIn(texts: Iterable<string>, languages: readonly string[]): number[] {
  const found = new Set(DATE_SPACES + languages.map(browserWords).join(''));
  for (const text of texts) {
    for (const [run] of text.matchAll(BEYOND_ASCII)) {
      const plain: string = run.startsWith('\\') ? JSON.parse(`"${run.toLowerCase()}"`) : run;
      for (const character of plain + plain.normalize()) found.add(character);
    }
  }
  const codePoints = new Set(blockOf(0));
  const inEitherCase = [...found].flatMap((each) => [...(each + each.toUpperCase() + each.toLowerCase())]);
  for (const character of inEitherCase) {
    const codePoint = character.codePointAt(0)!;
    const needed = STANDS_ALONE.test(character)
      ? [codePoint]
      : [...blockOf(codePoint), ...Array.from(JOINERS, (joiner) => joiner.charCodeAt(0))];
    for (const each of needed) codePoints.add(each);
  }
  return [...codePoints].toSorted((a, b) => a - b);
}
