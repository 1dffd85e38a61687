// The cells of a tile layer, in any of Tiled's encodings.

import { gunzipSync, inflateSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import type { Area } from '../../runtime/math/numbers.ts';
import type { Entry } from './entry.ts';
import { MAX_CELLS } from './limits.ts';

/** A rectangle of cells, placed in cells. */
export interface Chunk extends Area {
  cells: Uint32Array;
}

const TOO_MUCH = 'it unpacks to more cells than the layer has';
const LARGEST_ZSTD_WINDOW = 2 ** 27;

/**
 * The size of the window that a zstd frame's header asks for. The decoder allocates that much before it
 * reads any data, so a damaged header must be refused first.
 */
function zstdWindow(packed: Buffer): number {
  const descriptor = packed[4];
  const isSingleSegment = (descriptor & 0x20) !== 0;
  if (!isSingleSegment) return 2 ** (10 + (packed[5] >> 3));
  // The window is then the size of the content, a little-endian number after the dictionary's id.
  const sizeStart = 5 + [0, 1, 2, 4][descriptor & 3];
  const sizeBytes = packed.subarray(sizeStart, sizeStart + 2 ** (descriptor >> 6));
  return sizeBytes.reduceRight((size, byte) => size * 256 + byte, 0);
}

function unzstd(packed: Buffer, size: number): Buffer {
  if (zstdWindow(packed) > LARGEST_ZSTD_WINDOW) throw new Error(TOO_MUCH);
  const bytes = Buffer.alloc(size);
  let length = 0;
  new Decompress((part) => {
    if (length + part.length > size) throw new Error(TOO_MUCH);
    bytes.set(part, length);
    length += part.length;
  }).push(packed, true);
  return bytes.subarray(0, length);
}

function unpack(packed: Buffer, compression: string, size: number): Buffer {
  if (compression === '') return packed;
  if (compression === 'zstd') return unzstd(packed, size);
  // Tiled accepts gzip data that is labelled zlib, and the reverse, so the first byte decides.
  const inflate = packed[0] === 0x1f ? gunzipSync : inflateSync;
  return inflate(packed, { maxOutputLength: Math.max(1, size) });
}

function numbersIn(holder: Entry, layer: Entry, count: number): ArrayLike<unknown> {
  const { data } = holder.fields;
  if (Array.isArray(data)) return data;
  if (typeof data !== 'string') holder.fail(`layer "${layer.text('name')}" has no data`);
  const encoding = layer.text('encoding', 'csv');
  if (encoding === 'csv') return (data.match(/[^\s,]+/g) ?? []).map(Number);
  if (encoding !== 'base64') layer.fail(`unknown encoding "${encoding}"; use csv or base64`, 'encoding');
  const compression = layer.text('compression');
  if (!['', 'zlib', 'gzip', 'zstd'].includes(compression))
    layer.fail(`unknown compression "${compression}"; use zlib, gzip or zstd`, 'compression');
  try {
    if (/[^\w\s+/=]/.test(data)) throw new Error('it is not base64');
    const bytes = unpack(Buffer.from(data, 'base64'), compression, count * 4);
    if (bytes.length % 4 !== 0) throw new Error('it ends in the middle of a cell');
    return new Uint32Array(bytes.length / 4).map((_, at) => bytes.readUInt32LE(at * 4));
  } catch (error) {
    const cause = error instanceof RangeError ? TOO_MUCH : (error as Error).message;
    return holder.fail(`the data of layer "${layer.text('name')}" is damaged: ${cause}`, 'data');
  }
}

export function checkCellLimit(entry: Entry, count: number): void {
  if (count > MAX_CELLS)
    entry.fail(
      `the map is too large: ${count.toLocaleString('en')} cells in its layers, and the limit is ${MAX_CELLS.toLocaleString('en')}`,
    );
}

/** Counts cells over all the layers that it reads, and refuses before unpacking too many. */
export function createChunkReader(map: Entry): (layer: Entry) => Chunk[] {
  const isInfinite = map.bool('infinite');
  let total = 0;

  function readChunk(holder: Entry, layer: Entry): Chunk {
    const size = (key: string): number =>
      holder.whole(key, 0, holder === layer ? map.whole(key, 0, 0) : undefined);
    const [width, height] = [size('width'), size('height')];
    total += width * height;
    checkCellLimit(holder, total);
    const numbers = numbersIn(holder, layer, width * height);
    const name = `layer "${layer.text('name')}"`;
    if (numbers.length !== width * height)
      holder.fail(
        `${name} has ${numbers.length} cells here, but ${width} × ${height} needs ${width * height}`,
        'data',
      );
    const cells = new Uint32Array(numbers.length);
    for (let at = 0; at < cells.length; at++) {
      const cell = numbers[at];
      // Some exporters write a flipped cell as a negative number.
      if (typeof cell !== 'number' || (cell !== cell >>> 0 && cell !== (cell | 0)))
        holder.fail(
          `${name} has something other than a tile's number in column ${at % width}, row ${Math.floor(at / width)}`,
          'data',
        );
      cells[at] = cell;
    }
    return { x: holder.whole('x', -(2 ** 31), 0), y: holder.whole('y', -(2 ** 31), 0), width, height, cells };
  }

  return (layer): Chunk[] => {
    if (layer.has('chunks')) return layer.list('chunks').map((chunk) => readChunk(chunk, layer));
    const { data = '' } = layer.fields;
    const isBlank = Array.isArray(data) ? data.length === 0 : typeof data === 'string' && !data.trim();
    return isInfinite && isBlank ? [] : [readChunk(layer, layer)];
  };
}

export function eachCell(
  chunks: readonly Chunk[],
  visit: (cell: number, column: number, row: number) => void,
): void {
  for (const { x, y, width, cells } of chunks) {
    for (let at = 0; at < cells.length; at++)
      if (cells[at] !== 0) visit(cells[at], x + (at % width), y + Math.floor(at / width));
  }
}
