// Says whether browsers can play all of a sound, from its container alone. The content decides, not the name.

import { CUT_OFF, DAMAGED, problemIn, textAt, wholeBoxes } from './containers.ts';

const NOT_SOUND = 'is not a sound that browsers can play; use WAV, Ogg, MP3, M4A or FLAC';
/** A program that wrote to a pipe leaves a size of at least this, since it could not go back to fill it in. */
const UNKNOWN_SIZE = 0x7fff0000;
/** In bytes. Less than this is not a frame of MP3 or AAC and the start of the next. */
const SHORTEST_FRAMES = 48;

function checkWav(file: Buffer): string | undefined {
  let at = 12;
  for (; textAt(file, at) !== 'data'; at += 8 + 2 * Math.ceil(file.readUInt32LE(at + 4) / 2)) {
    if (textAt(file, at) !== 'fmt ') continue;
    const isExtended = file.readUInt16LE(at + 8) === 0xfffe;
    const encoding = file.readUInt16LE(at + (isExtended ? 32 : 8));
    // Whole numbers, floats, A-law, µ-law and MP3.
    if (![1, 3, 6, 7, 0x55].includes(encoding) || file.readUInt16LE(at + 22) > 32)
      return 'is a kind of WAV that browsers cannot play; save it as 16-bit PCM';
  }
  const size = file.readUInt32LE(at + 4);
  if (size < UNKNOWN_SIZE && at + 8 + size > file.length) return CUT_OFF;
  return at + 8 === file.length ? 'has no samples' : undefined;
}

/** Ogg's CRC-32 takes its bits in the other order from zlib's. */
const OGG_CRC = Int32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte << 24;
  for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
  return sum;
});

function isIntact(page: Buffer): boolean {
  let sum = 0;
  for (let at = 0; at < page.length; at++)
    sum = (sum << 8) ^ OGG_CRC[(sum >>> 24) ^ (at >= 22 && at < 26 ? 0 : page[at])];
  return sum === page.readInt32LE(22);
}

function checkOgg(file: Buffer): string | undefined {
  let at = 0;
  let hasEnded = false;
  while (textAt(file, at) === 'OggS') {
    hasEnded = (file.readUInt8(at + 5) & 4) !== 0;
    const sizes = file.subarray(at + 27, at + 27 + file.readUInt8(at + 26));
    const end = at + 27 + file[at + 26] + sizes.reduce((sum, size) => sum + size, 0);
    if (end > file.length) return CUT_OFF;
    if (!isIntact(file.subarray(at, end))) return DAMAGED;
    at = end;
  }
  if (!hasEnded) return at + 4 > file.length ? CUT_OFF : DAMAGED;
  return /vorbis|OpusHead|FLAC/.test(textAt(file, 0, 64)) ? undefined : NOT_SOUND;
}

function checkMp4(file: Buffer): string | undefined {
  const index = wholeBoxes(file, 'moov')?.get('moov');
  if (!index) return CUT_OFF;
  if (index.includes('alac')) return 'is Apple Lossless, which only Safari plays; save it as AAC';
  return index.includes('soun') ? undefined : NOT_SOUND;
}

function checkFlac(file: Buffer): string | undefined {
  let at = 4;
  for (let isLast = false; !isLast; at += 4 + file.readUIntBE(at + 1, 3)) isLast = file.readUInt8(at) >= 0x80;
  return file.readUInt16BE(at) >> 1 === 0x7ffc ? undefined : DAMAGED;
}

/** MP3, or AAC with no container. Only an MP3 with a Xing header records its length. */
function checkFrames(file: Buffer): string | undefined {
  const frames = file.subarray(Math.max(0, file.findIndex(Boolean)));
  if (frames.length < 2 || frames.readUInt16BE(0) < 0xffe0) return NOT_SOUND;
  if (frames.length < SHORTEST_FRAMES) return CUT_OFF;
  const xing = textAt(frames, 0, 44).search(/Xing|Info/);
  const hasLength = xing >= 0 && (frames.readUInt32BE(xing + 4) & 3) === 3;
  // Some encoders count the file's tags in the length, so a little may be missing.
  return hasLength && frames.readUInt32BE(xing + 12) * 0.95 > frames.length ? CUT_OFF : undefined;
}

function checkSound(file: Buffer): string | undefined {
  const start = textAt(file, 0, 12);
  if (start.startsWith('ID3')) {
    const end = 10 + file.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0);
    return end < file.length ? checkSound(file.subarray(end)) : CUT_OFF;
  }
  if (/^RIFF....WAVE/s.test(start)) return checkWav(file);
  if (start.startsWith('OggS')) return checkOgg(file);
  if (start.startsWith('fLaC')) return checkFlac(file);
  if (start.slice(4, 8) === 'ftyp') return checkMp4(file);
  const isWebm = start.startsWith('\x1aE\xdf\xa3');
  return isWebm ? undefined : checkFrames(file);
}

/** What is wrong with it, as the rest of a sentence that starts with its name. */
export function soundProblem(bytes: Uint8Array): string | undefined {
  return problemIn(bytes, checkSound);
}
