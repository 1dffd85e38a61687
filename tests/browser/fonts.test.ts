import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import {
  buildCutFontSite,
  expectWholeFontOnlyOnNeed,
  isInTheFont,
  OWN_TEXT,
  WHOLE_FONT,
} from './cut-font.ts';
import { sharedBrowser } from './harness/index.ts';
import { expectLateFontIsUsed } from './late-font.ts';
import { host, newProfile, openTab, visit } from './offline/editions.ts';

async function open(url: string): Promise<Page> {
  const page = await (await sharedBrowser()).newPage();
  onTestFinished(() => page.close());
  await page.goto(url);
  return page;
}

test('text is painted again when its font arrives late', () => expectLateFontIsUsed(open));

test('the whole font is fetched only for a typed character that the cut lacks', () =>
  expectWholeFontOnlyOnNeed(open));

test('the offline copy has the cut, and the whole font once it has been needed', async () => {
  const server = await host(await buildCutFontSite());
  const profile = await newProfile();
  const page = await visit(profile, server.url);
  expect(server.requests.filter((file) => WHOLE_FONT.test(file))).toEqual([]);
  expect(await isInTheFont(page, '鰯')).toBe(true);
  const whole = server.url + server.requests.find((file) => WHOLE_FONT.test(file));
  await expect.poll(() => page.evaluate(async (url) => !!(await caches.match(url)), whole)).toBe(true);
  await server.close();
  expect(await isInTheFont(await openTab(profile, server.url), `${OWN_TEXT}鰯`)).toBe(true);
});
