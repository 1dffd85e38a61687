// Our own game, as `npm run build` ships it.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  type BuiltSite,
  openGame,
  OUR_GAME,
  ourSite,
  runFrames,
  serve,
  type Server,
  sharedBrowser,
  statusOf,
  tap,
  temporaryFolder,
} from './harness/index.ts';

const FIRST_STAGE = 'stages/anchor/01-harbour.json';
const firstStage = readFileSync(path.join(OUR_GAME, FIRST_STAGE), 'utf8');

let browser: Browser;
let site: BuiltSite;

beforeAll(async () => {
  site = await ourSite();
  browser = await sharedBrowser();
});

async function serveCopy(): Promise<Server> {
  const server = await serve(temporaryFolder());
  onTestFinished(() => server.close());
  cpSync(site.folder, server.folder, { recursive: true });
  return server;
}

async function sailToFirstStage(page: Page): Promise<void> {
  await tap(page, 'Enter');
  expect(await statusOf(page)).toMatchObject({ screen: 'select', state: 'playing' });
  await runFrames(page, 10, 10);
  await tap(page, 'Enter');
  await runFrames(page, 10, 10);
}

test("the title downloads no other screen's code", async () => {
  const server = await serveCopy();
  const page = await openGame(browser, server.url);
  await runFrames(page, 30);
  expect(await statusOf(page)).toMatchObject({ screen: 'title', state: 'playing' });

  const sources = server.requests.flatMap((file) => site.sources.get(file) ?? []);
  const screens = [...sources.map((file) => path.posix.relative(OUR_GAME, file)), ...server.requests].flatMap(
    (file) => /^screens\/([^/.]+)/.exec(file)?.[1] ?? [],
  );
  expect(new Set(screens)).toEqual(new Set(['title', '_shared']));
});

test('a stage file replaced in the built site changes the game', async () => {
  const server = await serveCopy();
  const page = await openGame(browser, server.url, {
    initScript: () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        document.title += text;
        fillText.call(this, text, ...place);
      };
    },
  });
  const renamed = firstStage.replaceAll('Crab Harbour', 'Ωmega Bay').replace('sea-harbour', 'sea-abyss');
  writeFileSync(path.join(server.folder, FIRST_STAGE), renamed);
  await sailToFirstStage(page);

  expect(await statusOf(page)).toEqual({ screen: 'anchor', stage: '01-harbour', state: 'playing' });
  expect(await page.title(), 'the letters that were painted').toContain('Ω');
  expect(server.requests).toContain('screens/anchor/art/sea-abyss.png');
  expect(server.requests).not.toContain('screens/anchor/art/sea-harbour.png');
});

test('a broken stage shows its file, line and cause, and Retry plays it once it is mended', async () => {
  const server = await serveCopy();
  const broken = firstStage.replace('"spawn": "crab"', '"spawn": "crb"');
  const line = broken.split('\n').findIndex((text) => text.includes('"crb"')) + 1;
  writeFileSync(path.join(server.folder, FIRST_STAGE), broken);
  const page = await openGame(browser, server.url);
  await sailToFirstStage(page);

  const message = await page.getByRole('alert').textContent();
  expect(message).toContain(`${FIRST_STAGE}:${line}:`);
  expect(message).toContain('no kind "crb"; did you mean "crab"?');

  writeFileSync(path.join(server.folder, FIRST_STAGE), firstStage);
  await page.getByRole('button', { name: 'Retry' }).click();
  await runFrames(page, 1);
  expect(await statusOf(page)).toEqual({ screen: 'anchor', stage: '01-harbour', state: 'playing' });
});
