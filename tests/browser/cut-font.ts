// A game whose font has been cut, and what must hold of it in any browser.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { tempProject } from '../temp-project.ts';
import { buildSite, OUR_GAME, serve } from './harness/index.ts';

interface AnyPage {
  evaluate(script: (argument: any) => any, argument?: any): Promise<any>;
}

const read = (file: string): Buffer => readFileSync(path.join(OUR_GAME, file));
const FONT = read('node_modules/@fontsource/dotgothic16/files/dotgothic16-japanese-400-normal.woff2');

export const OWN_TEXT = 'Sea 海へ';
export const WHOLE_FONT = /^assets\/dots-.{8}\.woff2$/;

export async function buildCutFontSite(): Promise<string> {
  const { root } = tempProject({
    'game.ts': "export default { id: 'dots', title: 'Dots', offline: true };",
    'index.html': String(read('tests/fixtures/games/index.html')).replace(
      '</head>',
      '<link rel="stylesheet" href="./style.css"></head>',
    ),
    'style.css':
      '@font-face { font-family: Dots; src: url(dots.woff2) } #game { --gameflag-font: Dots, serif }',
    'dots.woff2': FONT,
    'screens/title.ts': `export default { main: ({ input }) => {
      let text = '${OWN_TEXT}';
      return { update: () => void (text += input.typed()), draw: (g) => g.text(text, 8, 8) };
    } };`,
  });
  return (await buildSite(root)).folder;
}

/** Whether the game's font paints this text as the author's file does. */
export async function isInTheFont(page: AnyPage, text: string): Promise<boolean> {
  return page.evaluate(
    async ([sample, base64]: string[]) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      document.fonts.add(await new FontFace('Original', bytes).load());
      await document.fonts.load('32px Dots', sample);
      const [cut, original, system] = ['Dots, serif', 'Original', 'serif'].map((family) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 400 });
        const context = canvas.getContext('2d')!;
        context.font = `320px ${family}`;
        context.fillText(sample, 0, 320);
        return context.getImageData(0, 0, canvas.width, canvas.height).data;
      });
      const misses = (pixels: Uint8ClampedArray): number =>
        pixels.filter((level, at) => Math.abs(level - original[at]) > 128).length;
      // Edges may move a little: on Linux, hinting depends on the other glyphs in the file.
      return misses(cut) < misses(system) / 50;
    },
    [text, FONT.toString('base64')],
  );
}

export function typeInto(page: AnyPage, key: string): Promise<unknown> {
  return page.evaluate(
    (typed: string) =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: typed, bubbles: true })),
    key,
  );
}

export async function expectWholeFontOnlyOnNeed(open: (url: string) => Promise<AnyPage>): Promise<void> {
  const server = await serve(await buildCutFontSite());
  onTestFinished(() => server.close());
  const page = await open(server.url);
  const hasWhole = (): boolean => server.requests.some((file) => WHOLE_FONT.test(file));
  await expect.poll(() => page.evaluate(() => !!document.querySelector('.gameflag-touch'))).toBe(true);
  expect(await isInTheFont(page, OWN_TEXT)).toBe(true);
  expect(hasWhole()).toBe(false);
  await typeInto(page, '鰯');
  await expect.poll(hasWhole).toBe(true);
  expect(await isInTheFont(page, `${OWN_TEXT}鰯`)).toBe(true);
}

/** Only for WebKit, since other browsers run no script until the sheets are there. */
export async function expectLateStyleSheetIsUsed(open: (url: string) => Promise<AnyPage>): Promise<void> {
  const server = await serve(await buildCutFontSite());
  onTestFinished(() => server.close());
  const sendSheets = server.delay(/\.css$/);
  const opening = open(server.url);
  // The worker is started only after the first frame.
  await expect.poll(() => server.requests).toContain('gameflag-worker.js');
  sendSheets();
  await typeInto(await opening, '鰯');
  await expect.poll(() => server.requests).toContainEqual(expect.stringMatching(WHOLE_FONT));
}
