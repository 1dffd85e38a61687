import { readFileSync } from 'node:fs';
import { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import { beforeAll, describe, expect, test } from 'vitest';
import { chartedSong, chartsOf } from '../runtime/kits/index.ts';

const SONGS = ['01-lantern-waltz', '02-herring-reel', '03-tempest-jig'];
const DIFFICULTIES = ['easy', 'normal', 'hard'];
const TOLERANCE_MS = 20;

const WINDOW = 512;
const HOP = 128;
/** An onset is the greatest flux this many hops either side: about 50 ms. */
const PEAK_REACH = 12;
/** It also stands out from the mean of this many hops either side. */
const MEAN_REACH = 50;
const PROMINENCE = 1.5;

const HANN = Float64Array.from({ length: WINDOW }, (_, i) => Math.sin((Math.PI * i) / WINDOW) ** 2);
const COS = Float64Array.from({ length: WINDOW / 2 }, (_, i) => Math.cos((2 * Math.PI * i) / WINDOW));
const SIN = Float64Array.from({ length: WINDOW / 2 }, (_, i) => -Math.sin((2 * Math.PI * i) / WINDOW));
const BIT_REVERSED = Uint16Array.from({ length: WINDOW }, (_, i) =>
  parseInt(i.toString(2).padStart(Math.log2(WINDOW), '0').split('').toReversed().join(''), 2),
);

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url));

/** The log magnitudes of the window centred on a sample, by a radix-2 FFT. */
function spectrumAt(samples: Float32Array, centre: number): Float64Array {
  const real = new Float64Array(WINDOW);
  const imaginary = new Float64Array(WINDOW);
  for (let i = 0; i < WINDOW; i++) real[BIT_REVERSED[i]] = (samples[centre - WINDOW / 2 + i] ?? 0) * HANN[i];
  for (let half = 1; half < WINDOW; half *= 2) {
    const stride = WINDOW / (2 * half);
    for (let start = 0; start < WINDOW; start += 2 * half) {
      for (let i = 0; i < half; i++) {
        const a = start + i;
        const b = a + half;
        const re = real[b] * COS[i * stride] - imaginary[b] * SIN[i * stride];
        const im = real[b] * SIN[i * stride] + imaginary[b] * COS[i * stride];
        real[b] = real[a] - re;
        imaginary[b] = imaginary[a] - im;
        real[a] += re;
        imaginary[a] += im;
      }
    }
  }
  const levels = real.subarray(0, WINDOW / 2);
  for (let bin = 0; bin < levels.length; bin++)
    levels[bin] = Math.log1p(10 * Math.sqrt(real[bin] ** 2 + imaginary[bin] ** 2));
  return levels;
}

/** How much the spectrum rises at each hop. */
function spectralFlux(samples: Float32Array): Float64Array {
  let before = spectrumAt(samples, 0);
  return Float64Array.from({ length: Math.floor(samples.length / HOP) }, (_, hop) => {
    const now = spectrumAt(samples, hop * HOP);
    let rise = 0;
    for (let bin = 0; bin < now.length; bin++) rise += Math.max(0, now[bin] - before[bin]);
    before = now;
    return rise;
  });
}

/** The milliseconds at which sounds start, found from the audio alone. */
async function onsetsOf(path: string): Promise<number[]> {
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  const { channelData, sampleRate, errors } = await decoder.decodeFile(read(path));
  decoder.free();
  expect(errors).toEqual([]);

  const flux = spectralFlux(channelData[0]);
  const floor = flux.reduce((sum, each) => sum + each) / flux.length;
  const around = (hop: number, reach: number) => flux.subarray(Math.max(0, hop - reach), hop + reach + 1);
  return [...flux.keys()]
    .filter((hop) => flux[hop] > floor && around(hop, PEAK_REACH).every((each) => each <= flux[hop]))
    .filter((hop) => {
      const near = around(hop, MEAN_REACH);
      return flux[hop] > (PROMINENCE * near.reduce((sum, each) => sum + each)) / near.length;
    })
    .map((hop) => (hop * HOP * 1000) / sampleRate);
}

function alignment(times: number[], onsets: number[]): { share: number; medianMs: number } {
  const errors = times
    .map((ms) => Math.min(...onsets.map((onset) => Math.abs(onset - ms))))
    .toSorted((a, b) => a - b);
  return {
    share: errors.filter((error) => error <= TOLERANCE_MS).length / errors.length,
    medianMs: errors[errors.length >> 1],
  };
}

describe.each(SONGS)('%s', (name) => {
  const stage = JSON.parse(read(`stages/rhythm/${name}.json`).toString());
  const charts = chartsOf(chartedSong({}).parse(stage));
  let onsets: number[];
  beforeAll(async () => {
    onsets = await onsetsOf(`stages/rhythm/${stage.$assets[stage.song]}`);
  });

  describe.each(DIFFICULTIES)('%s', (difficulty) => {
    const { notes } = charts[difficulty];
    const times = [...new Set(notes.map(({ ms }) => ms))];

    test('the notes fall on onsets in the audio', () => {
      const { share, medianMs } = alignment(times, onsets);
      expect(times.length).toBeGreaterThan(60);
      expect(share).toBeGreaterThan(0.97);
      expect(medianMs).toBeLessThan(6);
    });

    test.each([-60, 60])('shifted by %i ms, they do not', (shift) => {
      const shifted = times.map((ms) => ms + shift);
      const { share, medianMs } = alignment(shifted, onsets);
      expect(share).toBeLessThan(0.1);
      expect(medianMs).toBeGreaterThan(40);
    });

    test('at most three panels are down at once, and each rests 0.7 s between notes', () => {
      const endOf = (note: (typeof notes)[number]) => note.ms + (note.holdMs ?? 0);
      for (const note of notes) {
        const begun = notes.filter(({ ms }) => ms <= note.ms);
        expect(begun.filter((other) => endOf(other) >= note.ms).length).toBeLessThanOrEqual(3);
        const previous = begun.findLast((other) => other !== note && other.panel === note.panel);
        if (previous) expect(note.ms - endOf(previous)).toBeGreaterThanOrEqual(700);
      }
    });
  });
});

test('the calibration track clicks 24 times, from 1 s and every 0.6 s', async () => {
  const onsets = await onsetsOf('screens/calibrate/sound/clicks.ogg');
  expect(onsets).toHaveLength(24);
  onsets.forEach((ms, index) => expect(Math.abs(ms - (1000 + 600 * index))).toBeLessThanOrEqual(5));
});
