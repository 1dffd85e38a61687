// Reads the samples of a WAV file: a "RIFF" header, then chunks that each have a name and a length.

import type { Samples } from './decode-ogg.ts';

const MAX_BYTES = 256 * 2 ** 20;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const FORMAT_BYTES = 16;
const [LOWEST_RATE, HIGHEST_RATE] = [3000, 384_000];

const INTEGER = 1;
const FLOAT = 3;
/** The real format is further on in the chunk. */
const EXTENSIBLE = 0xfffe;
const EXTENSIBLE_FORMAT_AT = 24;

type ReadSample = (data: Buffer, at: number) => number;

function sampleReader(format: number, bytes: number): ReadSample {
  if (format === INTEGER && bytes === 1) return (data, at) => data[at] / 128 - 1;
  if (format === INTEGER && [2, 3, 4].includes(bytes)) {
    const fullScale = 2 ** (8 * bytes - 1);
    return (data, at) => data.readIntLE(at, bytes) / fullScale;
  }
  if (format === FLOAT && bytes === 4) return (data, at) => data.readFloatLE(at);
  if (format === FLOAT && bytes === 8) return (data, at) => data.readDoubleLE(at);
  throw new Error('it is not PCM, so some browsers may not play it; export it as 16-bit PCM');
}

/** The first of each name. A length past the file's end, which a recorder that streams writes, means the rest. */
function chunksOf(file: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (
    let at = HEADER_BYTES;
    at + CHUNK_HEADER_BYTES <= file.length && !(chunks.has('data') && chunks.has('fmt '));
  ) {
    const name = file.toString('latin1', at, at + 4);
    const length = file.readUInt32LE(at + 4);
    at += CHUNK_HEADER_BYTES;
    if (!chunks.has(name)) chunks.set(name, file.subarray(at, at + length));
    // A chunk of odd length is followed by a byte of padding.
    at += length + (length % 2);
  }
  return chunks;
}

export function decodeWav(bytes: Uint8Array): Samples {
  if (bytes.length > MAX_BYTES) throw new Error(`it is larger than the limit of ${MAX_BYTES / 2 ** 20} MB`);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!/^RIFF....WAVE/s.test(file.toString('latin1', 0, HEADER_BYTES)))
    throw new Error('it is not a WAV file');
  const chunks = chunksOf(file);
  const [about, data] = [chunks.get('fmt '), chunks.get('data')];
  if (!about || about.length < FORMAT_BYTES || !data) throw new Error('it is damaged or empty');

  const isExtensible = about.readUInt16LE(0) === EXTENSIBLE && about.length >= EXTENSIBLE_FORMAT_AT + 2;
  const format = about.readUInt16LE(isExtensible ? EXTENSIBLE_FORMAT_AT : 0);
  const [count, sampleRate] = [about.readUInt16LE(2), about.readUInt32LE(4)];
  const sampleBytes = Math.ceil(about.readUInt16LE(14) / 8);
  const read = sampleReader(format, sampleBytes);
  if (count > 2) throw new Error(`it has ${count} channels; export it in mono or stereo`);
  const length = Math.floor(data.length / (count * sampleBytes));
  if (count === 0 || length === 0 || sampleRate < LOWEST_RATE || sampleRate > HIGHEST_RATE)
    throw new Error('it is damaged or empty');

  const channels = Array.from({ length: count }, (_, channel) =>
    new Float32Array(length).map((_zero, at) => read(data, (at * count + channel) * sampleBytes)),
  );
  return { channels, sampleRate };
}
