// Keeps what is slow to make, such as an encoded sound, from one build to the next.

import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { packageRoot } from './own-package.ts';

const CACHE = path.join(packageRoot, 'node_modules/.cache/gameflag');

/** Renamed into place, so that another build never reads half a file. */
async function keep(file: string, bytes: Uint8Array): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await mkdir(CACHE, { recursive: true });
  await writeFile(draft, bytes);
  await rename(draft, file);
}

/** `inputs` are all that the result depends on. Nothing is kept if `make` throws. */
export function cachedOnDisk(
  inputs: readonly (string | Uint8Array)[],
  make: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const hash = inputs.reduce((all, input) => all.update(input), createHash('sha256'));
  const file = path.join(CACHE, hash.digest('hex'));
  return readFile(file).catch(async (): Promise<Uint8Array> => {
    const bytes = await make();
    // Where the cache cannot be written, each build only takes longer.
    await keep(file, bytes).catch(() => {});
    return bytes;
  });
}
