// How much script a player waits for before the first frame, and what is fetched in the background later.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Browser } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { tempProject } from '../temp-project.ts';
import { noteFirstFrame } from './first-frame.ts';
import {
  buildSite,
  type BuiltSite,
  openGame,
  OUR_GAME,
  ourSite,
  runFrames,
  serve,
  sharedBrowser,
} from './harness/index.ts';

/** In gzipped bytes of script, up to the first frame. docs/performance.md explains the first. */
const ONE_SPRITE_BUDGET = 22_700;
/** Our title is data, so it waits for zod and the stage reader. They are over half of this. */
const TITLE_BUDGET = 86_000;

let browser: Browser;
let ours: BuiltSite;
beforeAll(
  async () => void ([browser, ours] = await Promise.all([sharedBrowser({ webgl2: true }), ourSite()])),
);

async function open(site: BuiltSite) {
  const server = await serve(site.folder);
  onTestFinished(() => server.close());
  const page = await openGame(browser, server.url, { initScript: noteFirstFrame });
  const urls: string[] = await page.evaluate(() => (window as any).fetchedFirst);
  const scripts = urls.filter((url) => url.endsWith('.js')).map((url) => url.slice(server.url.length));
  const bytes = scripts.reduce(
    (sum, file) => sum + gzipSync(readFileSync(path.join(site.folder, file))).length,
    0,
  );
  return { page, server, bytes, sources: scripts.flatMap((file) => site.sources.get(file) ?? []) };
}

test('a one-sprite game shows its first frame within its budget, with no zod', async () => {
  const { bytes, sources } = await open(await buildSite(path.join(OUR_GAME, 'bench/games/one-sprite')));
  expect(sources).toContainEqual(expect.stringContaining('screens/title.ts'));
  expect(sources).not.toContainEqual(expect.stringContaining('/node_modules/zod/'));
  expect(bytes).toBeLessThan(ONE_SPRITE_BUDGET);
});

test('our title is within its budget, without the menu or any tool', async () => {
  const { bytes, sources } = await open(ours);
  expect(sources).toContainEqual(expect.stringContaining('/node_modules/zod/'));
  expect(bytes).toBeLessThan(TITLE_BUDGET);
  const files = sources.map((file) => path.relative(OUR_GAME, file).replaceAll(path.sep, '/'));
  expect(files.filter((file) => /^(runtime\/browser\/menu|tools)\//.test(file))).toEqual([]);
});

test('the likely next screen is fetched ahead, after the first frame', async () => {
  const { page, server } = await open(ours);
  const isFetched = (screen: string) =>
    server.requests.some((file) =>
      ours.sources.get(file)?.some((source) => source.includes(`screens/${screen}/`)),
    );
  expect(isFetched('select')).toBe(false);
  await runFrames(page, 21, 10);
  await expect.poll(() => isFetched('select')).toBe(true);
  expect(isFetched('anchor')).toBe(false);
});

test('a jump to a screen that is already loaded shows no empty frame', async () => {
  const screen = (color: string, next: string) => `export default { main: ({ jump, frame }) => ({
    update: () => frame() === 1 && jump('${next}'), draw: (g) => g.rect(0, 0, 640, 360, '${color}') }) };`;
  const { root } = tempProject({
    'index.html': readFileSync(path.join(OUR_GAME, 'bench/games/one-sprite/index.html')),
    'screens/title.ts': screen('#f00', 'other'),
    'screens/other.ts': screen('#0f0', 'title'),
  });
  const { page } = await open(await buildSite(root));
  await runFrames(page, 4);
  const shown = new Set<string>();
  for (let frame = 0; frame < 8; frame++) {
    // One display frame, with no waiting for a load. The screenshot is what the compositor has.
    await page.evaluate(() => showFrame(1000 / 60));
    const pixel = createCanvas(1, 1).getContext('2d');
    pixel.drawImage(
      await loadImage(await page.screenshot({ clip: { x: 100, y: 100, width: 1, height: 1 } })),
      0,
      0,
    );
    shown.add(pixel.getImageData(0, 0, 1, 1).data.join());
  }
  expect([...shown].toSorted()).toEqual(['0,255,0,255', '255,0,0,255']);
});
