// Finds the files under screens/ and stages/ that the page around the game names by path, as a link or a `fetch`
// does. Vite itself ships what an `<img>`, a `url()` or an import names.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { normalizePath, type ResolvedConfig, type Rolldown } from 'vite';
import { filesUnder } from '../project/files.ts';
import { ownModule } from '../project/own-package.ts';

const MAY_NAME_FILES = /\.(html?|css|svg|m?js|webmanifest)$/i;
/** Up to where a path is computed, as in `screens/gallery/${name}` or 'screens/gallery/' + name. */
const START_OF_PATH =
  /(?:screens|stages)\/[^'"`$\n]*(?=\$\{|['"`]\s*\+)|(?:screens|stages)\/[^'"`$\n]*\/(?=['"`])/g;

/** The built pages, the code that is neither a screen's nor a package's, and the text files in `public/`. */
export function pageTexts(
  context: Rolldown.PluginContext,
  bundle: Rolldown.OutputBundle,
  { root, publicDir }: ResolvedConfig,
): string[] {
  const engine = normalizePath(path.join(ownModule('runtime/index'), '../..'));
  const others = [`${root}/screens/`, `${engine}/runtime/`, `${engine}/saves/`];
  const isPageCode = (id: string): boolean =>
    path.isAbsolute(id) && !id.includes('/node_modules/') && !others.some((folder) => id.startsWith(folder));
  const inPublic = existsSync(publicDir) ? filesUnder(publicDir, '.') : [];
  return [
    ...Object.values(bundle).flatMap((file) =>
      file.type === 'asset' && file.fileName.endsWith('.html') ? Buffer.from(file.source).toString() : [],
    ),
    ...[...context.getModuleIds()].filter(isPageCode).map((id) => context.getModuleInfo(id)?.code ?? ''),
    ...inPublic
      .filter((file) => MAY_NAME_FILES.test(file))
      .map((file) => readFileSync(path.join(publicDir, file), 'utf8')),
  ];
}

function mentions(text: string, file: string): boolean {
  const escaped = file.split('/').map(encodeURIComponent).join('/');
  return [file, encodeURI(file), escaped].some((spelling) => text.includes(spelling));
}

/** Those of `files` that the texts name, and those that a page or a style sheet among them names in turn. */
export function filesNamedIn(texts: readonly string[], root: string, files: readonly string[]): Set<string> {
  const text = texts.filter((each) => /(screens|stages)\//.test(each)).join('\n');
  const starts = text.match(START_OF_PATH) ?? [];
  const named = new Set(
    text
      ? files.filter((file) => mentions(text, file) || starts.some((start) => file.startsWith(start)))
      : [],
  );
  for (const page of named) {
    if (!MAY_NAME_FILES.test(page)) continue;
    const content = readFileSync(path.join(root, page), 'utf8');
    for (const file of files)
      if (mentions(content, path.posix.relative(path.posix.dirname(page), file))) named.add(file);
  }
  return named;
}
