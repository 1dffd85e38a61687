// Measures how much script a page fetches. It watches only the network and WebGL, so every engine is
// measured in the same way.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { BUILD_META } from '../../runtime/browser/offline/protocol.ts';
import { timeToFirstDraw, watchedPage } from './first-draw.ts';
import type { Sites } from './sites.ts';

/** Gzipped bytes. */
export interface ScriptBytes {
  /** Asked for before the first draw call. */
  firstFrame: number;
  /** Asked for by the time that the page has been played and has gone idle. It includes `firstFrame`. */
  total: number;
}

/** Five seconds at 60 Hz. Gameflag's last fetch starts two seconds into a screen. */
const PLAYED_FRAMES = 300;
const QUIET_MS = 1000;

/** Plays on the real display with a key held, since an engine may fetch more after a while or on input. */
async function playForAWhile(page: Page): Promise<void> {
  await page.keyboard.down('ArrowRight');
  await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, PLAYED_FRAMES);
  await page.keyboard.up('ArrowRight');
}

/** Waits until the page has been idle and has then asked for nothing more. */
async function waitUntilQuiet(page: Page, requested: Set<string>): Promise<void> {
  let before: number;
  do {
    before = requested.size;
    await page.evaluate(() => new Promise<void>((resolve) => requestIdleCallback(() => resolve())));
    await page.waitForTimeout(QUIET_MS);
  } while (requested.size > before);
}

function gzippedScriptBytes(sites: Sites, urls: Iterable<string>): number {
  return [...new Set(urls)]
    .filter((url) => url.endsWith('.js'))
    .map((url) => gzipSync(readFileSync(path.join(sites.folder, new URL(url).pathname))).length)
    .reduce((sum, bytes) => sum + bytes);
}

export async function measureScripts(browser: Browser, sites: Sites, source: string): Promise<ScriptBytes> {
  const page = await watchedPage(browser);
  const requested = new Set<string>();
  // The context also hears of what a service worker fetches.
  page.context().on('request', (request) => requested.add(request.url()));
  await timeToFirstDraw(page, await sites.urlOf(source));
  await playForAWhile(page);
  if (await page.locator(`meta[name=${BUILD_META}]`).count())
    await page.waitForSelector('[data-offline=ready]');
  await waitUntilQuiet(page, requested);
  const beforeFirstDraw = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime < firstDrawAt! ? name : [])),
  );
  await page.close();
  return {
    firstFrame: gzippedScriptBytes(sites, beforeFirstDraw),
    total: gzippedScriptBytes(sites, requested),
  };
}
