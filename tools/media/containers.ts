// What the checks of picture and sound formats share. A check returns its complaint, or simply reads past
// the end of its buffer, which counts as cut off.

export const CUT_OFF = 'is cut off; save or copy it again';
export const DAMAGED = 'is damaged; save or copy it again';

export function textAt(file: Buffer, at: number, length: number = 4): string {
  return file.toString('latin1', at, at + length);
}

/** What `read` finds wrong with the file, as the rest of a sentence that starts with its name. */
export function problemIn(bytes: Uint8Array, read: (file: Buffer) => string | undefined): string | undefined {
  if (bytes.length === 0) return 'is empty';
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (textAt(file, 0, 23) === 'version https://git-lfs')
    return 'is only a Git LFS pointer; run "git lfs pull"';
  try {
    return read(file);
  } catch (error) {
    if (error instanceof RangeError) return CUT_OFF;
    throw error;
  }
}

/** The top boxes of an MP4 or AVIF file, by name. Undefined if its index or its data is not all there. */
export function wholeBoxes(file: Buffer, index: 'moov' | 'meta'): Map<string, Buffer> | undefined {
  const boxes = new Map<string, Buffer>();
  for (let at = 0; at + 8 <= file.length;) {
    const short = file.readUInt32BE(at);
    const size = short === 1 ? Number(file.readBigUInt64BE(at + 8)) : short || file.length - at;
    if (size < 8 || at + size > file.length) break;
    boxes.set(textAt(file, at + 4), file.subarray(at, at + size));
    at += size;
  }
  return boxes.has(index) && boxes.has('mdat') ? boxes : undefined;
}
