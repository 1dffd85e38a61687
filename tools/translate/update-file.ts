import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { isUsable, keyOfEntry, type PoEntry, type PoFile, writePo } from '../po/po-file.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { type Translations, TRANSLATIONS_FOLDER } from '../project/translations.ts';
import type { GameText } from './game-text.ts';
import { textsFor } from './list-texts.ts';
import { mergeEntries } from './merge-entries.ts';

export interface Updated {
  file: string;
  entries: PoEntry[];
  isChanged: boolean;
}

export function poFor({ byLanguage }: Translations, language: string): PoFile | undefined {
  return (byLanguage.get(language) ?? byLanguage.get(language.split('-')[0]))?.po;
}

/** Another game's translations of the texts in files that were copied from it, by key. */
export function offeredBy(other: Translations, language: string, texts: GameText[]): Map<string, string> {
  const theirs = new Map(
    poFor(other, language)
      ?.entries.filter(isUsable)
      .map((entry) => [keyOfEntry(entry), entry]),
  );
  return new Map(
    texts.flatMap((text): [string, string][] => {
      const entry = theirs.get(keyOfEntry(text));
      const isCopied = entry && text.occurrences.some(({ place }) => entry.places?.includes(place.file));
      return isCopied ? [[keyOfEntry(text), entry.translation]] : [];
    }),
  );
}

function emptyPo(title: string, language: string): PoFile {
  const headers = {
    'Project-Id-Version': title.replaceAll(/\s+/g, ' '),
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Transfer-Encoding': '8bit',
  };
  return { headers, entries: [], lineEnd: '\n' };
}

/** Without what editors lay out in their own ways, so that a file saved by one is left as it is. */
function contentOf(entries: PoEntry[]): string {
  const flat = (lines: string = ''): string => lines.replaceAll(/[\s\u2068\u2069]/g, '');
  return JSON.stringify(
    entries.map((each) => [
      keyOfEntry(each),
      each.translation,
      each.flags,
      flat(each.notes),
      flat(each.places),
      !!each.isObsolete,
    ]),
  );
}

/** Writes a language's .po file, if it has changed. Throws the faults of one that cannot be read. */
export function updateFile(
  loaded: LoadedProject,
  texts: GameText[],
  language: string,
  offered: ReadonlyMap<string, string>,
): Updated {
  const old = loaded.translations.byLanguage.get(language);
  throwFaults(old?.faults ?? []);
  const file = old?.file ?? `${TRANSLATIONS_FOLDER}/${language}.po`;
  const po = old?.po ?? emptyPo(loaded.project.game.title, language);
  const entries = mergeEntries(textsFor(loaded, texts, language, offered), po.entries, language, offered);
  const isChanged = !old || contentOf(entries) !== contentOf(po.entries);
  if (isChanged) {
    const full = path.join(loaded.root, file);
    mkdirSync(path.dirname(full), { recursive: true });
    // In two steps, so that a full disk cannot leave half of the translator's work.
    writeFileSync(`${full}~`, writePo({ ...po, entries }));
    renameSync(`${full}~`, full);
  }
  return { file, entries, isChanged };
}
