import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { play } from '../../tools/testing/index.ts';
import { buildSite, OUR_GAME, serve, sharedBrowser } from '../browser/harness/index.ts';
import { steer } from '../shooter-bot.ts';
import { tempProject } from '../temp-project.ts';
import { launchFirefox, openInFirefox } from './launch.ts';
import type { Tape } from './replay-page.ts';

/** Our game, behind a page that plays recordings. */
async function serveReplayPage(): Promise<string> {
  const { root } = tempProject({
    'screens/title.ts': undefined,
    'index.html': '<!doctype html><meta charset="utf-8"><script type="module" src="./page.ts"></script>',
    'page.ts': `import { replay } from ${JSON.stringify(path.join(import.meta.dirname, 'replay-page.ts'))};
Object.assign(globalThis, { replay });`,
  });
  const filter = (file: string): boolean => !file.endsWith('.test.ts');
  for (const part of ['game.ts', 'released.json', 'screens', 'stages'])
    cpSync(path.join(OUR_GAME, part), path.join(root, part), { recursive: true, filter });
  const server = await serve((await buildSite(root)).folder);
  onTestFinished(() => server.close());
  return server.url;
}

const replayInPage = (tape: Tape): Promise<string[]> => (globalThis as any).replay(tape);

test('a shooter stage has the same hash on every frame in Node, Chromium and Firefox', async () => {
  const game = await play({ screen: 'anchor', stage: '02-reef' });
  const visit = game.driver.visit!;
  const inNode: string[] = [];
  while (inNode.length < 20_000) {
    game.hold(...steer(game));
    await game.step();
    if (game.driver.visit !== visit) break;
    inNode.push(game.hash());
  }
  expect(game.screen).not.toBe('anchor');
  expect(game.flags.score).toBeGreaterThan(0);
  expect(new Set(inNode).size).toBeGreaterThan(2000);
  const tape = { gameflag: [...visit.entry], recording: { ...visit.recording, ticks: inNode.length } };
  const url = await serveReplayPage();

  const chromium = await sharedBrowser({ webgl2: true });
  const inChromium = await chromium.newPage();
  await inChromium.goto(url);
  expect(await inChromium.evaluate(replayInPage, tape)).toEqual(inNode);

  const inFirefox = await openInFirefox(await launchFirefox(), url);
  expect(await inFirefox.evaluate(() => navigator.userAgent)).toContain('Firefox');
  expect(await inFirefox.evaluate(replayInPage, tape)).toEqual(inNode);
}, 300_000);
