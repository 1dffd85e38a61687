import type { Page } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { ourSite, serve } from '../browser/harness/index.ts';
import { launchFirefox, openInFirefox } from './launch.ts';

const playing = (page: Page, screen: string) =>
  page.waitForSelector(`[data-screen=${screen}][data-state=playing] .gameflag-touch`, { timeout: 90_000 });

/** Saves to a slot, and returns the place and play time that it then shows. */
async function saveTo(page: Page, id: number): Promise<{ place: string; seconds: number }> {
  await page.keyboard.press('Escape');
  await page.locator(`[name=slot-${id}]`).click();
  const status = await page.waitForSelector('.gameflag-status:not(:empty)');
  expect(await status!.evaluate((line) => line.textContent)).toBe(`Saved to Slot ${id}.`);
  const [, place, time] = (await page.$eval(`button[name=slot-${id}]`, (slot) => slot.innerText)).split(
    /\n+/,
  );
  const [, minutes, seconds] = time.split(/[: ]/).map(Number);
  return { place, seconds: minutes * 60 + seconds };
}

test('in Firefox, a player enters a stage, saves, reloads and loads', async () => {
  const server = await serve((await ourSite()).folder);
  onTestFinished(() => server.close());
  const page = await openInFirefox(await launchFirefox(), server.url);
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  for (const screen of ['title', 'select']) {
    await playing(page, screen);
    await page.keyboard.press('z');
  }
  await playing(page, 'anchor');
  await page.keyboard.down('ArrowUp');
  // Counted in frames that are each worth at least an update, so a slow machine only takes longer.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 90; frame++) await new Promise(requestAnimationFrame);
  });
  await page.keyboard.up('ArrowUp');
  const saved = await saveTo(page, 1);
  expect(saved.seconds).toBeGreaterThan(0);

  await page.reload();
  await playing(page, 'title');
  await page.keyboard.press('Escape');
  await page.locator('[name=slot-1]').click();
  await page.waitForSelector('[data-screen=anchor][data-stage="01-harbour"][data-state=paused]');
  expect(await saveTo(page, 2)).toEqual(saved);
  expect(errors).toEqual([]);
}, 300_000);
