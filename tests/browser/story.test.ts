import { play, type TestGame } from 'gameflag/testing';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { ACTIONS } from '../../runtime/input/channels.ts';
import { fight, isAsking } from '../battle-bot.ts';
import { beginStory, storyBot } from '../story-bot.ts';
import { openGame, ourSite, runFrames, serve, settle, sharedBrowser, statusOf } from './harness/index.ts';
import { fixSeed } from './headless-mirror.ts';

/** The most updates that one display frame is asked to catch up on. */
const BATCH = 6;

/** Runs `act` on the headless game, and then gives the page the same keys on the same frames. */
async function mirror(page: Page, game: TestGame, act: () => Promise<void>): Promise<void> {
  const { driver } = game;
  const keys = Object.values(driver.project.actions).map(([key]) => key);
  const batches: { key?: string; updates: number; visit: unknown }[] = [];
  const unsubscribe = driver.on('frame', () => {
    const { visit } = driver;
    const key = keys.find((_, i) => visit!.channels[ACTIONS + i] !== 0);
    const last = batches.at(-1);
    if (!key && last && last.visit === visit && last.updates < BATCH) last.updates++;
    else batches.push({ key, updates: 1, visit });
  });
  await act();
  unsubscribe();
  for (const { key, updates } of batches) {
    if (key) await page.keyboard.press(key);
    await runFrames(page, 1, 60 / updates);
  }
}

test("a player saves in the cutscene's battle, reloads, wins, and lands on the next line", async () => {
  const server = await serve((await ourSite()).folder);
  onTestFinished(() => server.close());
  const browser = await sharedBrowser();
  const page = await openGame(browser, server.url, {
    initScript: fixSeed,
    viewport: { width: 480, height: 270 },
  });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const game = await play({ seed: 2 ** 30, device: { width: 480, height: 270 } });

  await mirror(page, game, async () => {
    await beginStory(game);
    const bot = storyBot(game, { until: () => game.screen === 'battle' });
    await bot.settle();
    await bot.visit('to-hall', 'harbourmaster', 'to-town', 'pier-ambush');
    await game.until(() => isAsking(game));
  });
  expect(await statusOf(page)).toMatchObject({ screen: 'battle', stage: 'pier-crabs' });
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Slot 1 Empty' }).click();
  await page.getByText('Saved to Slot 1.').waitFor();

  await page.reload();
  await settle(page);
  expect(await statusOf(page)).toMatchObject({ screen: 'title' });
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Slot 1/ }).click();
  await page.locator('[data-screen=battle][data-state=paused]').waitFor();
  await page.keyboard.press('Enter');

  await mirror(page, game, () => fight(game));
  await runFrames(page, 10);
  expect(await statusOf(page)).toMatchObject({ screen: 'field', stage: 'town' });
  await expect
    .poll(async () => (await page.locator('[aria-live]').allTextContents()).join())
    .toContain('Mira: And stay off my pier!');
  expect(errors).toEqual([]);
});
