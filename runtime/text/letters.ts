// Styled text as a row of letters, and where its lines may break. Page breaks give each letter a guessed width and
// drawing gives it a measured one, and both then fill lines in the same way.

import { clustersOf } from './clusters.ts';
import type { Run } from './markup.ts';
import { canBreakBetweenWords, punctuationAllowsBreak } from './wrap.ts';

/** How good a place is for a line to break. */
export const BREAK = { worst: 0, inWord: 1, betweenWords: 2, forced: 3 } as const;

/** One cluster. */
export interface Letter {
  text: string;
  /** Its offset in the text, in UTF-16 units. */
  at: number;
  /** The run that it starts in. */
  run: Run;
  breakBefore: number;
}

export interface SizedLetter extends Letter {
  width: number;
}

export const SPACE: RegExp = /^\s+$/;
/** The rules look no further back than this. */
const CONTEXT = 12;
/** The fewest letters of a cut word that follow other words on a line. */
const SHORTEST_CUT = 4;
const HYPHENATED = /\p{L}\p{M}*[-\u00ad\u2013\u2014]$|\u200b$/u;

/** Without `wordStarts`, a word of a script that has no spaces may start at any letter. */
export function lettersOf(runs: readonly Run[], wordStarts?: ReadonlySet<number>): Letter[] {
  const clusters = clustersOf(runs.map((run) => run.text).join(''));
  const letters: Letter[] = [];
  let phrase = '';
  let at = 0;
  let runIndex = -1;
  let runEnd = 0;

  function breakBefore(index: number, run: Run): number {
    const text = clusters[index];
    if (phrase.endsWith('\n')) return BREAK.forced;
    if (SPACE.test(text) || (run.ruby && run.ruby === letters.at(-1)?.run.ruby)) return BREAK.worst;
    if (HYPHENATED.test(phrase) && /^\p{L}/u.test(text)) return BREAK.betweenWords;
    const startsWord = wordStarts?.has(at) ?? true;
    if (startsWord && canBreakBetweenWords(phrase, text, clusters[index + 1])) return BREAK.betweenWords;
    return punctuationAllowsBreak(phrase.trimEnd(), text) ? BREAK.inWord : BREAK.worst;
  }

  for (const [index, text] of clusters.entries()) {
    while (runEnd <= at) runEnd += runs[++runIndex].text.length;
    const run = runs[runIndex];
    const letter = { text, at, run, breakBefore: index === 0 ? BREAK.forced : breakBefore(index, run) };
    letters.push(letter);
    phrase = letter.breakBefore >= BREAK.betweenWords ? text : phrase.slice(-CONTEXT) + text;
    at += text.length;
  }
  return letters;
}

function isWordWiderThan(letters: readonly SizedLetter[], from: number, room: number): boolean {
  let width = letters[from].width;
  for (let at = from + 1; letters[at]?.breakBefore < BREAK.betweenWords && width <= room; at++)
    if (!SPACE.test(letters[at].text)) width += letters[at].width;
  return width > room;
}

/** Where the line that starts at `from` ends. It has one letter at least, and spaces may hang past its end. */
export function lineEnd(letters: readonly SizedLetter[], from: number, room: number): number {
  let best = from + 1;
  let width = letters[from].width;
  for (let index = from + 1; index < letters.length; index++) {
    const letter = letters[index];
    if (letter.breakBefore === BREAK.forced) return index;
    if (letter.breakBefore >= letters[best].breakBefore) best = index;
    width += letter.width;
    if (width <= room || SPACE.test(letter.text)) continue;
    // A word that has to be cut anyway may as well start on this line.
    const cutsHere = index - best >= SHORTEST_CUT && letter.breakBefore === BREAK.inWord;
    return cutsHere && isWordWiderThan(letters, best, room) ? index : best;
  }
  return letters.length;
}

export function linesOf<Item extends SizedLetter>(letters: readonly Item[], room: number): Item[][] {
  const lines: Item[][] = [];
  for (let from = 0; from < letters.length; from += lines.at(-1)!.length)
    lines.push(letters.slice(from, lineEnd(letters, from, room)));
  return lines;
}

/** Neighbours stay in one group while `belongs` says that the second goes with the first. */
export function groupsOf<Item>(
  items: readonly Item[],
  belongs: (item: Item, group: Item[]) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    if (groups.length > 0 && belongs(item, groups.at(-1)!)) groups.at(-1)!.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** The letters under each reading. */
export function rubyGroupsOf<Item extends Letter>(letters: readonly Item[]): Item[][] {
  return groupsOf(letters, ({ run }, [first]) => run.ruby === first.run.ruby).filter(([{ run }]) => run.ruby);
}

export function widthOf(letters: readonly SizedLetter[]): number {
  return letters.reduce((sum, { width }) => sum + width, 0);
}
