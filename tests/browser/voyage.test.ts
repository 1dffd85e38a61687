import { afterAll, beforeAll, expect, test } from 'vitest';
import { steer } from '../shooter-bot.ts';
import {
  openGame,
  ourSite,
  runFrames,
  serve,
  type Server,
  settle,
  sharedBrowser,
  statusOf,
} from './harness/index.ts';
import { downloadFrom, flagsInSave } from './downloaded-saves.ts';
import { fixSeed, mirrorHeadless } from './headless-mirror.ts';

let server: Server;
beforeAll(async () => void (server = await serve((await ourSite()).folder)));
afterAll(() => server.close());

test.each([
  { backEnd: 'WebGL2', webgl2: true },
  { backEnd: 'Canvas 2D', webgl2: false },
])('a player clears a stage, saves, reloads and loads, on $backEnd', async ({ webgl2 }) => {
  const browser = await sharedBrowser({ webgl2 });
  const page = await openGame(browser, server.url, {
    initScript: fixSeed,
    viewport: { width: 480, height: 270 },
  });
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  expect(await page.evaluate(() => document.querySelector('canvas')!.getContext('webgl2') !== null)).toBe(
    webgl2,
  );
  expect(await statusOf(page)).toMatchObject({ screen: 'title' });

  const { game, hold, press } = await mirrorHeadless(page);
  while (game.screen !== 'anchor') await press('confirm');
  expect(await statusOf(page)).toMatchObject({ screen: 'anchor', stage: '01-harbour' });
  while (game.screen === 'anchor' && game.frame < 20_000) await hold(steer(game), 6);
  expect(await statusOf(page)).toMatchObject({ screen: 'result' });
  await hold([]);
  while (game.screen !== 'select') await press('confirm');
  await hold([], 6);

  const saveTo = async (slot: string) => {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: `${slot} Empty` }).click();
    await page.getByText(`Saved to ${slot}.`).waitFor();
    return flagsInSave(await downloadFrom(page, `Export ${slot}`));
  };
  const saved = await saveTo('Slot 1');
  expect(saved).toEqual(structuredClone(game.flags));
  expect(saved).toMatchObject({ won: true, chosenIsle: '02-reef' });
  expect(Math.min(saved.catches, saved.throws, saved.score)).toBeGreaterThan(0);

  await page.reload();
  await settle(page);
  expect(await statusOf(page)).toMatchObject({ screen: 'title' });
  await page.keyboard.press('Escape');
  const slot = page.getByRole('button', { name: /^Slot 1/ });
  expect(await slot.innerText()).toMatch(/Sea chart\s+0:0\d:\d\d · .*20\d\d/);
  expect(
    await slot
      .locator('img')
      .evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth)),
  ).toBe(160);
  await slot.click();
  await page.locator('[data-screen=select][data-state=playing]').waitFor();
  await runFrames(page, 3);
  expect(await saveTo('Slot 2')).toEqual(saved);
  expect(errors).toEqual([]);
});
