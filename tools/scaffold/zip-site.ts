import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { normalizePath } from 'vite';

/** A zip counts its files in 16 bits. */
const MOST_FILES = 0xffff;

/** Each file's size in bytes, by its path in the site. */
export function siteFiles(folder: string): Map<string, number> {
  return new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .toSorted()
      .flatMap((file): [string, number][] => {
        const stats = statSync(path.join(folder, file));
        return stats.isFile() ? [[normalizePath(file), stats.size]] : [];
      }),
  );
}

/** A built site as itch.io takes it: `index.html` at the root, and names in UTF-8 with forward slashes. */
export function zipSite(folder: string, files: readonly string[]): Uint8Array {
  if (files.length > MOST_FILES)
    throw new Error(
      `${folder} has ${files.length} files, and a zip holds ${MOST_FILES}; publish the folder itself`,
    );
  return zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(path.join(folder, file))])));
}
