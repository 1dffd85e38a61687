import { expect, onTestFinished, test } from 'vitest';
import { ourSite, serve, sharedBrowser } from './harness/index.ts';

// Chromium stands in for each, without the last feature that it gained.
test.each([
  ['Chrome 109', 'Array.prototype.toSorted', 'en', 'This browser is too old'],
  ['Firefox 124', 'Intl.Segmenter', 'ja-JP', 'このブラウザは古いため'],
])('%s is told that it is too old', async (_, feature, locale, message) => {
  const server = await serve((await ourSite()).folder);
  const page = await (await sharedBrowser()).newPage({ locale });
  onTestFinished(async () => void (await Promise.all([page.close(), server.close()])));
  await page.addInitScript(`delete ${feature}`);
  await page.goto(server.url);
  expect(await page.locator('.gameflag-notice:not(:empty)').innerText()).toContain(message);
});
