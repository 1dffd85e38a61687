import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { tempProject } from '../../tests/temp-project.ts';
import { readGameSettings } from '../project/game-settings.ts';
import { installFiles, installTags } from './install.ts';

const game = readGameSettings('.', { id: 'my game/1', title: '星 "Bob" <3', background: 0x0000ff });

function redSquare(side: number, inset: number): Buffer {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  context.fillStyle = '#f00';
  context.fillRect(inset, inset, side - 2 * inset, side - 2 * inset);
  return canvas.toBuffer('image/png');
}

async function coloursIn(png: Uint8Array): Promise<string[]> {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  return [...new Set(pixels)].map((pixel) => new Uint8Array(Uint32Array.of(pixel).buffer).join());
}

test("the manifest has the game's title and colour, and icons of the sizes that it states", async () => {
  const files = await installFiles(tempProject().root, game);
  const manifest = JSON.parse(String(files.get('gameflag.webmanifest')));
  expect(manifest).toMatchObject({ id: '/my%20game%2F1', name: game.title, theme_color: '#0000ff' });
  expect(manifest.icons).toHaveLength(3);
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await loadImage(files.get(src)!);
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test.each([
  ["a sprite stays sharp, on the game's background", redSquare(22, 3), ['0,0,255,255', '255,0,0,255']],
  ['a picture with its own background fills the icon', redSquare(1024, 0), ['255,0,0,255']],
])('%s', async (_, picture, colours) => {
  const files = await installFiles(tempProject({ 'icon.png': picture }).root, game);
  for (const name of ['apple', 'maskable'])
    expect(await coloursIn(files.get(`gameflag-icons/${name}.png`)!)).toEqual(colours);
});

test('an icon that is no picture is named', async () => {
  const { root } = tempProject({ 'icon.png': 'not a picture' });
  await expect(installFiles(root, game)).rejects.toThrow('icon.png is not a picture that can be read');
});

test("a page's own tags win, unless they are commented out", () => {
  const html = `<LINK REL='shortcut icon' href=a.ico><meta content="red" name=theme-color><!-- <link rel="manifest"> -->`;
  const added = installTags(html, game).map(({ attrs }) => attrs!.rel ?? attrs!.name);
  expect(added).toEqual(expect.arrayContaining(['manifest', 'apple-touch-icon']));
  expect(added).not.toContain('icon');
  expect(added).not.toContain('theme-color');
});
