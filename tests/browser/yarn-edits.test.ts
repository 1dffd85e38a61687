import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveProject } from '../serve-project.ts';
import { tempProject } from '../temp-project.ts';
import { node, yarnGame } from '../yarn-game.ts';
import { openGame, runFrames, sharedBrowser, statusOf, tap } from './harness/index.ts';

const STORY = 'stages/title/story.yarn';
const story = (...lines: string[]) =>
  node('Start', '<<set $coins += 3>>', 'Mira: First.', '<<jump Pier>>') +
  node('Pier', ...lines, 'Mira: Last.');

test('saving a .yarn file updates the game on the same line, and so does mending a broken one', async () => {
  const { root, write } = tempProject({
    ...yarnGame(story('Mira: Second.', 'Mira: You have {$coins} coins.')),
    'index.html': readFileSync(path.join(import.meta.dirname, '../fixtures/games/index.html')),
  });
  const server = await serveProject(root);
  onTestFinished(() => server.close());
  const page = await openGame(await sharedBrowser(), server.resolvedUrls!.local[0]);
  let reloads = 0;
  page.on('load', () => reloads++);
  async function announced(): Promise<string> {
    await runFrames(page, 40);
    return (await page.locator('.gameflag [aria-live]').allTextContents()).join(' ');
  }
  const shown = () => expect.poll(announced, { timeout: 20_000 });

  for (const line of ['First.', 'Second.']) {
    await shown().toContain(line);
    await tap(page, 'KeyZ');
  }
  await shown().toContain('You have 3 coins.');

  write({ [STORY]: story('Mira: New.', 'Mira: Second.', 'Mira: You have {$coins} old coins.') });
  await shown().toContain('You have 3 old coins.');

  const added = ['<<declare $apples = 7>>', '<<set $apples += 1>>', 'Mira: Second.'];
  write({ [STORY]: story(...added, 'Mira: You have {$coins} old coins and {$apples} apples.') });
  await shown().toContain('You have 3 old coins and 7 apples.');

  write({ [STORY]: story(...added, 'Mira: You have {$coins old coins and {$apples} apples.') });
  await page
    .getByText(/story\.yarn:12:\d+: /)
    .first()
    .waitFor();
  write({ [STORY]: story(...added, 'Mirra: You have {$coins} old coins and {$apples} apples.') });
  await page.getByText('story.yarn:12:1: no speaker "Mirra"; did you mean "Mira"?').first().waitFor();
  write({ [STORY]: story(...added, 'Mira: You have {$coins} old coins and {$apples} apples!') });
  await shown().toContain('You have 3 old coins and 7 apples!');
  write({ [STORY]: story(...added, 'Mira: Nothing like it.') });
  await shown().toContain('Nothing like it.');
  expect(await statusOf(page)).toMatchObject({ state: 'playing' });
  expect(reloads).toBe(0);
});
