// The test tone in several kinds of Ogg, built into a site, and what must hold of their copies in any browser.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { createOggEncoder } from 'wasm-media-encoders';
import { tempProject } from '../../temp-project.ts';
import { TONE_SECONDS, toneAt } from '../../test-tone.ts';
import { buildSite } from '../harness/index.ts';
import type { Measured } from './measure-page.ts';

/** Of stereo at 48 kHz and 160 kbit/s. It holds 1,152 samples. */
const FRAME_BYTES = 480;

async function vorbisTone(sampleRate: number, channels: 1 | 2): Promise<Buffer> {
  const encoder = await createOggEncoder();
  encoder.configure({ sampleRate, channels, vbrQuality: 8, oggSerialNo: 1 });
  const samples = Array.from({ length: channels }, (_, channel) =>
    new Float32Array(sampleRate * TONE_SECONDS).map((_zero, at) => toneAt(at / sampleRate, channel)),
  );
  return Buffer.concat([encoder.encode(samples).slice(), encoder.finalize()]);
}

export async function buildToneSite(): Promise<{ folder: string; copies: string[] }> {
  const sounds = {
    'screens/8000.ogg': await vorbisTone(8000, 1),
    'screens/22050.oga': await vorbisTone(22050, 1),
    'screens/32000.ogg': await vorbisTone(32000, 2),
    'screens/44100 海.OGG': await vorbisTone(44100, 2),
    'screens/96000.ogg': await vorbisTone(96000, 2),
    'screens/tone.opus': readFileSync(path.join(import.meta.dirname, '../../fixtures/sounds/tone.opus')),
  };
  const { root } = tempProject({
    ...sounds,
    'index.html': '<!doctype html><meta charset="utf-8"><script type="module" src="./page.ts"></script>',
    'page.ts': `import { measure } from ${JSON.stringify(path.join(import.meta.dirname, 'measure-page.ts'))};
Object.assign(globalThis, { measure });`,
  });
  const { folder } = await buildSite(root);
  // These two stand in for decoders that strip more of the start than this one does, and less.
  const copy = readFileSync(path.join(folder, 'screens/tone.opus.gameflag.mp3'));
  writeFileSync(path.join(folder, 'early.mp3'), copy.subarray(2 * FRAME_BYTES));
  writeFileSync(path.join(folder, 'late.mp3'), Buffer.concat([copy.subarray(0, 2 * FRAME_BYTES), copy]));
  const copies = Object.keys(sounds).map((file) => `${file}.gameflag.mp3`);
  return { folder, copies: [...copies, 'early.mp3', 'late.mp3'] };
}

export function measureInPage(file: string): Promise<Measured> {
  return (globalThis as any).measure(file);
}

export function expectInTimeAndGapless(file: string, { length, lag, seamError }: Measured): void {
  expect.soft(length, file).toBe(TONE_SECONDS * 48000);
  expect.soft(Math.abs(lag), file).toBeLessThanOrEqual(1);
  expect.soft(seamError, file).toBeLessThan(0.1);
}
