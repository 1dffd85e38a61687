// Which way a text runs as a whole.

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const RIGHT_TO_LEFT_LANGUAGE = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

/** The first letter alone will not do, since a line may begin with a name in another script. */
export function runsRightToLeft(text: string, language: string = ''): boolean {
  const letters = (text.match(/\p{L}/gu) ?? []).map((letter) => RIGHT_TO_LEFT_LETTER.test(letter));
  if (RIGHT_TO_LEFT_LANGUAGE.test(language)) return letters.length === 0 || letters.includes(true);
  const isMost = letters.filter(Boolean).length * 2 > letters.length;
  return [letters[0], letters.at(-1), isMost].filter(Boolean).length >= 2;
}
