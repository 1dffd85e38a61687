// Brings a .po file's entries up to date with the game's texts. It never drops what a translator wrote.

import { MENU_CONTEXT } from '../../runtime/text/catalog.ts';
import { FUZZY, isUsable, keyOfEntry, type PoEntry } from '../po/po-file.ts';
import { type GameText, inlineTranslation } from './game-text.ts';
import { matchEntries } from './match-entries.ts';

/** A word such as "Yes" may be in a thousand places. */
const MOST_PLACES = 10;

/** gettext's marks for a file name with spaces in it. */
const quoted = (file: string): string => (/\s/.test(file) ? `\u2068${file}\u2069` : file);

function describe({ context, source, occurrences }: GameText): Pick<PoEntry, 'notes' | 'places'> {
  const firstOf = (all: (string | undefined)[]): string =>
    [...new Set(all)].filter(Boolean).slice(0, MOST_PLACES).join('\n');
  const menuNote = `In the game's menu or its messages.${source.includes('{}') ? ' Keep the {}.' : ''}`;
  return {
    notes:
      context === MENU_CONTEXT
        ? menuNote
        : firstOf(occurrences.map(({ note }) => note?.replaceAll(/\s+/g, ' '))),
    places: firstOf(occurrences.map(({ place }) => `${quoted(place.file)}:${place.line}`)),
  };
}

/** What carries over from an earlier entry, which may have been for another wording. */
function carriedFrom(old: PoEntry | undefined, source: string): Omit<PoEntry, 'source'> {
  const { translation = '', flags = [], comment, previous, fault } = old ?? {};
  const isFuzzy = flags.includes(FUZZY);
  if (!old || old.source === source || !translation)
    return { translation, flags, comment, previous: isFuzzy ? previous : undefined, fault };
  return {
    translation,
    flags: isFuzzy ? flags : [FUZZY, ...flags],
    comment,
    previous: (isFuzzy && previous) || `msgid ${JSON.stringify(old.source)}`,
    fault,
  };
}

/**
 * `offered` are translations from another game, by key. Like those written inline, they fill an entry that has
 * none.
 */
export function mergeEntries(
  texts: GameText[],
  old: PoEntry[],
  language: string,
  offered: ReadonlyMap<string, string> = new Map(),
): PoEntry[] {
  const matches = matchEntries(texts, old);
  const kept = new Set<PoEntry | undefined>();
  const entries = texts.map((text, at): PoEntry => {
    const { context, source, occurrences } = text;
    const match = matches[at];
    const entry = { context, source, ...describe(text), ...carriedFrom(match, source) };
    const ready =
      occurrences.map((each) => inlineTranslation(each, language)).find(Boolean) ??
      offered.get(keyOfEntry(text));
    const isGuess = match?.source !== source && !isUsable(entry);
    if (ready && (isGuess || !entry.translation))
      return {
        ...entry,
        translation: ready,
        flags: entry.flags.filter((flag) => flag !== FUZZY),
        previous: undefined,
      };
    kept.add(match);
    return entry;
  });
  // gettext refuses a file in which an obsolete entry repeats another.
  const keys = new Set(entries.map(keyOfEntry));
  const obsolete = old
    .filter((entry) => !kept.has(entry) && (entry.translation || entry.comment))
    .filter((entry) => !keys.has(keyOfEntry(entry)) && keys.add(keyOfEntry(entry)))
    .map((entry) => ({ ...entry, notes: undefined, places: undefined, isObsolete: true }));
  return [...entries, ...obsolete];
}
