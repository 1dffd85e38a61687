// The code that words a fault is fetched only when there is one. These play a build of the blank template.

import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  type BuiltSite,
  buildSite,
  openGame,
  OUR_GAME,
  runFrames,
  serve,
  sharedBrowser,
  statusOf,
  tap,
  temporaryFolder,
} from './harness/index.ts';
import { tempProject } from '../temp-project.ts';
import { useZod } from '../use-zod.ts';

const BLANK = path.join(OUR_GAME, 'templates/blank');
const WORDING = /stages\/(explain|explain-syntax|full-wording)\.ts$/;
const MISTYPED = '{ "sped": 2, "start": { "x": 0, "y": 0 }, "stars": [{ "x": 99, "y": 99 }] }';

let browser: Browser;
let site: BuiltSite;
beforeAll(
  async () => void ([browser, site] = await Promise.all([sharedBrowser({ webgl2: true }), buildSite(BLANK)])),
);

/** Serves a copy of the site, with `stage` in place of the meadow's own, and opens its title. */
async function openTitle({ folder, sources }: BuiltSite, stage?: string) {
  const copy = temporaryFolder();
  cpSync(folder, copy, { recursive: true });
  if (stage) writeFileSync(path.join(copy, 'stages/meadow/dusk.json'), stage);
  const server = await serve(copy);
  onTestFinished(() => server.close());
  const fetched = () => server.requests.flatMap((file) => sources.get(file) ?? []);
  return { page: await openGame(browser, server.url), server, fetched };
}

const textOf = (page: Page) => page.locator('body').innerText();

test('a valid stage is played and autosaved without the wording', async () => {
  const { page, fetched } = await openTitle(site);
  await tap(page, 'Enter');
  await runFrames(page, 10);
  expect(await statusOf(page)).toMatchObject({ screen: 'meadow' });
  await expect.poll(fetched).toContainEqual(expect.stringMatching(/saves\/slots\.ts$/));
  await page.waitForLoadState('networkidle');
  expect([...site.sources.values()].flat().filter((file) => WORDING.test(file))).toHaveLength(3);
  expect(fetched().filter((file) => WORDING.test(file))).toEqual([]);
});

test.each([
  [MISTYPED, '1:3: unknown key "sped"; did you mean "speed"?'],
  ['{ "speed": .5 }', '1:12: write a number plainly'],
])('the wording is fetched for %s', async (stage, message) => {
  const { page } = await openTitle(site, stage);
  await tap(page, 'Enter');
  await expect.poll(() => textOf(page)).toContain(message);
});

test('if the wording cannot be downloaded, the fault is still shown, with its line', async () => {
  const { page, server } = await openTitle(site, MISTYPED);
  server.fail(/full-wording/);
  await tap(page, 'Enter');
  await expect.poll(() => textOf(page)).toContain('dusk.json:1:1: Unrecognized key: "sped"');
});

test('a game built with the oldest supported zod plays, and words its faults alike', async () => {
  const { root } = tempProject();
  cpSync(BLANK, root, { recursive: true });
  useZod(root, 'zod-oldest');
  const oldest = await buildSite(root);
  const zodSources = [...oldest.sources.values()].flat().filter((file) => file.includes('node_modules/zod'));
  expect(new Set(zodSources.map((file) => /node_modules\/([^/]+)/.exec(file)![1]))).toEqual(
    new Set(['zod-oldest']),
  );

  const valid = await openTitle(oldest);
  await tap(valid.page, 'Enter');
  await runFrames(valid.page, 10);
  expect(await statusOf(valid.page)).toMatchObject({ screen: 'meadow', state: 'playing' });
  const faulty = await openTitle(oldest, MISTYPED);
  await tap(faulty.page, 'Enter');
  await expect.poll(() => textOf(faulty.page)).toContain('unknown key "sped"; did you mean "speed"?');
});

test('a typo that stops the very first frame of a build still gets its suggestion', async () => {
  const { root } = tempProject();
  cpSync(BLANK, root, { recursive: true });
  writeFileSync(
    path.join(root, 'screens/title.ts'),
    "export default { main: ({ input }) => void input.held(['con', 'frim'].join('')) };",
  );
  const server = await serve((await buildSite(root)).folder);
  onTestFinished(() => server.close());
  const page = await browser.newPage();
  await page.goto(server.url);
  await expect.poll(() => textOf(page)).toContain('no action "confrim"; did you mean "confirm"?');
});
