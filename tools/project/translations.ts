// Finds the .po files in translations/, and makes each into the catalog that a game uses.

import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { JAPANESE } from '../../runtime/browser/words/japanese.ts';
import { type Fault, faultsOf } from '../../runtime/faults/fault.ts';
import { memo } from '../../runtime/caching/memo.ts';
import { catalogKey, type CatalogTexts, MENU_CONTEXT } from '../../runtime/text/catalog.ts';
import { isUsable, keyOfEntry, MAX_PO_BYTES, type PoFile, readPo } from '../po/po-file.ts';
import { createFileCache } from './file-cache.ts';
import { namesIn } from './files.ts';

export const TRANSLATIONS_FOLDER = 'translations';

/** The language of a game whose `game.ts` names none. */
export const USUAL_LANGUAGE = 'en';

/** It is invisible, and takes no room. */
const WORD_JOINER = '\u2060';

export interface Translation {
  file: string;
  /** Absent if the file cannot be read, and then `faults` says why. */
  po?: PoFile;
  faults: Fault[];
}

export interface Translations {
  /** Those of `game.ts`, and then any other that has a file. */
  languages: readonly string[];
  byLanguage: ReadonlyMap<string, Translation>;
  /** Absent if no language has one. */
  catalogs?: Record<string, CatalogTexts>;
  /** A warning for each file that is ignored. */
  faults: Fault[];
}

/** `pt_br` is `pt-BR`, unless the game spells it in another way. Undefined if it is no language's code. */
export function languageCode(name: string, known: readonly string[]): string | undefined {
  const code = name.replaceAll('_', '-').toLowerCase();
  const own = known.find((each) => each.toLowerCase() === code);
  if (own || !/^[a-z]{2,3}(-\w+)*$/.test(code)) return own;
  try {
    return Intl.getCanonicalLocales(code)[0];
  } catch {
    return undefined;
  }
}

/** The runtime's own phrases, by their English, in a language that needs no translator for them. */
export function builtInPhrases(language: string): Record<string, string> | undefined {
  return /^ja\b/.test(language) ? JAPANESE : undefined;
}

const poFiles = createFileCache<PoFile>();
const catalogsOfFiles = new WeakMap<PoFile, CatalogTexts>();

function readTranslation(root: string, file: string): Translation {
  const full = path.join(root, file);
  try {
    // The reader refuses anything over the limit by its length, so a huge file need not be read.
    const read = (): Uint8Array =>
      statSync(full).size > MAX_PO_BYTES ? new Uint8Array(MAX_PO_BYTES + 1) : readFileSync(full);
    return { file, po: poFiles(full, () => readPo(file, read())), faults: [] };
  } catch (error) {
    return { file, faults: faultsOf(error, (message) => ({ file, line: 1, column: 1, message })) };
  }
}

function catalogOf(language: string, po?: PoFile): CatalogTexts {
  const texts: Record<string, string> = {};
  for (const [english, phrase] of Object.entries(builtInPhrases(language) ?? {}))
    texts[catalogKey(english, MENU_CONTEXT)] = phrase;
  const entries = po?.entries.filter(isUsable) ?? [];
  const plain = new Map(entries.map((entry) => [keyOfEntry(entry), entry.translation]));
  for (const entry of entries) {
    // `g.text(localize(text))` looks a text up twice. The German for "Poison" must not be taken for "Gift".
    const again = plain.get(catalogKey(entry.translation)) ?? entry.translation;
    texts[keyOfEntry(entry)] = entry.translation + (again === entry.translation ? '' : WORD_JOINER);
  }
  return texts;
}

export function readTranslations(root: string, declared: readonly string[]): Translations {
  const byLanguage = new Map<string, Translation>();
  const faults: Fault[] = [];
  for (const name of namesIn(root, TRANSLATIONS_FOLDER).filter((each) => /\.po$/i.test(each))) {
    const file = `${TRANSLATIONS_FOLDER}/${name}`;
    const language = languageCode(name.slice(0, -'.po'.length), declared);
    if (language && !byLanguage.has(language)) byLanguage.set(language, readTranslation(root, file));
    else {
      const cause = language
        ? `${byLanguage.get(language)!.file} is for the same language`
        : 'name it by its language, such as es.po or pt-BR.po';
      faults.push({ file, line: 1, column: 1, message: `this file is ignored; ${cause}`, isWarning: true });
    }
  }
  const from = declared[0] ?? USUAL_LANGUAGE;
  const languages = byLanguage.size > 0 ? [...new Set([from, ...declared, ...byLanguage.keys()])] : declared;
  const catalogs = languages
    .filter((language) => byLanguage.has(language) || builtInPhrases(language))
    .map((language) => {
      const po = byLanguage.get(language)?.po;
      return [language, po ? memo(catalogsOfFiles, po, () => catalogOf(language, po)) : catalogOf(language)];
    });
  return { languages, byLanguage, catalogs: catalogs[0] && Object.fromEntries(catalogs), faults };
}
