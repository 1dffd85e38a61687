import { catalogFile } from '../../runtime/text/catalog.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { ownModule } from '../project/own-package.ts';

/** Each language's catalog is a file of its own, so that a player downloads only theirs. */
export function catalogFiles({ translations }: LoadedProject): Map<string, Uint8Array> {
  return new Map(
    Object.entries(translations.catalogs ?? {}).map(([language, texts]) => [
      catalogFile(language),
      Buffer.from(JSON.stringify(texts)),
    ]),
  );
}

/** The lines of `virtual:gameflag` that let a page fetch them. */
export function catalogLines({ translations: { languages, catalogs } }: LoadedProject): string[] {
  if (!catalogs) return [];
  const unfetched = Object.fromEntries(Object.keys(catalogs).map((language) => [language, null]));
  return [
    `import { createCatalogs } from ${JSON.stringify(ownModule('runtime/text/catalog'))};`,
    `project.catalogs = createCatalogs(${JSON.stringify(languages[0])}, ${JSON.stringify(unfetched)});`,
  ];
}
