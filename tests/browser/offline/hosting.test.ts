import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { settle, temporaryFolder } from '../harness/index.ts';
import {
  type Edition,
  edition,
  enterCave,
  expectCopy,
  host,
  newProfile,
  openTab,
  storedSites,
  visit,
} from './editions.ts';

const FIRST = 'code 1, stage 1, trip 1';

async function hostSeveral(games: Record<string, Edition>) {
  const server = await host(temporaryFolder());
  for (const [folder, game] of Object.entries(games))
    cpSync(await edition(game), path.join(server.folder, folder), { recursive: true });
  return server;
}

/** Timers of one length fire in order, so this outlasts the game's own wait before it starts a worker. */
async function workersAfterAWhile(page: Pick<Page, 'evaluate'>): Promise<string[]> {
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    const registrations = await navigator.serviceWorker.getRegistrations();
    return registrations.map((each) =>
      (each.installing ?? each.waiting ?? each.active)!.scriptURL.split('/').at(-1)!,
    );
  });
}

function collectErrors(profile: BrowserContext): Error[] {
  const errors: Error[] = [];
  profile.on('weberror', (error) => errors.push(error.error()));
  return errors;
}

test('two games on one origin, one inside the folder of the other, keep their own copies', async () => {
  const server = await hostSeveral({ '.': { code: 1 }, 'other game': { code: 2, id: 'other' } });
  const profile = await newProfile();
  await visit(profile, server.url);
  await visit(profile, `${server.url}other game/`);
  await server.close();
  expect(await enterCave(await openTab(profile, server.url))).toBe(FIRST);
  expect(await enterCave(await openTab(profile, `${server.url}other game/`))).toBe('code 2, stage 2, trip 1');
});

test('a game that moves frees the copy at its old path, but not one that is still served', async () => {
  const server = await hostSeveral({ old: { code: 1 }, beta: { code: 2 } });
  const profile = await newProfile();
  for (const folder of ['old/', 'beta/']) await (await visit(profile, server.url + folder)).close();
  renameSync(path.join(server.folder, 'old'), path.join(server.folder, 'new'));
  const page = await visit(profile, `${server.url}new/`);
  expect((await storedSites(page)).toSorted()).toEqual(['/games/demo/beta/', '/games/demo/new/']);
});

test('it works under a strict Content-Security-Policy, which still holds offline', async () => {
  const server = await host(await edition({ code: 1 }));
  const policy = "default-src 'self'; img-src 'self' data:";
  server.headers['content-security-policy'] = policy;
  const page = await visit(await newProfile(), server.url);
  await server.close();
  expect((await page.reload())!.headers()['content-security-policy']).toBe(policy);
  await settle(page);
  expect(await enterCave(page)).toBe(FIRST);
  expect(await page.evaluate(async () => (await fetch('read me %231 ☆.txt')).text())).toBe('Hello');
});

test('where a policy forbids workers, the game plays as usual', async () => {
  const server = await host(await edition({ code: 1 }));
  server.headers['content-security-policy'] = "worker-src 'none'";
  const profile = await newProfile();
  const errors = collectErrors(profile);
  const page = await openTab(profile, server.url);
  expect(await workersAfterAWhile(page)).toEqual([]);
  expect([await enterCave(page), errors]).toEqual([FIRST, []]);
});

test('with no service workers, as on plain http, the game plays as usual', async () => {
  const server = await host(await edition({ code: 1 }));
  const profile = await newProfile();
  await profile.addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  const errors = collectErrors(profile);
  const page = await openTab(profile, server.url);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1500)));
  expect([await enterCave(page), errors]).toEqual([FIRST, []]);
});

test('a game that has not asked for offline play is built with no tag or file for it', async () => {
  const site = await edition({ code: 2, offline: false });
  expect(readdirSync(site).filter((file) => file.startsWith('gameflag'))).toEqual([]);
  expect(readFileSync(path.join(site, 'index.html'), 'utf8')).not.toMatch(
    /gameflag|manifest|theme-color|apple/,
  );
});

test('in an iframe, nothing is stored', async () => {
  const server = await host(await edition({ code: 1 }));
  writeFileSync(path.join(server.folder, 'portal.html'), '<iframe src="index.html"></iframe>');
  const page = await (await newProfile()).newPage();
  await page.goto(`${server.url}portal.html`);
  const frame = page.frames()[1];
  await frame.evaluate(() => finishLoading());
  expect(await workersAfterAWhile(frame)).toEqual([]);
});

test("an app's own service worker is left in place", async () => {
  const server = await host(await edition({ code: 1 }));
  writeFileSync(path.join(server.folder, 'app.js'), '');
  writeFileSync(path.join(server.folder, 'app.html'), '');
  const page = await (await newProfile()).newPage();
  await page.goto(`${server.url}app.html`);
  await page.evaluate(() => navigator.serviceWorker.register('app.js').then(() => {}));
  await page.goto(server.url);
  await settle(page);
  expect(await workersAfterAWhile(page)).toEqual(['app.js']);
});

test("the site's other pages and data are never answered from the copy", async () => {
  const server = await host(await edition({ code: 1 }));
  const page = await visit(await newProfile(), server.url);
  for (const news of ['first', 'second']) {
    writeFileSync(path.join(server.folder, 'news.html'), news);
    expect(await page.evaluate(async () => (await fetch('news.html')).text())).toBe(news);
  }
  await page.goto(`${server.url}news.html`);
  expect(await page.innerText('body')).toBe('second');
});

test('a copy that would fill the disk is given up, and leaves its room to saves', async () => {
  const server = await host(await edition({ code: 1 }));
  const profile = await newProfile();
  const page = await profile.newPage();
  const session = await profile.newCDPSession(page);
  const { origin } = new URL(server.url);
  // Room for the game, but not for the reserve beside it.
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 2_050_000 });
  await page.goto(server.url);
  await expectCopy(page, 'full');
  expect(await storedSites(page)).toEqual([]);
  expect(await enterCave(page)).toBe(FIRST);
});

test('a file in public/ that the host keeps to itself does not stop the copy', async () => {
  const server = await host(await edition({ code: 1 }));
  const file = path.join(server.folder, 'read me #1 ☆.txt');
  expect(readFileSync(path.join(server.folder, 'gameflag-files.json'), 'utf8')).toContain(
    path.basename(file),
  );
  renameSync(file, `${file}.hidden`);
  await visit(await newProfile(), server.url);
});
