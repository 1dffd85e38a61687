// A catalog is one language's translations, as a game uses them. The tools make it from a .po file. A game that
// has none does not download this code.

import type { Text, Translator } from './localize.ts';

/** Translations, by `catalogKey`. */
export type CatalogTexts = Readonly<Record<string, string>>;

export interface Catalog extends Translator {
  texts: CatalogTexts;
}

/** `language` is the flag's value, which a game with one language does not have. */
export interface Catalogs {
  /** Undefined if the language has none, and null until it has been downloaded. */
  of(language: unknown): Catalog | null | undefined;
  fetch(language: unknown, host: { read(file: string): Promise<Uint8Array> }): Promise<void>;
}

/** The context of the runtime's own phrases. */
export const MENU_CONTEXT = 'gameflag menu';

/** A context is a line's id, or whatever else tells two equal texts apart. The separator is gettext's own. */
export function catalogKey(source: string, context: string = ''): string {
  return `${context}\u0004${source}`;
}

/** Where a page downloads a catalog from. */
export function catalogFile(language: string): string {
  return `translations/${language}.json`;
}

export function isCatalogFile(file: string): boolean {
  return /^translations\/[\w-]+\.json$/.test(file);
}

/** The string that a catalog knows a text by, in a game that is written in the language `from`. */
export function sourceOf(text: Text, from: string): string | undefined {
  return typeof text === 'object' ? (text.text ?? text[from]) : text;
}

function createCatalog(from: string, texts: CatalogTexts): Catalog {
  return {
    texts,
    translate(text, id): string | undefined {
      const source = sourceOf(text, from);
      const context = (typeof text === 'object' && text.context) || id;
      return source && (texts[catalogKey(source, context)] ?? texts[catalogKey(source)]);
    },
  };
}

/** A page passes null for each language, and the tools pass the texts themselves. */
export function createCatalogs(from: string, given: Record<string, CatalogTexts | null>): Catalogs {
  const catalogs = new Map<unknown, Catalog | null>(
    Object.entries(given).map(([language, texts]) => [language, texts && createCatalog(from, texts)]),
  );
  return {
    of: (language = from) => catalogs.get(language),
    async fetch(language = from, host): Promise<void> {
      if (catalogs.get(language) !== null) return;
      const bytes = await host.read(catalogFile(language as string));
      catalogs.set(language, createCatalog(from, JSON.parse(new TextDecoder().decode(bytes))));
    },
  };
}
