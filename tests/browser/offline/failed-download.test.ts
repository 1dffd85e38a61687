import { rmSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { runFrames, type Server, statusOf, tap } from '../harness/index.ts';
import { edition, host, newProfile, openTab, said, STAGE } from './editions.ts';

const CHECK = 'Part of the game could not be downloaded. Check your connection.';
const PATH_OR_CARET = /[/^]|\.js/;

const hostGame = async () => host(await edition({ code: 2, offline: false }));
const alertOn = (page: Page) => page.getByRole('alert').innerText();

test.each<[string, (server: Server) => () => void, string]>([
  ["a screen's code", (server) => server.fail(/cave-.*js/), 'cave-'],
  ['a stage', (server) => server.fail(/one\.json/), STAGE],
  ["a stage's picture", (server) => server.fail(/star\.png/), '^^^'],
  ['the second half of a picture', (server) => server.cut(/star\.png/), 'star.png'],
])(
  'when %s does not arrive, a player gets a sentence, Retry, and details on request',
  async (_, spoil, detail) => {
    const server = await hostGame();
    const page = await openTab(await newProfile(), server.url);
    const mend = spoil(server);
    await tap(page, 'Enter');
    expect(await alertOn(page)).toContain(CHECK);
    expect(await alertOn(page)).not.toMatch(PATH_OR_CARET);
    await page.getByRole('button', { name: 'Details', expanded: false }).dispatchEvent('click');
    expect(await alertOn(page)).toContain(detail);

    mend();
    await page.keyboard.press('Enter');
    await runFrames(page, 2);
    expect(await said(page)).toBe('code 2, stage 2, trip 1');
  },
);

test("a file that the site lacks is reported in the player's language", async () => {
  const server = await hostGame();
  rmSync(path.join(server.folder, 'stages/cave/star.png'));
  const page = await openTab(await newProfile('ja'), server.url);
  await tap(page, 'Enter');
  expect(await alertOn(page)).toContain('ゲームの一部がサイトに見つかりません');
  expect(await alertOn(page)).not.toMatch(/[a-z]/i);
});

test("when the menu's code does not arrive, the notice has no address in it", async () => {
  const server = await hostGame();
  server.fail(/\/menu-.*js/);
  const page = await openTab(await newProfile(), server.url);
  await tap(page, 'Escape');
  await expect
    .poll(() => page.locator('.gameflag-notice').innerText())
    .toBe(`The menu could not be opened: ${CHECK}`);
});

test.each([
  ['en', 'No connection. Retry'],
  ['ja', '接続エラー：再試行'],
])("when even the error page's code does not arrive, Retry is there in %s", async (locale, name) => {
  const server = await hostGame();
  const mend = server.fail(/after-first-frame|\/title-/);
  const page = await (await newProfile(locale)).newPage();
  await page.goto(server.url);
  await page.getByRole('button', { name }).waitFor();
  expect(await page.innerText('body')).not.toMatch(PATH_OR_CARET);
  mend();
  await page.keyboard.press('Enter');
  await expect.poll(() => statusOf(page)).toMatchObject({ screen: 'title', state: 'playing' });
});
