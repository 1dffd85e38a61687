import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { settle, stepByHand } from './display.ts';
import type { ChromiumOptions } from './launch.ts';
import { serve } from './serve.ts';
import { sharedBrowser } from './shared.ts';

export interface OpenOptions extends BrowserContextOptions {
  /** Runs in the page before the game does. */
  initScript?: () => void;
}

/**
 * Opens a game in a new browser profile, which closes with the test. The game is stopped before its first
 * update, and `runFrames` moves it on.
 */
export async function openGame(browser: Browser, url: string, options: OpenOptions = {}): Promise<Page> {
  const { initScript, ...contextOptions } = options;
  const context = await browser.newContext({
    viewport: { width: 640, height: 360 },
    // Otherwise each test of our game would download and store the whole of it.
    serviceWorkers: 'block',
    ...contextOptions,
  });
  onTestFinished(() => context.close());
  await stepByHand(context);
  if (initScript) await context.addInitScript(initScript);
  const page = await context.newPage();
  await page.goto(url);
  await settle(page);
  return page;
}

/** Serves a built site for the length of the test, and opens it in a shared browser as `openGame` does. */
export async function openSite(folder: string, options: OpenOptions & ChromiumOptions = {}): Promise<Page> {
  const { webgl2, ...openOptions } = options;
  const server = await serve(folder);
  onTestFinished(() => server.close());
  return openGame(await sharedBrowser({ webgl2 }), server.url, openOptions);
}

/** The `data-` attributes of the game's container. */
export function statusOf(page: Page): Promise<{ screen?: string; stage?: string; state?: string }> {
  return page.evaluate(() => ({ ...document.querySelector<HTMLElement>('.gameflag')?.dataset }));
}
