import { expect, test } from 'vitest';
import { sharedBrowser } from '../browser/harness/index.ts';
import { recordStage, replayInPage, serveReplayPage } from '../browser/replay-site.ts';
import { launchFirefox, openInFirefox } from './launch.ts';

test('a shooter stage has the same hash on every frame in Node, Chromium and Firefox', async () => {
  const { tape, inNode } = await recordStage();
  const url = await serveReplayPage();

  const chromium = await sharedBrowser({ webgl2: true });
  const inChromium = await chromium.newPage();
  await inChromium.goto(url);
  expect(await inChromium.evaluate(replayInPage, tape)).toEqual(inNode);

  const inFirefox = await openInFirefox(await launchFirefox(), url);
  expect(await inFirefox.evaluate(() => navigator.userAgent)).toContain('Firefox');
  expect(await inFirefox.evaluate(replayInPage, tape)).toEqual(inNode);
}, 300_000);
