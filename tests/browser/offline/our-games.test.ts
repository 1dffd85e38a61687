import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COPY_ENDING } from '../../../runtime/assets/sound-copy.ts';
import { LIST_FILE } from '../../../tools/offline/file-list.ts';
import {
  buildSite,
  launchWithProfile,
  OUR_GAME,
  ourSite,
  runFrames,
  statusOf,
  stepByHand,
  tap,
  temporaryFolder,
} from '../harness/index.ts';
import { host, newProfile, openTab, visit } from './editions.ts';

/** All but the worker and its list, which the page never asks for. */
function gameFiles(site: string): string[] {
  return readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter(
      (file) =>
        statSync(path.join(site, file)).isFile() &&
        !/^(index\.html|gameflag-(worker|files)|\.nojekyll)/.test(file),
    )
    .map((file) => file.replaceAll(path.sep, '/'));
}

test.each(['.', 'examples/platformer', 'examples/sokoban', 'templates/blank'])(
  'the game in %s can be installed, and after one visit starts with the server gone and has every file',
  async (game) => {
    const { folder } = await (game === '.' ? ourSite() : buildSite(path.join(OUR_GAME, game)));
    const server = await host(folder);
    const profile = temporaryFolder();
    const before = await launchWithProfile(profile, { webgl2: false });
    onTestFinished(() => before.close());
    await stepByHand(before);
    const session = await before.newCDPSession(await visit(before, server.url));
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
    expect(server.requests.filter((file) => file.endsWith(COPY_ENDING))).toEqual([]);
    await before.close();
    await server.close();

    const after = await launchWithProfile(profile, { webgl2: false });
    onTestFinished(() => after.close());
    await stepByHand(after);
    const page = await openTab(after, server.url);
    await runFrames(page, 30);
    await tap(page, 'Enter');
    await runFrames(page, 30);
    const { screen, state } = await statusOf(page);
    expect([screen === 'title', state]).toEqual([false, 'playing']);

    const listed = JSON.parse(readFileSync(path.join(folder, LIST_FILE), 'utf8')).files;
    const files = gameFiles(folder).filter(
      (file) => !file.endsWith(COPY_ENDING) && !file.startsWith('translations/') && !listed[file].isOnDemand,
    );
    const sizes = await page.evaluate(
      (all) => Promise.all(all.map(async (file) => (await (await fetch(file)).arrayBuffer()).byteLength)),
      files,
    );
    expect(sizes).toEqual(files.map((file) => readFileSync(path.join(folder, file)).length));
  },
);

test('a browser without Ogg stores the MP3 copies instead, and nothing is stored before the first frame', async () => {
  const { folder } = await ourSite();
  const server = await host(folder);
  const profile = await newProfile();
  await profile.addInitScript(() => {
    HTMLMediaElement.prototype.canPlayType = () => '';
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (script) {
      document.title = document.querySelector<HTMLElement>('.gameflag')!.dataset.screen!;
      return register.call(this, script);
    };
  });
  expect(await (await visit(profile, server.url)).title(), 'the screen when the worker started').toBe(
    'title',
  );
  const copies = gameFiles(folder).filter((file) => file.endsWith(COPY_ENDING));
  expect(copies).not.toEqual([]);
  expect(server.requests).toEqual(expect.arrayContaining(copies));
  expect(server.requests.filter((file) => file.endsWith('.ogg'))).toEqual([]);
});
