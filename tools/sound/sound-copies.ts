// Makes the MP3 copies of a project's Ogg sounds. Encoding is slow, so each is kept on disk by its source's hash.

import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { assetPath } from '../../runtime/assets/asset.ts';
import { COPY_ENDING, isOgg } from '../../runtime/assets/sound-copy.ts';
import { refuseIfHuge } from '../convert/convert.ts';
import { readExactly } from '../project/files.ts';
import { packageRoot } from '../project/own-package.ts';
import { decodeOgg } from './decode-ogg.ts';

/** Raise this when a change to the encoding makes the copies that are cached wrong. */
const ENCODING_VERSION = 1;
const CACHE = path.join(packageRoot, 'node_modules/.cache/gameflag-sound');

/** The Ogg file that this is the copy of, or undefined if it is not a copy. */
export function originalOf(file: string): string | undefined {
  const original = file.slice(0, -COPY_ENDING.length);
  return file.endsWith(COPY_ENDING) && isOgg(original) ? original : undefined;
}

/** Renamed into place, so that another build never reads half a file. */
async function keep(file: string, copy: Uint8Array): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await mkdir(CACHE, { recursive: true });
  await writeFile(draft, copy);
  await rename(draft, file);
}

async function convertOnce(ogg: Uint8Array): Promise<Uint8Array> {
  const hash = createHash('sha256').update(ogg).digest('hex');
  const cached = path.join(CACHE, `${hash}-${ENCODING_VERSION}.mp3`);
  return readFile(cached).catch(async (): Promise<Uint8Array> => {
    const { encodeCopy } = await import('./encode-copy.ts');
    const copy = await encodeCopy(await decodeOgg(ogg));
    // Where the cache cannot be written, each build only takes longer.
    await keep(cached, copy).catch(() => {});
    return copy;
  });
}

/** A file that cannot be converted stands as its own copy, since it may be an MP3 or a WAV under another name. */
export async function copyOfSound(
  root: string,
  file: string,
  warn: (message: string) => void,
): Promise<Uint8Array> {
  const ogg = readExactly(root, assetPath('', file));
  try {
    refuseIfHuge('it', ogg.length);
    return await convertOnce(ogg);
  } catch (error) {
    warn(`${file} may be silent in Safari before 18.4. No MP3 could be made: ${(error as Error).message}`);
    return ogg;
  }
}
