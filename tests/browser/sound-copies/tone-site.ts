// The test tone in several kinds of Ogg and WAV, built into a site, and what must hold of their copies in any browser.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { createOggEncoder } from 'wasm-media-encoders';
import { tempProject } from '../../temp-project.ts';
import { TONE_SECONDS, toneSamples } from '../../test-tone.ts';
import { wavFile } from '../../wav-file.ts';
import { buildSite } from '../harness/index.ts';
import type { Measured } from './measure-page.ts';

/** Of stereo at 48 kHz and 160 kbit/s. It holds 1,152 samples. */
const FRAME_BYTES = 480;

async function vorbisTone(sampleRate: number, channels: 1 | 2): Promise<Buffer> {
  const encoder = await createOggEncoder();
  encoder.configure({ sampleRate, channels, vbrQuality: 8, oggSerialNo: 1 });
  return Buffer.concat([encoder.encode(toneSamples(sampleRate, channels)).slice(), encoder.finalize()]);
}

export async function buildToneSite(): Promise<{ folder: string; copies: string[] }> {
  const sounds = {
    'stages/8000.ogg': await vorbisTone(8000, 1),
    'stages/22050.oga': await vorbisTone(22050, 1),
    'stages/32000.ogg': await vorbisTone(32000, 2),
    'stages/44100 海.OGG': await vorbisTone(44100, 2),
    'stages/96000.ogg': await vorbisTone(96000, 2),
    'stages/tone.opus': readFileSync(path.join(import.meta.dirname, '../../fixtures/sounds/tone.opus')),
  };
  const wavs = {
    'stages/11025.wav': wavFile(toneSamples(11025, 1), { sampleRate: 11025 }),
    'stages/16000.wav': wavFile(toneSamples(16000, 2), { sampleRate: 16000, bits: 8 }),
    'stages/22050.wav': wavFile(toneSamples(22050, 1), { sampleRate: 22050 }),
    'stages/44100.WAV': wavFile(toneSamples(44100, 2), { sampleRate: 44100, bits: 24, isExtensible: true }),
    'stages/48000.wav': wavFile(toneSamples(48000, 1), { sampleRate: 48000, bits: 32, isFloat: true }),
  };
  const { root } = tempProject({
    ...sounds,
    ...wavs,
    'index.html': '<!doctype html><meta charset="utf-8"><script type="module" src="./page.ts"></script>',
    'page.ts': `import { measure } from ${JSON.stringify(path.join(import.meta.dirname, 'measure-page.ts'))};
Object.assign(globalThis, { measure });`,
  });
  const { folder } = await buildSite(root);
  for (const [file, wav] of Object.entries(wavs))
    expect(readFileSync(path.join(folder, file)).length, file).toBeLessThan(wav.length);
  // These two stand in for decoders that strip more of the start than this one does, and less.
  const copy = readFileSync(path.join(folder, 'stages/tone.opus.gameflag.mp3'));
  writeFileSync(path.join(folder, 'early.mp3'), copy.subarray(2 * FRAME_BYTES));
  writeFileSync(path.join(folder, 'late.mp3'), Buffer.concat([copy.subarray(0, 2 * FRAME_BYTES), copy]));
  const copies = Object.keys(sounds).map((file) => `${file}.gameflag.mp3`);
  return { folder, copies: [...copies, ...Object.keys(wavs), 'early.mp3', 'late.mp3'] };
}

export function measureInPage(file: string): Promise<Measured> {
  return (globalThis as any).measure(file);
}

export function expectInTimeAndGapless(file: string, { length, lag, seamError }: Measured): void {
  expect.soft(length, file).toBe(TONE_SECONDS * 48000);
  expect.soft(Math.abs(lag), file).toBeLessThanOrEqual(1);
  expect.soft(seamError, file).toBeLessThan(0.1);
}
