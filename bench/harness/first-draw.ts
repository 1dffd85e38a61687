// Notes when a page first draws with WebGL, which is the same sign of a first frame for every engine.

import type { Browser, Page } from 'playwright-core';
import { blankPage } from './probe.ts';

declare global {
  var firstDrawAt: number | undefined;
}

function watchForFirstDraw(): void {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
      const draw = Reflect.get(prototype, name);
      if (!draw) continue;
      Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]): void {
        window.firstDrawAt ??= performance.now();
        draw.apply(this, args);
      });
    }
  }
}

export async function watchedPage(browser: Browser): Promise<Page> {
  const page = await blankPage(browser);
  await page.addInitScript(watchForFirstDraw);
  return page;
}

/** Goes to an address, and returns the milliseconds from then to the first draw call. */
export async function timeToFirstDraw(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.waitForFunction(() => window.firstDrawAt, undefined, { polling: 100 });
  return (await time.jsonValue())!;
}
