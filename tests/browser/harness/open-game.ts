import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { settle, stepByHand } from './display.ts';

export interface OpenOptions extends BrowserContextOptions {
  /** Runs in the page before the game does. */
  initScript?: () => void;
}

/** A fresh profile's page, on a display stepped by hand, before the first update. It closes with the test. */
export async function openGame(browser: Browser, url: string, options: OpenOptions = {}): Promise<Page> {
  const { initScript, ...contextOptions } = options;
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...contextOptions });
  onTestFinished(() => context.close());
  await stepByHand(context);
  if (initScript) await context.addInitScript(initScript);
  const page = await context.newPage();
  await page.goto(url);
  await settle(page);
  return page;
}

/** What the game's container says about it. */
export function statusOf(page: Page): Promise<{ screen?: string; stage?: string; state?: string }> {
  return page.evaluate(() => ({ ...document.querySelector<HTMLElement>('.gameflag')?.dataset }));
}
