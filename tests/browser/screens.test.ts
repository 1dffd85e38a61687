import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import {
  buildSite,
  copyFixtureGame,
  fixtureSite,
  installProbes,
  observe,
  openGame,
  runFrames,
  serve,
  type Server,
  settle,
  sharedBrowser,
  SOUND_SECONDS,
  statusOf,
  takeReports,
  tap,
} from './harness/index.ts';

const CELLAR_CODE = /cellar-.*\.js$/;

let browser: Browser;
let site: string;
let server: Server;
let page: Page;

beforeAll(async () => {
  site = (await fixtureSite('rooms')).folder;
  browser = await sharedBrowser({ webgl2: true });
});

beforeEach(async () => {
  server = await serve(site);
  page = await openGame(browser, server.url, {
    initScript: installProbes,
    viewport: { width: 160, height: 90 },
  });
  await takeReports(page);
});
afterEach(() => server.close());

async function tapEach(...keys: string[]): Promise<void> {
  for (const key of keys) await tap(page, key);
}

/** Asks again if the page reloads under the question. */
async function expectToReach(status: { screen?: string; state: string }): Promise<void> {
  await expect.poll(() => settle(page).then(() => statusOf(page))).toMatchObject(status);
}

async function musicVoices(): Promise<{ seconds: number; isOver: boolean }[]> {
  await expect.poll(async () => (await observe(page)).soundsDecoding).toBe(0);
  return (await observe(page)).voices.filter((voice) => voice.isLooping);
}

test('after 100 visits, a key has one reaction, and listeners, textures and voices are as at first', async () => {
  async function held(): Promise<{ listeners: number; textures: number; voices: number }> {
    const { listeners, textures, voices } = await observe(page);
    return { listeners, textures, voices: voices.filter((voice) => !voice.isOver).length };
  }
  await tapEach('h', 'q');
  await musicVoices();
  await expect.poll(held).toMatchObject({ voices: 1 });
  const first = await held();
  expect(first.listeners).toBeGreaterThan(0);
  expect(first.textures).toBeGreaterThan(0);

  for (let visit = 0; visit < 100; visit++) await tapEach('c', 'Enter', 'h');
  expect((await takeReports(page)).filter((line) => line.startsWith('enter cellar'))).toHaveLength(100);
  await tap(page, 'Enter');
  await runFrames(page, 3);

  expect(await takeReports(page)).toEqual(['confirm in hall']);
  await expect.poll(held).toEqual(first);
});

test('two jumps in one frame, and another during the fade, start one screen once', async () => {
  await page.keyboard.press('b');
  await page.evaluate(() => [1, 2, 3].forEach(() => showFrame(1000 / 60)));
  const opacity = await page.evaluate(() => Number(document.querySelector('canvas')!.style.opacity));
  expect(opacity).toBeGreaterThan(0);
  expect(opacity).toBeLessThan(1);
  await page.keyboard.press('c');
  await runFrames(page, 30);

  expect(await takeReports(page)).toEqual(['enter hall with 0 coins']);
  expect(await statusOf(page)).toMatchObject({ screen: 'hall', state: 'playing' });
});

test('a track plays on into a screen that wants it too, and one music voice is left at the end', async () => {
  const firstTrack = { seconds: SOUND_SECONDS['track-1'], isOver: false };
  await tap(page, 'q');
  expect(await musicVoices()).toMatchObject([firstTrack]);
  await tap(page, 'h');
  expect(await musicVoices()).toMatchObject([firstTrack]);

  await tapEach('c', 'c');
  expect(await takeReports(page)).toHaveLength(3);
  expect(await musicVoices()).toMatchObject([
    { ...firstTrack, isOver: true },
    { seconds: SOUND_SECONDS['track-2'], isOver: false },
  ]);
});

describe('after a chest and a fight, the tile, the facing and the chest are the same', () => {
  const AS_LEFT = ['tile 2, facing right, chest open, 10 coins'];

  beforeEach(async () => {
    await tapEach('f', 'ArrowRight', 'ArrowRight', 'Enter', 'x');
    await takeReports(page);
  });

  test('on coming back', async () => {
    await tap(page, 'Enter');
    expect(await takeReports(page)).toEqual(AS_LEFT);
  });

  test('with a reload in the fight', async () => {
    await expect
      .poll(() => runFrames(page, 10, 10).then(async () => (await observe(page)).stored.join()))
      .toContain('battle');
    await page.reload();
    await settle(page);
    await tap(page, 'l');
    expect(await statusOf(page)).toMatchObject({ screen: 'battle' });
    // A save from after the fight's first frame waits for a key, and either may be the latest.
    if ((await statusOf(page)).state === 'paused') await tap(page, 'Enter');
    await takeReports(page);

    await tap(page, 'Enter');
    expect(await takeReports(page)).toEqual(AS_LEFT);
  });
});

test.each([
  ['code', CELLAR_CODE],
  ['music', /track-2/],
])("when a screen's %s fails to download once, Retry works and the flags are intact", async (_, files) => {
  const mend = server.fail(files);
  await tapEach('m', 'm', 'c');
  expect(await statusOf(page)).toMatchObject({ state: 'error' });

  mend();
  await page.getByRole('button', { name: 'Retry' }).dispatchEvent('click');
  await expectToReach({ screen: 'cellar', state: 'playing' });
  expect(await takeReports(page)).toEqual(['enter cellar with 2 coins']);
});

test('a slow download shows progress, and the screen starts when it ends', async () => {
  const release = server.delay(/track-2/);
  await page.keyboard.press('c');
  await page.evaluate(() => showFrame(1000 / 60));
  await page.getByRole('progressbar').waitFor();
  expect(await takeReports(page)).toEqual([]);

  release();
  await settle(page);
  expect(await takeReports(page)).toEqual(['enter cellar with 0 coins']);
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

describe('a jump to an unvisited screen after the site is redeployed', () => {
  let newSite: string;
  let reloads: number;

  beforeAll(async () => {
    const game = copyFixtureGame('rooms');
    const cellar = path.join(game, 'screens/cellar.ts');
    // The new flag moves the others to different cells.
    const edited = readFileSync(cellar, 'utf8')
      .replace('{ defineScreen }', '{ defineScreen, int }')
      .replace('flags: roomFlags', 'flags: { ...roomFlags, barrels: int() }')
      .replace("'cellar'", "'new cellar'");
    writeFileSync(cellar, edited);
    newSite = (await buildSite(game)).folder;
  });

  async function redeployAndJump(): Promise<void> {
    reloads = 0;
    page.on('load', () => reloads++);
    await tapEach('m', 'm', 'm');
    server.folder = newSite;
    await page.keyboard.press('c');
    await Promise.all([page.waitForEvent('load'), page.evaluate(() => showFrame(1000 / 60))]);
  }

  test('reloads once, and play goes on there', async () => {
    await redeployAndJump();
    await expectToReach({ screen: 'cellar', state: 'playing' });
    expect(await takeReports(page)).toEqual(['enter new cellar with 3 coins']);
    expect(reloads).toBe(1);
  });

  test('does not loop if the new site is broken too', async () => {
    server.fail(CELLAR_CODE);
    await redeployAndJump();
    await expectToReach({ state: 'error' });
    expect(reloads).toBe(1);
  });
});
