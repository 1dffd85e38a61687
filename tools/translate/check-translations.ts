// What `gameflag check` says of each language. What is missing or stale is summed up in one warning each.

import type { Fault } from '../../runtime/faults/fault.ts';
import { freshArray } from '../../runtime/flags/fresh-array.ts';
import { type FlagView, viewFlags } from '../../runtime/flags/view.ts';
import { FUZZY, isUsable, keyOfEntry, type PoEntry } from '../po/po-file.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { reachedFrom } from '../source/imports.ts';
import { flawsOf } from './check-wording.ts';
import { unreadableWords } from './code-texts.ts';
import { type GameText, inlineTranslation } from './game-text.ts';
import { listTexts, ownLanguage, textsFor } from './list-texts.ts';
import { mergeEntries } from './merge-entries.ts';
import type { HeardTexts } from './stage-texts.ts';

/** Of one language's flawed translations, this many are listed. */
const MOST_FLAWS = 20;

const warningAt = (place: Fault, message: string): Fault => ({ ...place, message, isWarning: true });
const textsAre = (count: number, one: string, many: string): string =>
  count === 1 ? `1 text ${one}` : `${count} texts ${many}`;

function firstFew(flaws: Fault[]): Fault[] {
  const ranked = flaws.toSorted((a, b) => Number(!!a.isWarning) - Number(!!b.isWarning));
  if (ranked.length <= MOST_FLAWS) return ranked;
  const message = `and ${ranked.length - MOST_FLAWS} more flaws in this language`;
  return [...ranked.slice(0, MOST_FLAWS), { ...ranked[MOST_FLAWS], message }];
}

/** These only warn, since a game may have been released with them. */
function inlineFlaws(texts: GameText[], language: string, flags: FlagView): Fault[] {
  return texts.flatMap((text) =>
    text.occurrences.flatMap((occurrence) => {
      const translation = inlineTranslation(occurrence, language);
      // A value that the source lacks is for the stage's own check, or is one that the screen's code passes.
      const lost = translation ? flawsOf(text, translation, flags).filter(({ isWarning }) => isWarning) : [];
      return lost.map(({ message }) => warningAt(occurrence.place, `"${language}": ${message}`));
    }),
  );
}

/** An inline text that lacks the language has its own warning, from its stage. */
function checkWithoutFile(texts: GameText[], language: string): Fault[] {
  const plain = texts.flatMap(({ occurrences }) => {
    const found = occurrences.find(
      ({ text, place }) => (typeof text === 'string' || text.text) && place.file !== 'game.ts',
    );
    return found ? [found] : [];
  });
  if (plain.length === 0) return [];
  const count = textsAre(plain.length, 'has', 'have');
  return [
    warningAt(
      plain[0].place,
      `${count} no "${language}", starting here; run "gameflag translate ${language}"`,
    ),
  ];
}

function checkFile(
  texts: GameText[],
  file: string,
  old: PoEntry[],
  language: string,
  isOwn: boolean,
  flags: FlagView,
): Fault[] {
  const top = { file, line: 1, column: 1, message: '' };
  const byKey = new Map(old.filter(({ isObsolete }) => !isObsolete).map((each) => [keyOfEntry(each), each]));
  const merged = mergeEntries(texts, old, language);
  const flaws: Fault[] = [];
  const groups: Record<'missing' | 'stale' | 'unlisted' | 'hidden', Fault[]> = {
    missing: [],
    stale: [],
    unlisted: [],
    hidden: [],
  };
  texts.forEach((text, at): void => {
    // As in the game, a line that has just been given its id is still found by its words.
    const byWords = text.occurrences.length > 0 ? byKey.get(keyOfEntry({ source: text.source })) : undefined;
    const entry = byKey.get(keyOfEntry(text)) ?? byWords;
    const inline = text.occurrences.map((each) => inlineTranslation(each, language));
    const isInline = inline.length > 0 && inline.every(Boolean);
    const place = entry?.fault!('') ?? text.occurrences[0]?.place ?? top;
    if (entry && isUsable(entry)) {
      flaws.push(...flawsOf(text, entry.translation, flags).map((flaw) => ({ ...place, ...flaw })));
      if (isInline && !inline.includes(entry.translation)) groups.hidden.push(place);
    } else if (isInline || isOwn) return;
    else if (merged[at].translation && merged[at].flags.includes(FUZZY)) groups.stale.push(place);
    else groups[entry ? 'missing' : 'unlisted'].push(place);
  });

  const { missing, stale, unlisted, hidden } = groups;
  const run = `run "gameflag translate ${language}"`;
  const sums: [Fault[], string][] = [
    [unlisted, `${textsAre(unlisted.length, 'is', 'are')} missing from ${file}, starting here; ${run}`],
    [missing, `${textsAre(missing.length, 'is', 'are')} missing a translation, starting here`],
    [
      stale,
      `${textsAre(stale.length, 'has', 'have')} a stale "${language}", which is not shown, starting here; ${run}, and review what is marked fuzzy`,
    ],
    [
      hidden,
      `${textsAre(hidden.length, 'has', 'have')} another "${language}" written inline, which is shown instead, starting here`,
    ],
  ];
  return [
    ...firstFew(flaws),
    ...sums.flatMap(([[first], message]) => (first ? warningAt(first, message) : [])),
  ];
}

export function checkTranslations(loaded: LoadedProject, heard: HeardTexts): Fault[] {
  const { root, project, screens, translations } = loaded;
  const from = ownLanguage(loaded);
  const flags = viewFlags(freshArray(project.flags, 0), project.flags);
  const texts = listTexts(loaded, heard);
  const sources = new Set(screens.flatMap(({ file }) => reachedFrom(root, file)));
  return [
    ...[...sources].flatMap((source) => unreadableWords(source, from)),
    ...translations.languages.flatMap((language): Fault[] => {
      const { file, po } = translations.byLanguage.get(language) ?? {};
      const isOwn = language === from;
      return [
        ...(isOwn ? [] : firstFew(inlineFlaws(texts, language, flags))),
        ...(po
          ? checkFile(textsFor(loaded, texts, language), file!, po.entries, language, isOwn, flags)
          : []),
        ...(file || isOwn ? [] : checkWithoutFile(texts, language)),
      ];
    }),
  ];
}
