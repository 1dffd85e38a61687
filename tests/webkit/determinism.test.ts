import { expect, test } from 'vitest';
import { recordStage, replayInPage, serveReplayPage } from '../browser/replay-site.ts';
import { openInWebKit } from './launch.ts';

test('a shooter stage has the same hash on every frame in Node and WebKit', async () => {
  const { tape, inNode } = await recordStage();
  const page = await openInWebKit(await serveReplayPage());
  expect(await page.evaluate(() => navigator.vendor)).toBe('Apple Computer, Inc.');
  expect(await page.evaluate(replayInPage, tape)).toEqual(inNode);
}, 300_000);
