import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { blankPage } from './probe.ts';
import type { Sites } from './sites.ts';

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

/** Gzipped bytes of every script that the page asked for before its first draw call. */
export async function bytesBeforeFirstFrame(browser: Browser, sites: Sites, source: string): Promise<number> {
  const page = await blankPage(browser);
  await page.addInitScript(watchForFirstDraw);
  await page.goto(await sites.urlOf(source));
  await page.waitForFunction(() => window.firstDrawAt);
  // A request shows in the timeline only once it has ended.
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime < firstDrawAt! ? name : [])),
  );
  await page.close();
  return [...new Set(urls)]
    .filter((url) => url.endsWith('.js'))
    .map((url) => gzipSync(readFileSync(path.join(sites.folder, new URL(url).pathname))).length)
    .reduce((sum, bytes) => sum + bytes);
}
