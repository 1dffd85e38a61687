// Local play with real keys and simulated gamepads. The fixture game has taken X and Y, so Back joins.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { focusedName, plugIn } from './gamepad.ts';
import { buildSite, copyFixtureGame, openSite, runFrames, statusOf, tap } from './harness/index.ts';
import { openOptions, resume } from './lamp-player.ts';
import { answer } from './saves-player.ts';
import { openStage } from './shooter-player.ts';

/** For each player who is in, "x presses key"; for one who is not, how to join. */
const TITLE = `import { playerInput } from 'gameflag';
export default {
  players: 4,
  main({ input }) {
    const players = [1, 2, 3, 4].map((number) => ({ number, own: playerInput(input, number), presses: 0 }));
    return {
      update: () => players.forEach((each) => (each.presses += Number(each.own.pressed('confirm')))),
      draw: (g) => g.announce(JSON.stringify(players.map(({ number, own, presses }) =>
        own.isJoined ? [own.axis('x').toFixed(1), presses, g.binding('confirm', number)].join(' ') : g.binding('join', number)))),
    };
  },
};`;

let folder: string;
beforeAll(async () => {
  const root = copyFixtureGame('lamp');
  writeFileSync(path.join(root, 'screens/title.ts'), TITLE);
  ({ folder } = await buildSite(root));
});

const spoken = async (page: Page) => (await page.locator('.gameflag-spoken').textContent())!;
const players = async (page: Page): Promise<string[]> => (
  await runFrames(page, 1),
  JSON.parse(await spoken(page))
);

test('four play at once, on two parts of the keyboard and two gamepads', async () => {
  const page = await openSite(folder);
  await tap(page, 'z');
  expect(await players(page)).toEqual(['0.0 1 Z', 'P', '6', 'NumpadSubtract']);
  const [third, fourth] = [await plugIn(page, { slot: 0 }), await plugIn(page, { slot: 1 })];
  expect((await players(page))[1]).toBe('P / Back');
  await tap(page, 'p');
  await third.press('Back', 'A', 'A');
  await fourth.press('Back', 'A');
  await third.tilt(0.625, 0);
  await fourth.set('left', true);
  await page.keyboard.down('l');
  await page.keyboard.down('a');
  for (const key of 'nnn') await tap(page, key);
  expect(await players(page)).toEqual(['-1.0 1 Z', '1.0 3 N', '0.5 2 A', '-1.0 1 A']);
  await tap(page, 'p');
  await third.press('Back');
  expect((await players(page)).slice(1)).toEqual(['P / Back', '6 / Back', '-1.0 1 A']);
});

test("either pad works the menu, and a friend's that is pulled out pauses, and gets its place back", async () => {
  const page = await openSite(folder);
  const [mine, theirs] = [await plugIn(page, { slot: 0 }), await plugIn(page, { slot: 1 })];
  await mine.press('A', 'Back');
  await theirs.press('Back', 'Start');
  await page.locator('.gameflag-page :focus').waitFor();
  await theirs.press('up');
  await mine.moveTo('options', 'right');
  await theirs.press('right');
  expect(await focusedName(page)).toBe('Resume');
  await theirs.press('A');
  expect((await players(page)).slice(0, 3)).toEqual(['0.0 1 A', '0.0 0 A', '6']);

  await tap(page, 'z');
  await theirs.unplug();
  expect(await statusOf(page)).toMatchObject({ state: 'paused' });
  const again = await plugIn(page, { slot: 2 });
  await again.press('A', 'A');
  expect((await players(page)).slice(0, 2)).toEqual(['0.0 2 A', '0.0 1 A']);
});

test("a friend's keys are remapped in Options, which says what else moved", async () => {
  const page = await openSite(folder);
  await openOptions(page);
  await page.getByRole('button', { name: 'Player 2: confirm, Keyboard: N' }).click();
  await page.locator('.gameflag-question').waitFor();
  await page.keyboard.press('x');
  expect(await answer(page)).toBe('Also changed: cancel (N)');
  await resume(page);
  for (const key of 'pxn') await tap(page, key);
  expect((await players(page))[1]).toBe('0.0 1 X');
});

test('pedals that rest at −1 steer nobody', async () => {
  const page = await openSite(folder);
  await plugIn(page, { mapping: '', axes: [-1, -1] });
  await runFrames(page, 60);
  expect((await players(page))[0]).toBe('0.0 0 Z');
});

test('Escape, Backspace and a gamepad each lead out of a stage', async () => {
  const { page } = await openStage('04-storm');
  const pad = await plugIn(page);
  async function byMenu(): Promise<void> {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Give up' }).press('Enter');
  }
  for (const ask of [byMenu, () => tap(page, 'Backspace'), () => pad.press('B')]) {
    if ((await spoken(page)).includes('GIVE UP?')) await tap(page, 'x');
    expect(await spoken(page)).not.toContain('GIVE UP?');
    await ask();
    await runFrames(page, 25);
    expect(await spoken(page)).toContain('GIVE UP?');
  }
  await pad.press('right', 'A');
  expect((await statusOf(page)).screen).not.toBe('anchor');
});
