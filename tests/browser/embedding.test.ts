import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  fixtureSite,
  openGame,
  ourSite,
  runFrames,
  serve,
  type Server,
  settle,
  sharedBrowser,
  statusOf,
  stepByHand,
  tap,
  temporaryFolder,
} from './harness/index.ts';
import { openOptions } from './lamp-player.ts';
import { trySaving } from './saves-player.ts';

declare global {
  /** In the page: what its Content-Security-Policy has refused. */
  var violations: string[];
}

const POLICY = "default-src 'self'; img-src 'self' data:";

let ours: Server;
let browser: Browser;
beforeAll(async () => {
  // A copy, because a test adds a page to it.
  ours = await serve(temporaryFolder());
  cpSync((await ourSite()).folder, ours.folder, { recursive: true });
  browser = await sharedBrowser();
});
afterAll(() => ours.close());

const spoken = (page: Page) => page.locator('[aria-live]').textContent();

test('in a cross-origin iframe the game takes the focus, and no key scrolls the page around it', async () => {
  const inner = await serve((await fixtureSite('lamp')).folder);
  const outer = await serve(temporaryFolder());
  const context = await browser.newContext({ viewport: { width: 640, height: 400 } });
  onTestFinished(async () => void (await Promise.all([context.close(), inner.close(), outer.close()])));
  writeFileSync(
    path.join(outer.folder, 'index.html'),
    `<!doctype html><body style="height: 3000px"><h1>A portal</h1>
<iframe src="${inner.url}" width="480" height="270" allow="fullscreen; gamepad"></iframe>`,
  );
  await stepByHand(context);
  const page = await context.newPage();
  await page.goto(outer.url);
  const [, game] = page.frames();
  await game.evaluate(() => {
    window.reports = [];
    // Scrolling is animated, so a page that has not moved yet proves little; a key that was cancelled does.
    addEventListener(
      'keydown',
      (event) => setTimeout(() => event.defaultPrevented && reports.push(event.code)),
      true,
    );
    return finishLoading();
  });
  async function confirms(): Promise<number> {
    await game.evaluate(() => showFrame(1000 / 60));
    return JSON.parse((await game.locator('[aria-live]').textContent())!).confirms;
  }

  const keys = ['ArrowDown', 'Space', 'PageDown', 'End'];
  for (const key of keys) await page.keyboard.press(key);
  expect(await confirms()).toBe(1);
  await page.keyboard.press('Escape');
  await game.locator('[name=slot-1]:focus').waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Escape');
  await expect.poll(() => game.evaluate(() => reports)).toEqual([...keys, 'Escape', 'ArrowDown', 'Escape']);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.getByRole('heading').click();
  await game.getByText('Paused').click();
  await page.keyboard.press('z');
  expect(await confirms()).toBe(2);
});

function watchPolicy(): void {
  window.violations = [];
  addEventListener('securitypolicyviolation', (event) =>
    violations.push(`${event.violatedDirective} ${event.blockedURI}`),
  );
}

test('our game asks no other origin for anything, and keeps to a strict Content-Security-Policy', async () => {
  const html = readFileSync(path.join(ours.folder, 'index.html'), 'utf8');
  const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  writeFileSync(path.join(ours.folder, 'strict.html'), html.replace('<head>', `<head>${meta}`));
  const page = await openGame(browser, `${ours.url}strict.html`, { initScript: watchPolicy, locale: 'ja' });
  await tap(page, 'z');
  await tap(page, 'z');
  await runFrames(page, 5);
  expect(await statusOf(page)).toMatchObject({ screen: 'anchor', state: 'playing' });
  await openOptions(page);
  await page.getByRole('button', { name: 'English' }).click();
  expect(await trySaving(page, '1')).toBe('Saved to Slot 1.');
  await page.locator('[name=slot-1] img').evaluate((image: HTMLImageElement) => image.decode());
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export Slot 1' }).click(),
  ]);

  const asked = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(asked.join()).toContain('01-harbour.json');
  expect(asked.filter((url) => !url.startsWith(ours.url))).toEqual([]);
  expect(await page.evaluate(() => violations)).toEqual([]);

  // The policy is in force, and a breach of it would have been heard.
  await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
  await expect.poll(() => page.evaluate(() => violations)).toEqual(['style-src-attr inline']);
});

test('dialogue and the choices of a list reach the live region', async () => {
  const page = await openGame(browser, ours.url);
  for (const key of ['ArrowDown', 'z']) await tap(page, key);
  await runFrames(page, 20, 10);
  expect(await statusOf(page)).toMatchObject({ screen: 'field' });
  expect(await spoken(page)).toMatch(/\w+ \w+.*[.!?]/);

  for (let i = 0; i < 60 && (await statusOf(page)).screen !== 'bag'; i++) {
    await tap(page, 'x');
    await runFrames(page, 2, 10);
  }
  expect(await statusOf(page)).toMatchObject({ screen: 'bag' });
  const first = await spoken(page);
  await tap(page, 'ArrowDown');
  expect([first, await spoken(page)].map((text) => text!.trim())).toEqual([
    expect.stringMatching(/\w/),
    expect.stringMatching(/\w/),
  ]);
  expect(await spoken(page)).not.toBe(first);
});

// Chromium stands in for WebKit here, by its user agent. It does keep the saves.
test('in WebKit, an embedded game warns that its saves will not outlast the browser, and offers a tab of its own', async () => {
  const inner = await serve((await fixtureSite('quest')).folder);
  const outer = await serve(temporaryFolder());
  const userAgent = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1';
  const context = await browser.newContext({ viewport: { width: 700, height: 500 }, userAgent });
  onTestFinished(async () => void (await Promise.all([context.close(), inner.close(), outer.close()])));
  writeFileSync(
    path.join(outer.folder, 'index.html'),
    `<iframe src="${inner.url}" width="640" height="460"></iframe>`,
  );
  await stepByHand(context);
  const page = await context.newPage();
  await page.goto(outer.url);
  const [, game] = page.frames();
  await game.getByText('On this page, saves are erased when the browser quits').waitFor();

  await page.keyboard.press('n');
  await game.evaluate(() => (showFrame(1000 / 60), finishLoading()));
  await page.keyboard.press('Escape');
  await game.locator('[name=slot-1]').click();
  await game.getByText('Slot 1 will last only until the browser quits. Export it').waitFor();
  const [alone] = await Promise.all([
    context.waitForEvent('page'),
    game.getByRole('button', { name: 'Open the game in its own tab' }).click(),
  ]);
  await alone.waitForLoadState();
  await settle(alone);
  expect([alone.url(), await alone.locator('.gameflag-notice').textContent()]).toEqual([inner.url, '']);
});
