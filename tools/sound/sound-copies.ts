// Makes the MP3s that a build ships: beside an Ogg sound, and in place of a WAV.

import { assetPath } from '../../runtime/assets/asset.ts';
import { COPY_ENDING, isOgg } from '../../runtime/assets/sound-copy.ts';
import { refuseIfHuge } from '../convert/convert.ts';
import { cachedOnDisk } from '../project/disk-cache.ts';
import { readExactly } from '../project/files.ts';
import { decodeOgg, type Samples } from './decode-ogg.ts';
import { decodeWav } from './decode-wav.ts';

/** Raise the number when a change to the encoding makes the copies that are cached wrong. */
const ENCODING = 'mp3 2';

/** The Ogg file that this is the copy of, or undefined if it is not a copy. */
export function originalOf(file: string): string | undefined {
  const original = file.slice(0, -COPY_ENDING.length);
  return file.endsWith(COPY_ENDING) && isOgg(original) ? original : undefined;
}

export function isWav(file: string): boolean {
  return /\.wav$/i.test(file);
}

function encodeOnce(
  bytes: Uint8Array,
  decode: (bytes: Uint8Array) => Samples | Promise<Samples>,
): Promise<Uint8Array> {
  return cachedOnDisk([ENCODING, bytes], async (): Promise<Uint8Array> => {
    const { encodeCopy } = await import('./encode-copy.ts');
    return encodeCopy(await decode(bytes));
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
    return await encodeOnce(ogg, decodeOgg);
  } catch (error) {
    warn(`${file} may be silent in Safari before 18.4. No MP3 could be made: ${(error as Error).message}`);
    return ogg;
  }
}

/**
 * The smaller of a WAV and its MP3. Either ships under the WAV's name: a browser goes by a sound's content,
 * so the page needs no list of which is which, and a WAV put there by hand still plays.
 */
export async function compressWav(
  file: string,
  wav: Uint8Array,
  warn: (message: string) => void,
): Promise<Uint8Array> {
  try {
    const mp3 = await encodeOnce(wav, decodeWav);
    return mp3.length < wav.length ? mp3 : wav;
  } catch (error) {
    warn(`${file} is shipped uncompressed: ${(error as Error).message}`);
    return wav;
  }
}
