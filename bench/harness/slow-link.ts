// Times first visits over a slow phone's link.

import type { Browser } from 'playwright-core';
import { timeToFirstDraw, watchedPage } from './first-draw.ts';

const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const ROUNDS = 7;

async function visit(browser: Browser, url: string): Promise<number> {
  const page = await watchedPage(browser);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINK);
  const time = await timeToFirstDraw(page, url);
  if (process.env.WATERFALL)
    console.log(
      url,
      time,
      await page.evaluate(() =>
        [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
          .map(
            (e: any) =>
              `${e.name.split('/').pop()} ${e.startTime | 0}-${e.responseEnd | 0} ${e.encodedBodySize}`,
          )
          .join(' | '),
      ),
    );
  await page.close();
  return time;
}

/** For each address, its milliseconds in each round. They take turns, after one round that is not counted. */
export async function timeFirstVisits(browser: Browser, urls: string[]): Promise<number[][]> {
  const times = urls.map((): number[] => []);
  for (let round = -1; round < ROUNDS; round++) {
    for (const [at, url] of urls.entries()) {
      const time = await visit(browser, url);
      if (round >= 0) times[at].push(time);
    }
  }
  return times;
}
