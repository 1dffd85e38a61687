// Finds, for each of today's texts, the entry that a translator has already written for it.

import { MENU_CONTEXT } from '../../runtime/text/catalog.ts';
import { keyOfEntry, type PoEntry } from '../po/po-file.ts';
import type { GameText } from './game-text.ts';

/** How alike, from 0 to 1, a text must be to an old one to count as that one reworded. */
const LEAST_LIKENESS = 0.55;
/** How many of the nearest unclaimed entries a changed text is compared with. It keeps the time linear. */
const MOST_CANDIDATES = 12;

function pairsOf(text: string): Set<string> {
  const padded = `\n${text.toLowerCase()}\n`;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

/** The share of pairs of neighbouring letters that two texts have in common. */
function likeness(one: Set<string>, other: Set<string>): number {
  return (2 * [...one].filter((pair) => other.has(pair)).length) / (one.size + other.size);
}

/** Where two have the same key, one that the game used wins over an obsolete one, and then the first. */
function indexBy(entries: PoEntry[], keyOf: (entry: PoEntry) => string | undefined): Map<unknown, PoEntry> {
  const ranked = entries.toSorted((a, b) => Number(!!a.isObsolete) - Number(!!b.isObsolete));
  return new Map(ranked.toReversed().map((entry) => [keyOf(entry), entry]));
}

/** Gives each text still without an entry the most alike of those that were near it, and that no text has. */
function matchReworded(texts: GameText[], old: PoEntry[], matches: (PoEntry | undefined)[]): void {
  const claimed = new Set(matches);
  const free: PoEntry[] = [];
  /** For each entry, how many of the free ones come before it. */
  const positions = new Map<PoEntry, number>();
  for (const entry of old) {
    positions.set(entry, free.length);
    if (entry.translation && !entry.isObsolete && !claimed.has(entry)) free.push(entry);
  }
  const pairs = free.map(({ source }) => pairsOf(source));
  let position = 0;
  texts.forEach(({ source }, at): void => {
    if (matches[at] && !matches[at].isObsolete) position = positions.get(matches[at])!;
    if (matches[at] || free.length === 0) return;
    const own = pairsOf(source);
    const first = Math.max(0, position - MOST_CANDIDATES / 2);
    const [best] = free
      .slice(first, first + MOST_CANDIDATES)
      .map((entry, i) => ({ entry, score: claimed.has(entry) ? 0 : likeness(own, pairs[first + i]) }))
      .toSorted((a, b) => b.score - a.score);
    if (!best || best.score < LEAST_LIKENESS) return;
    claimed.add((matches[at] = best.entry));
    position = positions.get(best.entry)! + 1;
  });
}

/** By the texts' positions. An entry whose source differs from the text's was written for an earlier wording. */
export function matchEntries(texts: GameText[], old: PoEntry[]): (PoEntry | undefined)[] {
  const keys = new Set(texts.map(keyOfEntry));
  const isMenu = ({ context }: GameText | PoEntry): boolean => context === MENU_CONTEXT;
  const wordingOf = (each: GameText | PoEntry): string => `${isMenu(each)} ${each.source}`;
  const translated = old.filter(({ translation }) => translation);
  const gone = translated.filter((entry) => !keys.has(keyOfEntry(entry)));

  const byKey = indexBy(old, keyOfEntry);
  // A line that has been given an id, or has lost it, or has been copied.
  const byWording = indexBy(translated, wordingOf);
  const byId = indexBy(
    gone.filter((entry) => entry.context && !isMenu(entry)),
    ({ context }) => context,
  );
  const matches = texts.map(
    (text) =>
      byKey.get(keyOfEntry(text)) ??
      (text.context ? byKey.get(keyOfEntry({ source: text.source })) : undefined) ??
      byId.get(text.context) ??
      byWording.get(wordingOf(text)),
  );
  matches.forEach((match, at): void => {
    if (match && isMenu(match) !== isMenu(texts[at])) matches[at] = undefined;
  });
  matchReworded(texts, old, matches);
  return matches;
}
