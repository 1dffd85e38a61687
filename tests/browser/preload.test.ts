// A built page asks at once for all that its first screen needs, without waiting for its script to say so.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempProject } from '../temp-project.ts';
import { node, TALK_SCREEN, yarnGame } from '../yarn-game.ts';
import { noteFirstFrame } from './first-frame.ts';
import { buildSite, openGame, OUR_GAME, ourSite, runFrames, serve, sharedBrowser } from './harness/index.ts';
import { temporaryFolder } from './harness/temporary-folder.ts';

const oneStage = () => buildSite(path.join(OUR_GAME, 'bench/games/one-stage'));

function smoothStory() {
  const size = { w: 8, h: 8 };
  const whole = { x: 0, y: 0, ...size };
  const frames = [{ frame: whole, spriteSourceSize: whole, sourceSize: size, duration: 100 }];
  const { root } = tempProject({
    ...yarnGame(node('Start', 'Mira: Hello.'), { $assets: { imp: 'art/imp.json' } }),
    'screens/title.ts': TALK_SCREEN.replace('scripts.draw(g)', "g.sprite('imp', 9, 9)"),
    'stages/title/art/imp.json': JSON.stringify({ frames, meta: { image: 'imp.png' } }),
    'stages/title/art/imp.png': readFileSync(path.join(OUR_GAME, 'bench/games/one-stage/screens/dot.png')),
    'index.html': readFileSync(path.join(OUR_GAME, 'bench/games/one-stage/index.html')),
    'game.ts': `import { defineGame } from 'gameflag';
export default defineGame({ id: 'story', title: 'Story', smooth: true });`,
  });
  return buildSite(root);
}

test.each([
  ['a game with a stage', oneStage],
  ['a smooth game that starts in Yarn, with a sheet from Aseprite', smoothStory],
  ['our game', ourSite],
])('%s asks for each file of its first frame once, before its script has arrived', async (_, site) => {
  const browser = await sharedBrowser({ webgl2: true });
  const server = await serve((await site()).folder);
  onTestFinished(() => server.close());
  const page = await openGame(browser, server.url, { initScript: noteFirstFrame });
  const urls: string[] = await page.evaluate(() => (window as any).fetchedFirst);
  // The browser fetches the icons and the manifest for itself, when it likes.
  const needed = urls
    .map((url) => decodeURI(url.slice(server.url.length)))
    .filter((file) => file.includes('/') && !file.includes('/icon-'));
  expect(needed).toContainEqual(expect.stringMatching(/^stages\/title\//));
  expect(needed).toEqual([...new Set(needed)]);
  await page.close();

  const context = await browser.newContext({ serviceWorkers: 'block' });
  onTestFinished(() => context.close());
  server.requests.length = 0;
  onTestFinished(server.delay(/^assets\/index-.*\.js$/));
  await (await context.newPage()).goto(server.url, { waitUntil: 'commit' });
  await expect.poll(() => needed.filter((file) => !server.requests.includes(file))).toEqual([]);
});

test('a first stage that is replaced in the build shows after a reload, though the browser may cache it', async () => {
  const folder = temporaryFolder();
  cpSync((await oneStage()).folder, folder, { recursive: true });
  const server = await serve(folder);
  onTestFinished(() => server.close());
  server.headers['cache-control'] = 'max-age=600';
  const page = await openGame(await sharedBrowser({ webgl2: true }), server.url);
  await runFrames(page, 1);
  const stage = path.join(folder, 'stages/title/first.json');
  writeFileSync(stage, readFileSync(stage, 'utf8').replace('320', '"far"'));
  await page.reload();
  await page.getByText('stages/title/first.json:1').first().waitFor();
  expect(server.requests.filter((file) => file === 'stages/title/first.json')).toHaveLength(2);
});
