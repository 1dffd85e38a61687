// What a page downloads for each language, and when.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { serveProject } from '../serve-project.ts';
import { type Files, tempProject } from '../temp-project.ts';
import { buildSite, OUR_GAME, runFrames, type Server, settle, tap } from './harness/index.ts';
import { host, newProfile, openTab, said, visit } from './offline/editions.ts';
import { answer, click, load, notice, save } from './saves-player.ts';

const po = (hello: string, options: string): string =>
  `msgid "Hello"\nmsgstr "${hello}"\n\nmsgctxt "gameflag menu"\nmsgid "Options"\nmsgstr "${options}"\n`;

/** It counts the letters of its text in every update, so a frame played without the catalog would show. */
const FILES: Files = {
  'index.html': readFileSync(path.join(OUR_GAME, 'tests/fixtures/games/index.html')),
  'game.ts': "export default { id: 'languages', title: 'Languages', offline: true };",
  'screens/title.ts': `import { defineScreen, int } from 'gameflag';
    export default defineScreen({ flags: { letters: int() }, main: ({ flags, input, localize, openMenu }) => {
      const seen = new Set();
      return {
        update() {
          flags.letters += localize('Hello').length;
          seen.add(flags.language + ':' + localize('Hello'));
          if (input.pressed('up')) openMenu('options');
          if (input.pressed('down')) flags.language = 'es';
        },
        draw: (g) => g.announce([...seen].join(' ')),
      };
    } });`,
  'translations/es.po': po('Hola', 'Opciones'),
  'translations/ar.po': po('أهلا وسهلا', 'الخيارات'),
};

let built: string | undefined;

async function hostGame(): Promise<Server> {
  built ??= (await buildSite(tempProject(FILES).root)).folder;
  return host(built);
}

/** With no service worker, so that each request is the page's own. */
async function open(server: { url: string }, locale: string): Promise<Page> {
  const profile = await newProfile(locale);
  await profile.addInitScript(() => delete (Navigator.prototype as any).serviceWorker);
  return openTab(profile, server.url);
}

const catalogsOf = ({ requests }: Server) => [
  ...new Set(requests.filter((file) => file.startsWith('translations/'))),
];
const heard = (page: Page) => runFrames(page, 2).then(() => said(page));

async function choose(page: Page, name: string): Promise<void> {
  await tap(page, 'ArrowUp');
  await click(page, name);
  await page.getByRole('button', { name, pressed: true }).waitFor();
}

test('a player downloads only their own language, and another when they choose it', async () => {
  const server = await hostGame();
  expect(await heard(await open(server, 'en'))).toBe('en:Hello');
  expect(catalogsOf(server)).toEqual([]);
  const page = await open(server, 'es-MX');
  expect(await heard(page)).toBe('es:Hola');
  expect(catalogsOf(server)).toEqual(['translations/es.json']);

  await choose(page, 'العربية');
  const tab = page.getByRole('button', { name: 'الخيارات' });
  expect(await tab.evaluate((button) => getComputedStyle(button).direction)).toBe('rtl');
  await click(page, 'Resume');
  expect(await heard(page)).toBe('es:Hola ar:أهلا وسهلا');
  expect(catalogsOf(server)).toEqual(['translations/es.json', 'translations/ar.json']);
});

test('a failed download can be tried again, at the start and in Options', async () => {
  const server = await hostGame();
  let mend = server.fail(/translations/);
  const page = await open(server, 'es');
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  mend();
  await click(page, 'Retry');
  await expect.poll(() => heard(page)).toBe('es:Hola');

  mend = server.fail(/translations/);
  await tap(page, 'ArrowUp');
  await click(page, 'العربية');
  expect(await answer(page)).toContain('Check your connection');
  expect(await page.locator('.gameflag').getAttribute('lang')).toBe('es');
  mend();
  await click(page, 'العربية');
  await page.getByRole('button', { name: 'الخيارات' }).waitFor();
});

test('a screen that sets the language waits for its catalog, and is told if that fails', async () => {
  const server = await hostGame();
  const page = await open(server, 'en');
  const mend = server.fail(/translations/);
  await tap(page, 'ArrowDown');
  expect(await notice(page)).toContain('Check your connection');
  expect(await heard(page)).toBe('en:Hello');
  mend();
  await tap(page, 'ArrowDown');
  expect(await heard(page)).toBe('en:Hello es:Hola');
});

test('a save replays in the languages that it was played in', async () => {
  const page = await open(await hostGame(), 'en');
  for (const name of ['español', 'العربية', 'English']) {
    await choose(page, name);
    await click(page, 'Resume');
    await runFrames(page, 3);
  }
  await save(page, '1');
  await page.reload();
  await settle(page);
  await load(page, '1');
  await expect.poll(() => heard(page)).toBe('en:Hello es:Hola ar:أهلا وسهلا');
});

test('the offline copy holds the languages that the player has used, and no other', async () => {
  const server = await hostGame();
  const profile = await newProfile('en');
  const page = await visit(profile, server.url);
  expect(catalogsOf(server)).toEqual([]);
  await choose(page, 'español');
  const isStored = () =>
    page.evaluate(async () => {
      const keys = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return keys.flat().some(({ url }) => url.endsWith('/es.json'));
    });
  await expect.poll(isStored).toBe(true);
  expect(catalogsOf(server)).toEqual(['translations/es.json']);
  await server.close();
  expect(await heard(await openTab(profile, server.url))).toBe('es:Hola');
});

test('the dev server follows a .po file, and a player keeps their language when another is added', async () => {
  const project = tempProject(FILES);
  const server = await serveProject(project.root);
  onTestFinished(() => server.close());
  const page = await open({ url: server.resolvedUrls!.local[0] }, 'en');
  await choose(page, 'español');
  await click(page, 'Resume');
  const poll = () => expect.poll(() => heard(page), { timeout: 20_000 });
  await poll().toMatch(/es:Hola$/);
  project.write({ 'translations/es.po': po('Buenas', 'Opciones') });
  await poll().toMatch(/es:Buenas$/);
  project.write({
    'translations/de.po': po('Hallo', 'Optionen'),
    'translations/es.po': po('Saludos', 'Opciones'),
  });
  await poll().toMatch(/es:Saludos$/);
  await choose(page, 'Deutsch');
});
