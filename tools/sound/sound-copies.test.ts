import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempProject } from '../../tests/temp-project.ts';
import { TONE_SECONDS } from '../../tests/test-tone.ts';
import { shippedFiles } from '../vite/shipped-files.ts';
import { decodeOgg } from './decode-ogg.ts';
import { copyOfSound } from './sound-copies.ts';

const fixture = (name: string) =>
  readFileSync(path.join(import.meta.dirname, '../../tests/fixtures/sounds', name));

async function ship(files: Record<string, string | Uint8Array>) {
  const warnings: string[] = [];
  const shipped = await shippedFiles(tempProject(files).root, { warn: (message) => warnings.push(message) });
  return { shipped, warnings };
}

test('only Ogg gets a copy, and the original stays', async () => {
  const { shipped, warnings } = await ship({ 'stages/a.opus': fixture('tone.opus'), 'stages/b.mp3': 'ID3' });
  expect([...shipped.keys()]).toEqual(['stages/a.opus', 'stages/a.opus.gameflag.mp3', 'stages/b.mp3']);
  expect(warnings).toEqual([]);
});

test.each([
  ['an empty file', Buffer.alloc(0), 'it is not Ogg Vorbis or Ogg Opus'],
  ['a WAV under the wrong name', Buffer.from('RIFF....WAVE'), 'it is not Ogg Vorbis or Ogg Opus'],
  ['Vorbis that is cut off in its header', fixture('centre.ogg').subarray(0, 200), 'it is damaged or empty'],
  ['Opus that is cut off in its header', fixture('tone.opus').subarray(0, 60), 'it is damaged or empty'],
])('%s is a warning, and stands as its own copy', async (_, bytes, cause) => {
  const { shipped, warnings } = await ship({ 'stages/a.ogg': bytes });
  expect(shipped.get('stages/a.ogg.gameflag.mp3')).toEqual(bytes);
  expect(warnings).toEqual([
    `stages/a.ogg may be silent in Safari before 18.4. No MP3 could be made: ${cause}`,
  ]);
});

test('surround sound becomes stereo, with its centre on both sides', async () => {
  const { channels, sampleRate } = await decodeOgg(fixture('centre.ogg'));
  expect(channels.map(({ length }) => length / sampleRate)).toEqual([TONE_SECONDS, TONE_SECONDS]);
  for (const channel of channels) expect(Math.max(...channel)).toBeCloseTo(0.6 * Math.SQRT1_2, 1);
});

test('a sound that is replaced gets a new copy', async () => {
  const { root, write } = tempProject({ 'stages/a.ogg': fixture('tone.opus') });
  const before = await copyOfSound(root, 'stages/a.ogg', expect.fail);
  write({ 'stages/a.ogg': fixture('centre.ogg') });
  expect(Buffer.compare(await copyOfSound(root, 'stages/a.ogg', expect.fail), before)).not.toBe(0);
});

test('no copy is made of a file outside screens/ and stages/', async () => {
  const { root } = tempProject({ 'private.ogg': fixture('tone.opus') });
  await expect(copyOfSound(root, 'stages/../private.ogg', expect.fail)).rejects.toThrow('is outside');
});
