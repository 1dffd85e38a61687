import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { normalizePath } from 'vite';

/** A built site as itch.io takes it: `index.html` at the root, and names in UTF-8 with forward slashes. */
export function zipSite(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(path.join(folder, file)).isFile())
    .toSorted();
  return zipSync(
    Object.fromEntries(files.map((file) => [normalizePath(file), readFileSync(path.join(folder, file))])),
  );
}
