// For each format that browsers draw, a check that a file holds a whole picture. The canvas library cannot
// serve for this: it accepts a file that is cut off, which a browser's `createImageBitmap` refuses.

import { crc32, inflateSync } from 'node:zlib';
import { CUT_OFF, DAMAGED, textAt, wholeBoxes } from './containers.ts';

/** Above this many bytes of pixels, unpacking a PNG is slow, and its checksums are trusted instead. */
const MOST_UNPACKED = 2 ** 20;
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

function checkPngRows(header: Buffer, packed: Buffer[]): string | undefined {
  const rowBytes = 1 + Math.ceil((header.readUInt32BE(0) * header[8] * CHANNELS[header[9]]) / 8);
  if (!(rowBytes > 1) || ![1, 2, 4, 8, 16].includes(header[8])) return DAMAGED;
  const size = rowBytes * header.readUInt32BE(4);
  if (size > MOST_UNPACKED) return undefined;
  let rows: Buffer;
  try {
    rows = inflateSync(Buffer.concat(packed), { maxOutputLength: 4 * MOST_UNPACKED });
  } catch {
    return DAMAGED;
  }
  if (rows.length < size) return DAMAGED;
  // Each row starts with one of five filters. An interlaced picture's rows have other lengths.
  for (let at = 0; at < size && !header[12]; at += rowBytes) if (rows[at] > 4) return DAMAGED;
  return undefined;
}

/** As in a browser, nothing after the pixels matters. */
function checkPng(file: Buffer): string | undefined {
  if (textAt(file, 12) === 'CgBI')
    return "is a PNG in Apple's own form, which only Safari reads; save it again";
  const packed: Buffer[] = [];
  for (let at = 8; packed.length === 0 || textAt(file, at + 4) === 'IDAT';) {
    const end = at + 8 + file.readUInt32BE(at);
    const name = textAt(file, at + 4);
    const checksum = file.readUInt32BE(end);
    const isNeeded = /^[A-Z]/.test(name);
    if (name === 'IEND' || (isNeeded && checksum !== crc32(file.subarray(at + 4, end)))) return DAMAGED;
    if (name === 'IDAT') packed.push(file.subarray(at + 8, end));
    at = end + 4;
    if (name === 'IDAT' && at + 8 > file.length && !endsStream(packed)) return CUT_OFF;
  }
  return checkPngRows(file.subarray(16, 29), packed);
}

/** For a file that stops between two chunks, where no checksum shows that more should follow. */
function endsStream(packed: Buffer[]): boolean {
  try {
    return inflateSync(Buffer.concat(packed), { maxOutputLength: 2 ** 30 }).length > 0;
  } catch {
    return false;
  }
}

const JPEG_END = 0xd9;
/** The kinds of frame that are lossless, layered or arithmetic-coded. */
const RARE_JPEGS = new Set([0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf]);

const JPEG_SCAN = 0xda;
const JPEG_TABLES = 0xc4;

/** Each Huffman table is a byte, sixteen counts, and as many values as those add up to. */
function hasWholeTables(tables: Buffer): boolean {
  let at = 0;
  while (at < tables.length) at += tables.subarray(at + 1, at + 17).reduce((sum, count) => sum + count, 17);
  return at === tables.length;
}

function checkJpeg(file: Buffer): string | undefined {
  let hasPixels = false;
  for (let at = file.indexOf(0xff, 2); at >= 0; at = file.indexOf(0xff, at)) {
    const marker = file.readUInt8(++at);
    if (marker === JPEG_END) return hasPixels ? undefined : DAMAGED;
    if (RARE_JPEGS.has(marker) || (marker === 0xc1 && file[at + 3] !== 8))
      return 'is a kind of JPEG that browsers cannot read; save it as an ordinary one';
    // These are padding, or come among the pixels, and have no length.
    if (marker <= 1 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd7)) continue;
    if (marker < 0xc0 || marker === 0xd8) return DAMAGED;
    const end = at + 1 + file.readUInt16BE(at + 1);
    if (end > file.length) break;
    if (marker === JPEG_TABLES && !hasWholeTables(file.subarray(at + 3, end))) return DAMAGED;
    hasPixels ||= marker === JPEG_SCAN;
    at = end;
  }
  return CUT_OFF;
}

/** Whether a GIF's LZW codes fill its pixels or reach their end, each standing for something seen before. */
function unpacksWhole(packed: Buffer, colourBits: number, pixels: number): boolean {
  const clear = 1 << colourBits;
  const lengths = new Uint16Array(4096).fill(1, 0, clear);
  let highest = clear + 1;
  let held = 0;
  let heldBits = 0;
  for (let at = 0, left = pixels; left > 0;) {
    const width = Math.min(12, 32 - Math.clz32(highest));
    for (; heldBits < width && at < packed.length; heldBits += 8) held |= packed[at++] << heldBits;
    const code = held & ((1 << width) - 1);
    if (heldBits < width || code > highest) return false;
    if (code === clear + 1) return true;
    left -= lengths[code];
    held >>= width;
    heldBits -= width;
    highest = code === clear ? clear + 1 : highest + 1;
    if (code !== clear) lengths[highest] = lengths[code] + 1;
  }
  return true;
}

/** Only the first picture is drawn, so only that is checked. */
function checkGif(file: Buffer): string | undefined {
  const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteBytes(file[10]);
  function readBlocks(): Buffer {
    const blocks: Buffer[] = [];
    for (let size; (size = file.readUInt8(at++)); at += size) blocks.push(file.subarray(at, at + size));
    return Buffer.concat(blocks);
  }
  while (textAt(file, at, 1) === '!') {
    at += 2;
    readBlocks();
  }
  if (file.readUInt8(at) !== 0x2c) return DAMAGED;
  const pixels = file.readUInt16LE(at + 5) * file.readUInt16LE(at + 7);
  at += 10 + paletteBytes(file[at + 9]);
  const colourBits = file.readUInt8(at++);
  return colourBits <= 8 && unpacksWhole(readBlocks(), colourBits, pixels) ? undefined : DAMAGED;
}

function checkBmp(file: Buffer): string | undefined {
  const hasOldHeader = file.readUInt32LE(14) < 40;
  if (hasOldHeader) return file.readUInt32LE(2) > file.length ? CUT_OFF : undefined;
  const isRunLength = [1, 2].includes(file.readUInt32LE(30));
  const rowBytes = 4 * Math.ceil((file.readInt32LE(18) * file.readUInt16LE(28)) / 32);
  // The last four bytes of a run-length picture only mark its end.
  const size = isRunLength ? file.readUInt32LE(34) - 4 : rowBytes * Math.abs(file.readInt32LE(22));
  return file.readUInt32LE(10) + size > file.length ? CUT_OFF : undefined;
}

function checkIcon(file: Buffer): string | undefined {
  for (let i = 0, at = 6; i < file.readUInt16LE(4); i++, at += 16)
    if (file.readUInt32LE(at + 8) + file.readUInt32LE(at + 12) > file.length) return CUT_OFF;
  return undefined;
}

/** By the name that `image-meta` gives the format. */
export const PICTURE_FORMATS: Readonly<Record<string, (file: Buffer) => string | undefined>> = {
  png: checkPng,
  jpg: checkJpeg,
  gif: checkGif,
  webp: (file) => (8 + file.readUInt32LE(4) > file.length ? CUT_OFF : undefined),
  avif: (file) => (wholeBoxes(file, 'meta') ? undefined : CUT_OFF),
  bmp: checkBmp,
  ico: checkIcon,
  cur: checkIcon,
};
