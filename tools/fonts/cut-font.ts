// Cuts one font file down to some characters, with HarfBuzz.

import { createRequire } from 'node:module';
import { cachedOnDisk } from '../project/disk-cache.ts';

// Neither package has types.
type Convert = (font: Buffer, format: 'sfnt' | 'woff2') => Promise<Buffer>;
type Subset = (font: Buffer, text: string, options: { preserveNameIds: number[] }) => Promise<Buffer>;
const require = createRequire(import.meta.url);

/** Raise the number when a change here makes the fonts that are cached wrong. */
const CUTTING = 'woff2 1';
/** The font's trademark, makers and licence. Its name and copyright are kept anyway. */
const LEGAL_NAME_IDS = [7, 8, 9, 13, 14];
/** A bit of `fsType`, in the table "OS/2", by which a font's maker forbids cutting it. */
const NO_SUBSETTING = 0x100;
const FS_TYPE_AT = 8;
/** Each table that changes how text looks, and the newer one that a browser reads instead, if a font has it. */
const LOOKS: Record<string, string | undefined> = {
  COLR: undefined,
  CBDT: undefined,
  sbix: undefined,
  'SVG ': undefined,
  kern: 'GPOS',
  morx: 'GSUB',
};

/** Where each table starts, by its tag. After a header of 12 bytes, each has a record of 16. */
function tablesOf(font: Buffer): Map<string, number> {
  const records = Array.from({ length: font.readUInt16BE(4) }, (_, i) => 12 + 16 * i);
  return new Map(records.map((at) => [font.toString('latin1', at, at + 4), font.readUInt32BE(at + 8)]));
}

async function cut(file: Uint8Array, text: string): Promise<Uint8Array> {
  const { convert } = require('fontverter') as { convert: Convert };
  const whole = await convert(Buffer.from(file), 'sfnt');
  const before = tablesOf(whole);
  if (before.has('OS/2') && whole.readUInt16BE(before.get('OS/2')! + FS_TYPE_AT) & NO_SUBSETTING)
    throw new Error('its maker has marked it "no subsetting"');
  const part = await (require('subset-font') as Subset)(whole, text, { preserveNameIds: LEGAL_NAME_IDS });
  const after = tablesOf(part);
  for (const [tag, instead = tag] of Object.entries(LOOKS)) {
    if (before.has(tag) && !after.has(tag) && !after.has(instead))
      throw new Error(`cutting it would lose its "${tag}" table`);
  }
  return convert(part, 'woff2');
}

/** Takes TrueType, OpenType, WOFF or WOFF2, and gives WOFF2. Throws why, if the font must stay whole. */
export function cutFont(file: Uint8Array, codePoints: readonly number[]): Promise<Uint8Array> {
  const text = codePoints.map((each) => String.fromCodePoint(each)).join('');
  return cachedOnDisk([CUTTING, file, text], () => cut(file, text));
}
