// A tiny offline game in numbered editions, whose code and stage each say which edition they are from.

import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { tempProject } from '../../temp-project.ts';
import {
  buildSite,
  OUR_GAME,
  serve,
  type Server,
  settle,
  sharedBrowser,
  stepByHand,
  tap,
  temporaryFolder,
} from '../harness/index.ts';

export interface Edition {
  code: number;
  stage?: number;
  id?: string;
  offline?: boolean;
}

export const STAGE = 'stages/cave/one.json';

const sites = new Map<string, string>();

async function build({ code, stage = code, id = 'editions', offline = true }: Edition): Promise<string> {
  const { root } = tempProject({
    'index.html': readFileSync(path.join(OUR_GAME, 'tests/fixtures/games/index.html')),
    'game.ts': `export default { id: '${id}', title: 'Editions', languages: ['en', 'ja'], offline: ${offline} };`,
    'screens/title.ts': `import { defineScreen, int } from 'gameflag';
      export default defineScreen({ flags: { trips: int() }, main: ({ flags, input, jump }) => ({
        update() { if (input.pressed('confirm')) { flags.trips++; jump('cave'); } } }) });`,
    'screens/cave.ts': `import { defineScreen, int } from 'gameflag';
      import * as z from 'zod/mini';
      export default defineScreen({ flags: { trips: int() }, stage: z.object({ edition: z.number() }),
        main: ({ flags, input, jump, stage }) => ({
          update() { if (input.pressed('confirm')) jump('title'); },
          draw: (g) => g.announce('code ${code}, stage ' + stage.edition + ', trip ' + flags.trips) }) });`,
    [STAGE]: `{ "edition": ${stage}, "$assets": { "star": "star.png" } }`,
    'stages/cave/star.png': readFileSync(path.join(OUR_GAME, 'templates/blank/icon.png')),
    'public/read me #1 ☆.txt': 'Hello',
  });
  return (await buildSite(root)).folder;
}

/** A copy of the built site, which the test may change. */
export async function edition(wanted: Edition): Promise<string> {
  const key = JSON.stringify(wanted);
  if (!sites.has(key)) sites.set(key, await build(wanted));
  const copy = temporaryFolder();
  cpSync(sites.get(key)!, copy, { recursive: true });
  return copy;
}

export async function host(folder: string): Promise<Server> {
  const server = await serve(folder);
  onTestFinished(() => server.close());
  return server;
}

/** A browser profile that allows service workers. */
export async function newProfile(locale: string = 'en'): Promise<BrowserContext> {
  const context = await (await sharedBrowser()).newContext({ viewport: { width: 640, height: 360 }, locale });
  onTestFinished(() => context.close());
  await stepByHand(context);
  return context;
}

export async function openTab(profile: BrowserContext, url: string): Promise<Page> {
  const page = await profile.newPage();
  await page.goto(url);
  await settle(page);
  return page;
}

export async function expectCopy(page: Page, state: string): Promise<void> {
  await expect.poll(() => page.locator('.gameflag').getAttribute('data-offline')).toBe(state);
}

/** Opens a tab, and waits until the game can be played offline. */
export async function visit(profile: BrowserContext, url: string): Promise<Page> {
  const page = await openTab(profile, url);
  await expectCopy(page, 'ready');
  return page;
}

export async function said(page: Page): Promise<string> {
  return (await page.locator('.gameflag-spoken').textContent())!.trim();
}

/** Goes from the title to the cave, and returns what the cave says. */
export async function enterCave(page: Page): Promise<string> {
  await tap(page, 'Enter');
  await page.evaluate(() => showFrame(1000 / 60));
  return said(page);
}

/** The folder of each build that is stored on this origin. */
export async function storedSites(page: Page): Promise<string[]> {
  const names = await page.evaluate(() => caches.keys());
  return names.filter((name) => !name.endsWith(' notes')).map((name) => new URL(name.split(' ')[1]).pathname);
}
