import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { settle, statusOf, tap } from '../harness/index.ts';
import {
  edition,
  enterCave,
  expectCopy,
  host,
  newProfile,
  openTab,
  said,
  STAGE,
  storedSites,
  visit,
} from './editions.ts';

async function visitFirstEdition() {
  const server = await host(await edition({ code: 1 }));
  const profile = await newProfile();
  return { server, profile, page: await visit(profile, server.url) };
}

/** As a browser does to one that has been idle. */
async function stopWorker(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
}

test('the first launch after an update has the new build, and stores only what changed', async () => {
  const { server, profile, page } = await visitFirstEdition();
  await page.close();
  server.folder = await edition({ code: 2 });
  server.requests.length = 0;
  const second = await visit(profile, server.url);
  expect(server.requests).toContain(STAGE);
  expect(server.requests).not.toContain('stages/cave/star.png');
  expect(await enterCave(second)).toBe('code 2, stage 2, trip 1');
  expect(await storedSites(second)).toHaveLength(1);

  await server.close();
  expect(await enterCave(await openTab(profile, `${server.url}index.html?from=home`))).toBe(
    'code 2, stage 2, trip 1',
  );
});

test.each([
  ['an update', { code: 2 }, 'code 2, stage 2, trip 1'],
  ['a build without offline play', { code: 2, offline: false }, undefined],
])('a tab plays on in its own build through %s', async (_, next, inNewTab) => {
  const { server, profile, page } = await visitFirstEdition();
  let reloads = 0;
  page.on('load', () => reloads++);
  server.folder = await edition(next);
  if (inNewTab) expect(await enterCave(await visit(profile, server.url))).toBe(inNewTab);
  await stopWorker(page);
  await page.bringToFront();
  if ((await statusOf(page)).state === 'paused') await tap(page, 'Enter');
  expect(await enterCave(page)).toBe('code 1, stage 1, trip 1');
  expect(reloads).toBe(0);
});

test('a half-downloaded update leaves the old build whole, and is finished later', async () => {
  const { server, profile, page } = await visitFirstEdition();
  server.folder = await edition({ code: 2 });
  const mend = server.cut(/one\.json/);
  await page.reload();
  await expectCopy(page, 'incomplete');
  const restore = server.fail(/./);
  const meanwhile = await openTab(profile, server.url);
  expect(await enterCave(meanwhile)).toBe('code 1, stage 1, trip 1');
  await meanwhile.close();

  mend();
  restore();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectCopy(page, 'ready');
  await server.close();
  expect(await enterCave(await openTab(profile, server.url))).toBe('code 2, stage 2, trip 1');
});

test('a half-uploaded update is not stored', async () => {
  const { server, profile, page } = await visitFirstEdition();
  const next = await edition({ code: 2 });
  cpSync(path.join(server.folder, STAGE), path.join(next, STAGE));
  server.folder = next;
  await page.reload();
  await expectCopy(page, 'incomplete');
  await server.close();
  expect(await enterCave(await openTab(profile, server.url))).toBe('code 1, stage 1, trip 1');
});

test.each([
  [{ code: 2 }, 'code 2, stage 2, trip 1'],
  [{ code: 1, stage: 2 }, 'code 1, stage 2, trip 1'],
])('redeployed as %o before the copy is whole, the game reloads once and goes on', async (next, after) => {
  const server = await host(await edition({ code: 1 }));
  const mend = server.fail(/one\.json/);
  const page = await openTab(await newProfile(), server.url);
  await expectCopy(page, 'incomplete');
  let reloads = 0;
  page.on('load', () => reloads++);
  server.folder = await edition(next);
  mend();
  await page.keyboard.press('Enter');
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => showFrame(1000 / 60))]);
  await settle(page);
  await expect.poll(() => said(page)).toBe(after);
  expect(reloads).toBe(1);
});

test('a stage replaced in the built site is seen at once, and then offline', async () => {
  const { server, profile, page } = await visitFirstEdition();
  writeFileSync(path.join(server.folder, STAGE), '{ "edition": 7 }');
  expect(await enterCave(page)).toBe('code 1, stage 7, trip 1');
  await expect
    .poll(() => page.evaluate(async (file) => (await caches.match(file))!.text(), STAGE))
    .toContain('7');
  await server.close();
  expect(await enterCave(await openTab(profile, server.url))).toBe('code 1, stage 7, trip 1');
});

test('on a connection that never answers, the stored game starts', async () => {
  const { server, profile } = await visitFirstEdition();
  server.delay(/./);
  expect(await enterCave(await openTab(profile, server.url))).toBe('code 1, stage 1, trip 1');
});

test('a build without offline play removes the worker and the copy', async () => {
  const { server, page } = await visitFirstEdition();
  server.folder = await edition({ code: 2, offline: false });
  await page.reload();
  await settle(page);
  expect(await enterCave(page)).toBe('code 2, stage 2, trip 1');
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});
