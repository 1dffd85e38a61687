import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import {
  fixtureSite,
  installProbes,
  observe,
  openGame,
  runFrames,
  serve,
  type Server,
  sharedBrowser,
  SOUND_SECONDS,
  statusOf,
  takeReports,
  tap,
} from './harness/index.ts';

let browser: Browser;
let server: Server;
let page: Page;

beforeAll(async () => {
  server = await serve((await fixtureSite('rooms')).folder);
  browser = await sharedBrowser();
});
afterAll(() => server?.close());

beforeEach(async () => {
  page = await openGame(browser, server.url, {
    initScript: installProbes,
    viewport: { width: 160, height: 90 },
  });
});

async function race(frames: number, hz: number = 60): Promise<{ updates: string[]; positions: number[] }> {
  await takeReports(page);
  await runFrames(page, frames, hz);
  const lines = await takeReports(page);
  return {
    updates: lines.filter((line) => line.startsWith('update')),
    positions: lines.flatMap((line) => /^drawn at (.*)/.exec(line)?.[1] ?? []).map(Number),
  };
}

test('a key that is let go while Cmd is held, which macOS does not report, does not stick', async () => {
  await tap(page, 'r');
  await page.keyboard.down('ArrowRight');
  expect((await race(1)).updates).toEqual(['update, held']);
  await page.keyboard.press('Meta');
  expect((await race(1)).updates).toEqual(['update']);

  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowRight');
  expect((await race(1)).updates).toEqual(['update, held']);
});

test('a key that is held when the window loses focus reads as released, and the game pauses', async () => {
  await tap(page, 'r');
  await page.keyboard.down('ArrowRight');
  expect((await race(1)).updates).toEqual(['update, held']);

  // A headless page always has the focus, so the event is sent by hand.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await race(30)).updates).toEqual([]);
  expect(await statusOf(page)).toMatchObject({ state: 'paused' });

  await page.keyboard.press('Enter');
  expect((await race(1)).updates).toEqual(['update']);
});

test.each([30, 60, 120, 144, 240])(
  'ten seconds at %i Hz are 600 updates of smooth motion, and a stall is not caught up in full',
  async (hz) => {
    await tap(page, 'r');
    const { updates, positions } = await race(10 * hz, hz);
    expect(updates).toHaveLength(600);
    expect(positions).toHaveLength(10 * hz);
    const unevenness = positions.slice(1).map((x, i) => Math.abs(x - positions[i] - 60 / hz));
    expect(Math.max(...unevenness)).toBeLessThan(0.001);

    const afterStall = await race(1, 1 / 30);
    expect(afterStall.updates.length).toBeGreaterThan(0);
    expect(afterStall.updates.length).toBeLessThanOrEqual(10);
    expect((await race(hz, hz)).updates).toHaveLength(60);
  },
);

test('of twenty effects and music asked for before audio unlocks, only the music starts', async () => {
  const music = { seconds: SOUND_SECONDS['track-1'], isLooping: true, isOver: false };
  await expect.poll(async () => (await observe(page)).soundsDecoding).toBe(0);
  await runFrames(page, 20);
  expect((await observe(page)).voices).toEqual([]);

  await page.keyboard.press('q');
  await expect.poll(async () => (await observe(page)).isAudioRunning).toBe(true);
  await runFrames(page, 20);
  expect((await observe(page)).voices).toEqual([music]);

  await tap(page, 'Enter');
  expect((await observe(page)).voices).toMatchObject([music, { seconds: SOUND_SECONDS.blip }]);
});
