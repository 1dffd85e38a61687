import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { gameflag } from '../../../tools/vite/index.ts';
import { tempProject } from '../../temp-project.ts';
import { TONE_SECONDS } from '../../test-tone.ts';
import { buildSite, installProbes, observe, serve, sharedBrowser } from '../harness/index.ts';
import { admitNoOgg, refuseToDecodeOgg } from './refuse-ogg.ts';
import { buildToneSite, expectInTimeAndGapless, measureInPage } from './tone-site.ts';

const FIXTURES = path.join(import.meta.dirname, '../../fixtures');
const TONE = readFileSync(path.join(FIXTURES, 'sounds/tone.opus'));

const room = (track: string, next: string) => `import { defineScreen } from 'gameflag';
export default defineScreen({
  assets: { track: '${track}' },
  main({ music, input, jump }) {
    music('track');
    return { update: () => void (input.pressed('confirm') && jump('${next}')) };
  },
});`;

const GAME = {
  'index.html': readFileSync(path.join(FIXTURES, 'games/index.html')),
  'screens/title.ts': room('_shared/one.opus', 'hall'),
  'screens/hall.ts': room('_shared/two 海.ogg', 'title'),
  'screens/_shared/one.opus': TONE,
  'screens/_shared/two 海.ogg': TONE,
};
const COPIES = ['one.opus.gameflag.mp3', 'two 海.ogg.gameflag.mp3'];

async function open(url: string, ...initScripts: (() => void)[]): Promise<Page> {
  const page = await (await sharedBrowser()).newPage();
  onTestFinished(() => page.close());
  for (const script of initScripts) await page.addInitScript(script);
  await page.goto(url);
  return page;
}

async function served(folder: string): Promise<string> {
  const server = await serve(folder);
  onTestFinished(() => server.close());
  return server.url;
}

/** By default a page records 250, and the dev server sends more modules than that. */
const recordEveryDownload = () => performance.setResourceTimingBufferSize(10_000);

/** Plays both tracks, and returns the sound files that were downloaded. */
async function hearBothTracks(url: string, ...initScripts: (() => void)[]): Promise<string[]> {
  const page = await open(url, installProbes, recordEveryDownload, ...initScripts);
  const loop = { seconds: TONE_SECONDS, isLooping: true };
  const voices = async () => (await observe(page)).voices;
  await page.locator('[data-state=playing]').waitFor();
  await page.keyboard.press('x');
  await expect.poll(voices).toMatchObject([loop]);
  await page.keyboard.press('z');
  await expect.poll(voices).toMatchObject([loop, loop]);
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return urls.flatMap((each) => /_shared\/(.*)/.exec(decodeURI(each))?.[1] ?? []);
}

test('in Chromium, the MP3 of any Ogg or WAV starts on its sample, is as long, and loops with no gap', async () => {
  const { folder, copies } = await buildToneSite();
  const page = await open(await served(folder));
  for (const file of copies) expectInTimeAndGapless(file, await page.evaluate(measureInPage, file));
});

test('a browser downloads only the format that it plays, and one that wrongly claims Ogg tries it once', async () => {
  const url = await served((await buildSite(tempProject(GAME).root)).folder);
  expect(await hearBothTracks(url)).toEqual(['one.opus', 'two 海.ogg']);
  expect(await hearBothTracks(url, refuseToDecodeOgg, admitNoOgg)).toEqual(COPIES);
  expect(await hearBothTracks(url, refuseToDecodeOgg)).toEqual(['one.opus', ...COPIES]);
});

test('the dev server supplies the copies too', async () => {
  const server = await createServer({
    root: tempProject(GAME).root,
    configFile: false,
    logLevel: 'silent',
    plugins: [gameflag()],
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  expect(await hearBothTracks(server.resolvedUrls!.local[0], refuseToDecodeOgg, admitNoOgg)).toEqual(COPIES);
});
