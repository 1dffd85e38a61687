// A game written against a release must keep working. These are the two examples as release 0.1.0 had them,
// installed with today's engine. If one fails, mend the engine: the games may never change.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { play } from 'gameflag/testing';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { downloadFrom, flagsInSave } from '../browser/downloaded-saves.ts';
import { coloursOf, nextPicture, openSite, runFrames, statusOf, tap } from '../browser/harness/index.ts';
import { packedEngine } from './packed-engine.ts';
import { run, runOwnTests } from './shell.ts';
import { unzipToFolder } from './unzip.ts';

/** From `git archive --format=zip 3844526:examples`. Zipped, so that no formatter or rename reaches inside. */
const ARCHIVE = path.join(import.meta.dirname, '../fixtures/released-games/0.1.0.zip');
const ARCHIVE_SHA256 = '5ec615023ffaad4f3a3cc7460dea0302ef580ea79b8121c5fce60786d3f00931';

/** For each level, the columns at which a player who holds right must hop. */
const HOPS: Record<string, number[]> = {
  '1-meadow': [9, 14, 25, 30, 36, 44, 51],
  '2-ridge': [8, 13, 22, 26, 36, 51, 56],
  '3-summit': [5, 13, 18, 23, 29, 36, 41, 47, 51, 62, 67],
};
const SOKOBAN_LEVELS = 6;
const SOLUTIONS = { '1-first-push': 'rr', '2-round-the-back': 'lluurdurrd' };
const ARROWS: Record<string, string> = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };

/** Wins all three levels. The same game runs beside the page in Node, and says when to hop. */
async function winPlatformer(page: Page, root: string): Promise<void> {
  const game = await play({ root });
  await game.press('confirm');
  await tap(page, 'Enter');
  expect(await statusOf(page)).toMatchObject({ screen: 'level', stage: '1-meadow' });
  await page.keyboard.down('ArrowRight');
  const isAtHop = () => {
    const column = Math.floor(game.sprites('hero')[0].x / 16);
    return HOPS[game.stage].some((hop) => column === hop || column === hop + 1);
  };
  // Each turn of the loop holds or releases the hop button for as long as the game in Node does.
  for (let turns = 0; game.screen === 'level' && turns < 200; turns++) {
    const isHopping = isAtHop();
    game.hold('right', ...(isHopping ? ['confirm'] : []));
    let frames = 0;
    for (; game.screen === 'level' && isAtHop() === isHopping; frames++) await game.step();
    await page.keyboard[isHopping ? 'down' : 'up']('KeyZ');
    await runFrames(page, frames);
  }
  expect(await statusOf(page)).toMatchObject({ screen: 'ending' });
}

/** Solves two levels, and finds their move counts in a save from the third. */
async function winSokoban(page: Page): Promise<void> {
  // Counted from the foot of the list. Continue is at its head only if the autosave was stored in time.
  async function chooseLevel(index: number): Promise<void> {
    for (let row = SOKOBAN_LEVELS; row > index; row--) await tap(page, 'ArrowUp');
    await tap(page, 'Enter');
  }
  for (const [index, [stage, steps]] of Object.entries(SOLUTIONS).entries()) {
    await chooseLevel(index);
    expect(await statusOf(page)).toMatchObject({ screen: 'puzzle', stage });
    for (const step of steps) await tap(page, ARROWS[step]);
    await tap(page, 'Enter');
    expect(await statusOf(page)).toMatchObject({ screen: 'title' });
  }
  await chooseLevel(2);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Slot 1 Empty' }).click();
  await page.getByText('Saved to Slot 1.').waitFor();
  expect(flagsInSave(await downloadFrom(page, 'Export Slot 1'))).toMatchObject({
    best: { '1-first-push': 2, '2-round-the-back': 10 },
  });
}

test('the archive of released games is unchanged', () => {
  expect(createHash('sha256').update(readFileSync(ARCHIVE)).digest('hex')).toBe(ARCHIVE_SHA256);
});

describe.each([
  { name: 'platformer', ownTests: 5, win: winPlatformer },
  { name: 'sokoban', ownTests: 5, win: winSokoban },
])('the released $name', ({ name, ownTests, win }) => {
  let root: string;

  beforeAll(async () => {
    root = path.join(unzipToFolder(ARCHIVE), name);
    // The tarball takes the place of the game's "file:../..", and package.json stays as it was.
    await run(root, 'npm', 'install', '--no-save', (await packedEngine()).tarball);
  });

  test('passes gameflag check and tsc', async () => {
    expect(await run(root, 'npm', 'run', 'check')).toContain('no faults');
  });

  test('passes its own tests', async () => {
    expect(await runOwnTests(root)).toMatch(new RegExp(`Tests +${ownTests} passed \\(${ownTests}\\)`));
  });

  test('builds, and is played in Chromium', async () => {
    await run(root, 'npm', 'run', 'build');
    const page = await openSite(path.join(root, 'dist'), {
      webgl2: true,
      viewport: { width: 320, height: 180 },
    });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    expect(coloursOf(await nextPicture(page)).length).toBeGreaterThan(3);
    await win(page, root);
    expect(errors).toEqual([]);
  });
});
