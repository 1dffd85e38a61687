import { expect, test } from 'vitest';
import { memoryGame, png } from '../../tests/memory-game.ts';
import { frameOf, type Sprites } from '../drawing/sprites.ts';
import { defineScreen } from '../screen/define-screen.ts';
import type { Asset } from '../assets/asset.ts';

async function load(hero: Asset, exported: unknown = {}): Promise<Sprites> {
  const game = await memoryGame({
    screens: { title: defineScreen({ assets: { hero }, main() {} }) },
    files: {
      'screens/title/art/hero.png': png(32, 8),
      'screens/title/art/hero.json': typeof exported === 'string' ? exported : JSON.stringify(exported),
    },
  }).start();
  return game.driver.visit!.sprites;
}

const frames = [0, 8, 16, 24].map((x) => ({
  frame: { x, y: 0, w: 8, h: 8 },
  rotated: false,
  trimmed: true,
  spriteSourceSize: { x: 3, y: 5, w: 8, h: 8 },
  sourceSize: { w: 16, h: 20 },
  duration: x === 0 ? 100 : 50,
}));
const meta = { app: 'https://www.aseprite.org/', image: 'hero.png' };

test.each([
  ['array', frames],
  ['hash', Object.fromEntries(frames.map((frame, i) => [`hero ${i + 8}.aseprite`, frame]))],
])("Aseprite's %s form keeps order, trimming and durations", async (_, listed) => {
  const hero = (await load('art/hero.json', { frames: listed, meta })).get('hero');
  expect(hero).toMatchObject({ width: 16, height: 20, duration: 15 });
  expect(hero.frames[1]).toMatchObject({ x: 8, width: 8, offsetX: 3, offsetY: 5 });
  expect([0, 5, 6, 9, 14, 15].map((time) => frameOf(hero, undefined, time).x)).toEqual([0, 0, 8, 16, 24, 0]);
});

test('frames named by number keep their file order', async () => {
  const members = ['10', 'walk', '2', '1'].map((name, i) => `"${name}": ${JSON.stringify(frames[i])}`);
  const sprites = await load(
    'art/hero.json',
    `{ "frames": { ${members} }, "meta": ${JSON.stringify(meta)} }`,
  );
  expect(sprites.get('hero').frames.map(({ x }) => x)).toEqual([0, 8, 16, 24]);
});

test.each([
  ['forward', [8, 16, 24]],
  ['reverse', [24, 16, 8]],
  ['pingpong', [8, 16, 24, 16]],
  ['pingpong_reverse', [24, 16, 8, 16]],
])('a tag plays %s', async (direction, xs) => {
  const frameTags = [{ name: 'walk', from: 1, to: 3, direction }];
  const sprites = await load('art/hero.json', { frames, meta: { ...meta, frameTags } });
  expect(sprites.get('hero:walk').frames.map(({ x }) => x)).toEqual(xs);
  expect(() => sprites.get('hero:wlak')).toThrow('no sprite "hero:wlak"; did you mean "hero:walk"?');
});

test.each([
  ['the sheet has no frames', { frames: [], meta }],
  ['rotated frames are not supported', { frames: { a: { ...frames[0], rotated: true } }, meta }],
  [
    "frames 2 to 4 are not among the sheet's 4; export all frames, without Ignore Empty",
    { frames, meta: { ...meta, frameTags: [{ name: 'walk', from: 2, to: 4 }] } },
  ],
  [
    'this frame is not inside hero.png, which is 32 × 8; export the sheet again',
    { frames: [{ ...frames[0], frame: { x: 30, y: 0, w: 8, h: 8 } }], meta },
  ],
])('a faulty export says: %s', async (message, exported) => {
  await expect(load('art/hero.json', exported)).rejects.toMatchObject({
    faults: [{ file: 'screens/title/art/hero.json', message }],
  });
});

test('a grid is read in rows, and must divide the picture', async () => {
  const sprites = await load({ file: 'art/hero.png', grid: [16, 4] });
  expect(sprites.get('hero').frames.map(({ x, y }) => `${x},${y}`)).toEqual(['0,0', '16,0', '0,4', '16,4']);
  await expect(load({ file: 'art/hero.png', grid: [5, 8] })).rejects.toThrow(
    'screens/title/art/hero.png is 32 × 8, which does not divide into a grid of 5 × 8',
  );
});

test('a file that a build would not ship is refused', async () => {
  const message = 'hero.png is outside screens/ and stages/';
  await expect(load('../../hero.png')).rejects.toThrow(message);
  await expect(load('art/hero.json', { frames, meta: { image: '../../../hero.png' } })).rejects.toThrow(
    message,
  );
});
