// Times a save in the editor until the running shooter is back on its frame, against a plain page reload.

import { appendFileSync, cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createServer } from 'vite';
import { launchChromium } from '../tests/browser/harness/launch.ts';
import { gameflag } from '../tools/vite/index.ts';

const ROUNDS = 5;
const PLAYED_MS = 10_000;
/** Long enough for the dev server to finish checking the previous edit. */
const CHECK_SETTLES_MS = 3000;

const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-bench-')));
for (const part of ['game.ts', 'index.html', 'style.css', 'screens', 'stages', 'translations'])
  cpSync(part, path.join(root, part), { recursive: true });
symlinkSync(path.resolve('node_modules'), path.join(root, 'node_modules'), 'junction');
const server = await createServer({
  root,
  configFile: false,
  cacheDir: path.join(root, '.vite'),
  logLevel: 'error',
  plugins: [gameflag()],
  server: { host: '127.0.0.1', port: 0 },
});
await server.listen();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
const running = '[data-state=playing],[data-state=paused]';
await page.goto(`${server.resolvedUrls!.local[0]}?screen=anchor`);
await page.waitForSelector(running);
await page.waitForTimeout(PLAYED_MS);
// Pauses the game, as switching to an editor does.
await page.evaluate('dispatchEvent(new Event("blur"))');

async function median(change: () => Promise<void>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(CHECK_SETTLES_MS);
    const start = performance.now();
    await change();
    times.push(performance.now() - start);
  }
  return Math.round(times.toSorted((a, b) => a - b)[ROUNDS >> 1]);
}

async function edit(file: string): Promise<void> {
  await page.evaluate('document.querySelector(".gameflag").dataset.screen = ""');
  appendFileSync(path.join(root, file), '\n// edited\n');
  await page.waitForSelector('[data-screen=anchor]');
}

const stage = await median(() => edit('stages/anchor/01-harbour.json'));
const screen = await median(() => edit('screens/anchor/ship.ts'));
const reload = await median(async () => void (await page.reload().then(() => page.waitForSelector(running))));
console.log(`stage ${stage} ms, screen ${screen} ms, page reload ${reload} ms`);
console.log(
  `against the reload: stage ${(stage / reload).toFixed(2)}, screen ${(screen / reload).toFixed(2)}`,
);
await browser.close();
await server.close();
rmSync(root, { recursive: true });
