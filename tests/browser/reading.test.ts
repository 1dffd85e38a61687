// The backlog, rollback, skip, auto and voice, as a player meets them.

import { cpSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { focusedName, plugIn } from './gamepad.ts';
import {
  buildSite,
  type BuiltSite,
  copyFixtureGame,
  installProbes,
  nextPicture,
  observe,
  openGame,
  OUR_GAME,
  runFrames,
  serve,
  sharedBrowser,
  SOUND_SECONDS,
  tap,
} from './harness/index.ts';
import type { OpenOptions } from './harness/open-game.ts';
import { click, notice, reload, stored } from './saves-player.ts';
import { Fingers, onPhone } from './touch/finger.ts';

let site: BuiltSite;
beforeAll(async () => {
  const game = copyFixtureGame('ferry');
  const voices = { 'en/late': 'track-2', late: 'blip', find: 'blip' };
  for (const [voice, sound] of Object.entries(voices))
    cpSync(path.join(game, `screens/_shared/${sound}.wav`), path.join(game, `stages/_voice/${voice}.wav`));
  // This page is laid out for phones.
  for (const file of ['index.html', 'style.css'])
    cpSync(path.join(OUR_GAME, 'examples/platformer', file), path.join(game, file));
  site = await buildSite(game);
});

async function begin(page: Page): Promise<void> {
  await page.locator('.gameflag-reading').waitFor({ state: 'attached' });
  await runFrames(page, 5, 10);
}

async function open(options?: OpenOptions) {
  const server = await serve(site.folder);
  onTestFinished(() => server.close());
  const page = await openGame(await sharedBrowser(), server.url, options);
  await begin(page);
  return { page, server };
}

/** What is on show after half a second. */
async function line(page: Page): Promise<string> {
  await runFrames(page, 6, 10);
  return (await page.locator('.gameflag-spoken').textContent())!;
}

async function readOn(page: Page, lines: number): Promise<void> {
  for (let passed = 0; passed < lines; passed++) await line(page).then(() => tap(page, 'z'));
}

const barButton = (page: Page, name: string) =>
  page.locator('.gameflag-reading').getByRole('button', { name });

test('keys and the wheel go back by line and by choice, under unbroken music, until the author bars it', async () => {
  const { page } = await open({ initScript: installProbes });
  await readOn(page, 4);
  await tap(page, 'PageUp');
  expect(await line(page)).toContain('You find 1.');
  await page.mouse.move(300, 100);
  await page.mouse.wheel(0, -100);
  await expect.poll(() => line(page)).toContain('What now?');
  await tap(page, 'ArrowDown');
  await readOn(page, 1);
  expect(await line(page)).toContain('You find 10.');
  await readOn(page, 1);
  await tap(page, 'Home');
  expect(await line(page)).toContain('What now?');
  await readOn(page, 3);
  await tap(page, 'PageUp');
  expect(await line(page)).toContain('The ferry has gone.');
  expect(await barButton(page, 'Back').isDisabled()).toBe(true);
  const music = (await observe(page)).voices.filter(({ isLooping }) => isLooping);
  expect(music).toMatchObject([{ isOver: false }]);
});

test('the one autosave follows a rollback, and what was read is skipped after a reload', async () => {
  const { page } = await open();
  await tap(page, 'f');
  expect(await notice(page)).toContain('only text that you have read');
  await readOn(page, 4);
  const storedSoon = () => runFrames(page, 12, 10).then(() => stored(page, {}, 'test.ferry'));
  const autosaves = async () =>
    Object.entries(await storedSoon()).filter(([key]) => /^slot\/[^/]+$/.test(key));
  await expect.poll(async () => (await autosaves())[0]?.[1]).toBeDefined();
  const [[, before]] = await autosaves();
  await tap(page, 'Home');
  await expect.poll(async () => (await autosaves())[0][1]).not.toBe(before);
  expect(await autosaves()).toHaveLength(1);

  await reload(page);
  await begin(page);
  await expect.poll(() => runFrames(page, 1).then(() => barButton(page, 'Skip').isEnabled())).toBe(true);
  await tap(page, 'f');
  expect(await line(page)).toContain('What now?');
  await readOn(page, 1);
  await tap(page, 'f');
  expect(await line(page)).toContain('The far bank is near.');
});

test('a voice is in the player’s language, is fetched ahead and stops with its line, and auto reads on', async () => {
  const { page, server } = await open({ initScript: installProbes });
  const voices = async () => (await observe(page)).voices.filter(({ isLooping }) => !isLooping);
  const fetched = () => server.requests.filter((file) => file.includes('_voice')).toSorted();
  await expect.poll(fetched).toEqual(['stages/_voice/en/late.wav', 'stages/_voice/find.wav']);
  await readOn(page, 1);
  await tap(page, 'PageUp');
  await expect
    .poll(async () => (await voices()).at(-1))
    .toEqual({ seconds: SOUND_SECONDS['track-2'], isLooping: false, isOver: false });
  // P is the game's, so Auto has its next choice of key.
  await tap(page, 'p');
  expect(await barButton(page, 'Auto').getAttribute('aria-pressed')).toBe('false');
  await readOn(page, 1);
  expect((await voices()).at(-1)!.isOver).toBe(true);
  await tap(page, 'o');
  await expect.poll(() => line(page), { timeout: 10_000 }).toContain('What now?');
});

test('a gamepad opens the log, moves up it and goes back to a line', async () => {
  const { page } = await open();
  const pad = await plugIn(page);
  await readOn(page, 4);
  await pad.press('LB');
  expect(await line(page)).toContain('You find 1.');
  await pad.press('X');
  await page.locator('.gameflag-log').waitFor();
  expect(await focusedName(page)).toBe('You find 1.');
  await pad.press('up');
  expect(await focusedName(page)).toBe('What now?You chose: Wait');
  await pad.press('up', 'right', 'A');
  expect(await line(page)).toContain('A sign says <b>wait</b>.');
});

test('a reader’s key can be changed, but not to one of the game’s', async () => {
  const { page } = await open();
  await page.keyboard.press('Escape');
  await click(page, 'Options');
  for (const [key, shown] of [
    ['z', 'L'],
    ['f', 'F'],
  ]) {
    await page.locator('[name="reading:log-key"]').click();
    await page.keyboard.press(key);
    await expect.poll(() => page.locator('[name="reading:log-key"]').innerText()).toBe(shown);
  }
  expect(await page.locator('[name="reading:skip-key"]').innerText()).toBe('K');
  await click(page, 'Resume');
  await tap(page, 'f');
  await page.locator('.gameflag-log').waitFor();
});

test.each([
  { shape: 'upright', locale: 'ar', dir: 'rtl' },
  { shape: 'wide', locale: 'en', dir: 'ltr' },
] as const)(
  'on a phone held $shape, in $locale, the bar and the log can be used',
  async ({ shape, locale, dir }) => {
    const { page } = await open({ ...onPhone(shape), locale });
    const fingers = await Fingers.on(page);
    async function expectNoViolation(): Promise<void> {
      const { violations } = await page.evaluate(() =>
        (window as unknown as { axe: typeof axe }).axe.run('.gameflag'),
      );
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
    await page.evaluate(axe.source);
    const first = await line(page);
    await fingers.tap({ x: 200, y: 200 });
    expect(await line(page)).not.toBe(first);
    for (const control of await page.locator('.gameflag-reading > button:visible').all()) {
      const { width, height } = (await control.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await expectNoViolation();
    await barButton(page, 'Back').tap();
    expect(await line(page)).toBe(first);
    await fingers.tap({ x: 200, y: 200 });
    await line(page);
    await barButton(page, 'Log').tap();
    const rows = page.locator('.gameflag-log > li > div');
    await expect
      .poll(() => rows.evaluateAll((all: HTMLElement[]) => all.map((row) => [row.lang, row.dir])))
      .toEqual([
        [locale, dir],
        [locale, dir],
      ]);
    expect(await rows.last().locator('b').count()).toBe(0);
    await expectNoViolation();
    await page.locator('[name=options]').dispatchEvent('click');
    await page.locator('[name=textSize-large]').waitFor();
    await expectNoViolation();
  },
);

test('none of this comes with the code that every game downloads', () => {
  const chunks = [...site.sources.values()].filter((sources) =>
    sources.some((file) => /(mount|after-first-frame)\.ts$/.test(file)),
  );
  expect(
    chunks
      .flat()
      .filter((file) => /(runtime|browser)[\\/]reading[\\/]/.test(file))
      .map((file) => path.basename(file)),
  ).toEqual(['fetch-reading.ts']);
});

test('the options for speed and size reach the box, and last', async () => {
  const { page } = await open();
  async function litPixels(): Promise<number> {
    const { rgba } = await nextPicture(page);
    return rgba.filter((red, at) => at % 4 === 0 && red > 200).length;
  }
  await line(page);
  const usual = await litPixels();
  await barButton(page, 'Menu').click();
  await click(page, 'Options');
  for (const name of ['textSpeed-instant', 'textSize-largest']) await page.locator(`[name=${name}]`).click();
  await expect
    .poll(async () => (await stored(page, {}, 'test.ferry')).player?.settings.textSize)
    .toBe('largest');
  await reload(page);
  await begin(page);
  expect(await litPixels()).toBeGreaterThan(usual);
  // At the usual speed, the second press would only finish the typing.
  for (let presses = 0; presses < 2; presses++) await tap(page, 'z').then(() => runFrames(page, 2));
  expect(await line(page)).toContain('What now?');
});
