// A save in a script, as a player meets it before and after an update.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import {
  buildSite,
  copyFixtureGame,
  openGame,
  runFrames,
  serve,
  sharedBrowser,
  tap,
} from '../harness/index.ts';
import { load, notice, reload, save } from '../saves-player.ts';

async function siteWith(lastLine: string): Promise<string> {
  const game = copyFixtureGame('tale');
  const steps = [
    { say: 'Welcome.' },
    { label: 'wages' },
    { say: 'You have {gold}.' },
    { set: 'gold', add: 5 },
    { say: lastLine },
  ];
  mkdirSync(path.join(game, 'stages/quay'), { recursive: true });
  writeFileSync(
    path.join(game, 'stages/quay/morning.json'),
    JSON.stringify({ events: { intro: { on: 'entry', do: steps } } }),
  );
  return (await buildSite(game)).folder;
}

test('a save returns to its line, and says so when an update sends it back to the label', async () => {
  const server = await serve(await siteWith('Now you have {gold}.'));
  onTestFinished(() => server.close());
  const page = await openGame(await sharedBrowser(), server.url);
  async function expectLine(line: string): Promise<void> {
    await runFrames(page, 10, 10);
    await expect
      .poll(() => page.locator('[aria-live]').allTextContents())
      .toContainEqual(expect.stringContaining(line));
  }
  for (const line of ['Welcome.', 'You have 0.']) {
    await expectLine(line);
    await tap(page, 'z');
  }
  await expectLine('Now you have 5.');
  await save(page, '1');

  await reload(page);
  await load(page, '1');
  await expectLine('Now you have 5.');
  expect(await page.locator('.gameflag-notice').allTextContents()).not.toContainEqual(
    expect.stringContaining('update'),
  );

  server.folder = await siteWith('Spend it well!');
  await reload(page);
  await load(page, '1');
  expect(await notice(page)).toBe(
    'An update has changed this scene, so this save goes on from an earlier point in it.',
  );
  await expectLine('You have 0.');
});
