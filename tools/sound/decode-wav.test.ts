import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toneSamples } from '../../tests/test-tone.ts';
import { wavFile, type WavLayout } from '../../tests/wav-file.ts';
import { decodeWav } from './decode-wav.ts';
import { compressWav } from './sound-copies.ts';

const TONE = wavFile(toneSamples(22050, 1), { sampleRate: 22050 });
const FORMAT_AT = 20;
const DATA_LENGTH_AT = 40;

function patched(at: number, ...bytes: number[]): Buffer {
  const copy = Buffer.from(TONE);
  copy.set(bytes, at);
  return copy;
}

test('every layout of PCM gives back its samples', () => {
  const depth = fc.constantFrom<Partial<WavLayout>>(
    ...([8, 16, 24, 32] as const).map((bits) => ({ bits })),
    ...([32, 64] as const).map((bits) => ({ bits, isFloat: true })),
  );
  const rest = fc.record({
    sampleRate: fc.integer({ min: 8000, max: 192_000 }),
    isExtensible: fc.boolean(),
    note: fc.option(fc.string(), { nil: undefined }),
  });
  // Eight bits hold each of these exactly.
  const samples = fc.array(
    fc.integer({ min: -128, max: 127 }).map((level) => level / 128),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(depth, rest, samples, fc.boolean(), (bits, layout, left, isStereo) => {
      const channels = (isStereo ? [left, left.toReversed()] : [left]).map((each) => Float32Array.from(each));
      const { sampleRate } = layout;
      expect(decodeWav(wavFile(channels, { ...bits, ...layout }))).toEqual({ channels, sampleRate });
    }),
    { seed: 18 },
  );
});

test('a length that a streaming recorder left unset means the rest of the file', () => {
  expect(decodeWav(patched(DATA_LENGTH_AT, 255, 255, 255, 255))).toEqual(decodeWav(TONE));
});

test('a WAV shrinks to under a third, and one too short to gain stays as it is', async () => {
  expect((await compressWav('a.wav', TONE, expect.fail)).length).toBeLessThan(TONE.length / 3);
  const tick = wavFile([[0.5, -0.5]], { sampleRate: 22050 });
  expect(await compressWav('a.wav', tick, expect.fail)).toBe(tick);
});

test.each([
  ['an empty file', Buffer.alloc(0), 'it is not a WAV file'],
  ['a file cut off in its header', TONE.subarray(0, 30), 'it is damaged or empty'],
  ['a file with no samples', TONE.subarray(0, 44), 'it is damaged or empty'],
  [
    'ADPCM',
    patched(FORMAT_AT, 2),
    'it is not PCM, so some browsers may not play it; export it as 16-bit PCM',
  ],
  ['surround sound', patched(FORMAT_AT + 2, 6), 'it has 6 channels; export it in mono or stereo'],
])('%s is a warning, and ships as it is', async (_, bytes, cause) => {
  const warnings: string[] = [];
  expect(await compressWav('stages/a.wav', bytes, (message) => warnings.push(message))).toBe(bytes);
  expect(warnings).toEqual([`stages/a.wav is shipped uncompressed: ${cause}`]);
});
