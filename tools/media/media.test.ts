import { readFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { type Files, tempProject } from '../../tests/temp-project.ts';
import { loadProject } from '../project/load-project.ts';
import { checkAssets } from './check-assets.ts';
import { inspectPicture } from './inspect-picture.ts';
import { soundProblem } from './inspect-sound.ts';

const fixture = (name: string): Buffer =>
  readFileSync(path.join(import.meta.dirname, '../../tests/fixtures/media', name));
const canvas = createCanvas(16, 8);
canvas.getContext('2d').fillRect(2, 2, 9, 4);
const PNG = canvas.toBuffer('image/png');
const JPEG = canvas.toBuffer('image/jpeg');
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>';
const WAV = fixture('tone.wav');

function changed(file: Buffer, at: number, ...bytes: number[]): Buffer {
  const copy = Buffer.from(file);
  copy.set(bytes, at);
  return copy;
}

/** The chunk's checksum is made to agree, as if the encoder itself had gone wrong. */
function changedChunk(name: string, offset: number, ...bytes: number[]): Buffer {
  const start = PNG.indexOf(name);
  const end = start + 4 + PNG.readUInt32BE(start - 4);
  const file = changed(PNG, start + 4 + offset, ...bytes);
  file.writeUInt32BE(crc32(file.subarray(start, end)), end);
  return file;
}

// The last number is how many bytes at the end Chromium does without.
test.each([
  ['png', PNG, 12],
  ['jpg', JPEG, 0],
  ['webp', canvas.toBuffer('image/webp'), 0],
  ['avif', canvas.toBuffer('image/avif'), 0],
  ['gif', fixture('sky.gif'), 1],
  ['bmp', fixture('sky.bmp'), 0],
])('a whole %s passes, and one cut off anywhere does not', (type, file, spare) => {
  for (const whole of [
    file,
    Buffer.concat([file, Buffer.from('a trailing note')]),
    file.subarray(0, file.length - spare),
  ])
    expect(inspectPicture(whole)).toEqual({ type, width: 16, height: 8, problem: undefined });
  for (let length = 0; length < file.length - spare; length++)
    expect(inspectPicture(file.subarray(0, length)).problem, `${length} bytes`).toMatch(
      /cut off|empty|not a picture/,
    );
});

test.each([
  ['is damaged', changed(PNG, PNG.indexOf('IDAT') + 9, 0x55)],
  ['is damaged', changedChunk('IDAT', 2, 0xff, 0xff)],
  ['is damaged', changedChunk('IHDR', 7, 9)],
  ['is damaged', changed(JPEG, JPEG.indexOf(Buffer.of(0xff, 0xc4)) + 6, 99)],
  ['is damaged', changed(fixture('sky.gif'), fixture('sky.gif').length - 20, 0xff, 0xff, 0xff)],
  ['has no pixels', changedChunk('IHDR', 7, 0)],
  ['is too large', changedChunk('IHDR', 0, 0x70)],
  ['is in the TIFF format', fixture('sky.tiff')],
  ['is in the PSD format', Buffer.from('8BPS\0\x01\0\0\0\0\0\0\0\x03\0\0\0\x08\0\0\0\x08\0\x08\0\x03')],
  ['is not a picture', WAV],
  ['Git LFS', Buffer.from('version https://git-lfs.github.com/spec/v1\n')],
])('a picture %s', (problem, file) => {
  expect(inspectPicture(file).problem).toContain(problem);
});

test('a photo that its camera turned has the size that a browser gives it', () => {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const turned = Buffer.concat([JPEG.subarray(0, 2), exif, JPEG.subarray(2)]);
  expect(inspectPicture(turned)).toMatchObject({ width: 8, height: 16, problem: undefined });
});

test.each(['wav', 'ogg', 'mp3', 'm4a'])('a whole %s passes, and a part of it does not', (type) => {
  const file = fixture(`tone.${type}`);
  expect(soundProblem(file)).toBeUndefined();
  for (let length = 0; length < file.length * 0.9; length++)
    expect(soundProblem(file.subarray(0, length)), `${length} bytes`).toMatch(/cut off|empty|not a sound/);
});

test.each([
  [undefined, fixture('tone.flac')],
  [expect.stringContaining('is cut off'), fixture('tone.flac').subarray(0, 30)],
  [expect.stringContaining('is damaged'), changed(fixture('tone.ogg'), 900, 1, 2, 3)],
  [expect.stringContaining('save it as 16-bit PCM'), changed(WAV, 20, 2)],
  [expect.stringContaining('is not a sound'), PNG],
])('a sound gives %s', (problem, file) => {
  expect(soundProblem(file)).toEqual(problem);
});

function gameWith(assets: Record<string, string>, files: Files): string {
  const screen = `import { defineScreen } from 'gameflag';
export default defineScreen({ assets: ${JSON.stringify(assets)}, main: () => ({}) });`;
  return tempProject({ 'screens/title.ts': screen, ...files }).root;
}

test(
  'check refuses an SVG, a cut-off PNG and an overlong one where they are named, but not a wrong extension',
  { tags: 'slow' },
  async () => {
    const root = gameWith(
      { a: 'a.svg', b: 'b.png', c: 'c.png', d: 'd.png' },
      {
        'screens/a.svg': SVG,
        'screens/b.png': PNG.subarray(0, -20),
        'screens/c.png': JPEG,
        'screens/d.png': createCanvas(65_536, 1).toBuffer('image/png'),
      },
    );
    const { code, out } = await gameflagIn(root, 'check');
    expect([code, out.match(/^screens\/title\.ts:2:\d+: .*/gm)]).toEqual([
      1,
      [
        expect.stringContaining(
          'screens/a.svg is in the SVG format, which a game cannot draw; export it as a PNG',
        ),
        expect.stringContaining('screens/b.png is cut off; save or copy it again'),
        expect.stringContaining('screens/d.png is 65536 × 1; not every browser reads a side over 65535'),
      ],
    ]);
  },
);

test("a tileset's picture is checked too, and may be an SVG", async () => {
  const map = (image: string): string =>
    `<map width="1" height="1" tilewidth="8" tileheight="8"><tileset tilewidth="8" tileheight="8"><image source="${image}"/></tileset></map>`;
  const { root } = tempProject({
    'a.tmx': map('a.svg'),
    'a.svg': SVG,
    'b.tmx': map('b.png'),
    'b.png': PNG.subarray(0, -20),
  });
  expect((await gameflagIn(root, 'import', 'a.tmx', '--out', 'a.json')).code).toBe(0);
  expect(JSON.stringify(await gameflagIn(root, 'import', 'b.tmx', '--out', 'b.json'))).toMatch(
    /b\.tmx:1:\d+: b\.png is cut off/,
  );
});

test('a broken sound and a sheet whose picture has changed size are warnings', async () => {
  const box = { x: 0, y: 0, w: 8, h: 8 };
  const sheet = {
    frames: [{ frame: box, spriteSourceSize: box, sourceSize: box }],
    meta: { image: 'a.png', size: box },
  };
  const root = gameWith(
    { a: 'a.json', b: 'b.wav', c: 'c.wav' },
    {
      'screens/a.json': JSON.stringify(sheet),
      'screens/a.png': PNG,
      'screens/b.wav': WAV.subarray(0, 99),
      'screens/c.wav': WAV,
    },
  );
  expect(checkAssets(await loadProject(root))).toMatchObject([
    {
      file: 'screens/a.json',
      isWarning: true,
      message: expect.stringContaining('8 × 8, but a.png is 16 × 8'),
    },
    { file: 'screens/b.wav', isWarning: true, message: 'this file is cut off; save or copy it again' },
  ]);
});
