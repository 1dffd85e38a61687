import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { serveProject } from '../serve-project.ts';
import { gameflagIn } from '../run-cli.ts';
import { tempProject } from '../temp-project.ts';
import {
  buildSite,
  coloursOf,
  nextPicture,
  openGame,
  runFrames,
  sharedBrowser,
  statusOf,
} from './harness/index.ts';
import { downloadFrom } from './downloaded-saves.ts';

const walk = (body = 'flags.x += stage.speed') => `import { createPool, defineScreen, int } from 'gameflag';
import * as z from 'zod';
import { bonus } from './_shared/bonus.ts';
export default defineScreen({
  flags: { x: int() },
  stage: z.object({ speed: z.int() }),
  main({ flags, stage, input, pools, jump }) {
    const rocks = createPool(pools, 'rocks', 8);
    rocks.radius[rocks.spawn(100, 100)] = 20;
    return {
      update() {
        if (input.held('right')) { ${body} + bonus; }
        if (input.pressed('cancel')) jump('title');
      },
    };
  },
});`;

const FILES = {
  'index.html': readFileSync(path.join(import.meta.dirname, '../fixtures/games/index.html')),
  'game.ts': `export default { id: 'dev', title: 'Dev', firstScreen: 'walk' };`,
  'screens/walk.ts': walk(),
  'screens/_shared/bonus.ts': 'export const bonus = 0;',
  'stages/walk/slow.json': '{ "speed": 1 }',
  'stages/walk/zoom.json': '{ "speed": 50 }',
};

let browser: Browser;
beforeAll(async () => void (browser = await sharedBrowser({ webgl2: true })));

const poll = (read: () => Promise<unknown>) => expect.poll(read, { timeout: 20_000 });
const x = (page: Page) => poll(() => page.locator('[name=x]').inputValue());
const frame = (page: Page) => poll(() => page.getByLabel('Frame').innerText());
const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Ten frames still, then twenty walking right. */
async function walkInDev() {
  const project = tempProject(FILES);
  const server = await serveProject(project.root);
  onTestFinished(() => server.close());
  const page = await openGame(browser, server.resolvedUrls!.local[0], {
    viewport: { width: 940, height: 500 },
  });
  await page.keyboard.press('Backquote');
  await frame(page).toBe('frame 0');
  await runFrames(page, 10);
  await page.keyboard.down('ArrowRight');
  await runFrames(page, 20);
  await page.keyboard.up('ArrowRight');
  await x(page).toBe('20');
  return { ...project, page };
}

test('an edit lands on the same frame with the same input, and a broken one is recovered from', async () => {
  const { page, write } = await walkInDev();
  let reloads = 0;
  page.on('load', () => reloads++);

  write({ 'stages/walk/slow.json': '{ "speed": 3 }' });
  await x(page).toBe('60');
  write({ 'screens/_shared/bonus.ts': 'export const bonus = 1;' });
  await x(page).toBe('80');

  write({ 'stages/walk/slow.json': '{\n  "sped": 3\n}' });
  await page.getByText('stages/walk/slow.json:2:3: unknown key "sped"; did you mean "speed"?').waitFor();
  write({ 'screens/walk.ts': walk('flags.x += (') });
  await page
    .locator('.gameflag')
    .getByText(/screens\/walk\.ts:12:/)
    .waitFor();
  write({
    'stages/walk/slow.json': '{ "speed": 4 }',
    'screens/walk.ts': walk('if (flags.x > 9) throw new Error("too far"); flags.x += 1'),
  });
  await page.getByText('too far').waitFor();

  write({
    'screens/walk.ts': walk().replace('x: int()', 'lives: int({ max: 9, min: 0 }), a: int(), x: int()'),
  });
  await x(page).toBe('100');
  await frame(page).toBe('frame 30');
  await poll(() => statusOf(page)).toMatchObject({ screen: 'walk', state: 'playing' });
  expect(reloads).toBe(0);

  write({ 'game.ts': FILES['game.ts'].replace('id:', 'width: 320, id:') });
  await poll(async () => reloads).toBe(1);
  await x(page).toBe('100');
  await frame(page).toBe('frame 30');
});

test('dev and build show the words of check', async () => {
  const { page, write, root } = await walkInDev();
  write({ 'stages/walk/zoom.json': '{ "speed": "fast" }' });
  const [message] = (await gameflagIn(root, 'check')).out.split('\n');
  expect(message).toBe('stages/walk/zoom.json:1:12: expected a number, found "fast"');
  await page.getByText(message).waitFor();
  await expect(buildSite(root)).rejects.toThrow(message);
});

test('the panel scrubs, steps, edits flags, opens stages and replays, and is not in a build', async () => {
  const { page, root, write } = await walkInDev();
  await page.getByLabel('Time').fill('15');
  await x(page).toBe('5');
  await runFrames(page, 5);
  await click(page, 'Step');
  await x(page).toBe('6');
  await click(page, 'Back');
  await frame(page).toBe('frame 15');
  await page.getByLabel('Time').fill('30');
  await x(page).toBe('20');

  await click(page, 'Play');
  await page.locator('[name=x]').fill('500');
  await page.keyboard.press('Enter');
  await runFrames(page, 2);
  await page.getByText('1 / 8, most 1').waitFor();
  expect(coloursOf(await nextPicture(page))).toEqual(['000000']);
  await page.getByLabel('Show hit boxes').check();
  expect(coloursOf(await nextPicture(page))).toContain('5cff7a');

  write({ 'bug.json': await downloadFrom(page, 'Download replay') });
  expect(JSON.parse((await gameflagIn(root, 'run', '--replay', 'bug.json')).out)).toMatchObject({
    frame: 34,
    flags: { x: 500 },
  });
  await page.getByLabel('Screen and stage').selectOption('walk/zoom');
  await poll(() => statusOf(page)).toMatchObject({ stage: 'zoom', state: 'playing' });
  // The panel is redrawn on a timer, so until then it still shows the frame that the replay will end on.
  await frame(page).toBe('frame 0');
  await page.locator('.gameflag-dev [type=file]').setInputFiles(path.join(root, 'bug.json'));
  await poll(() => statusOf(page)).toMatchObject({ stage: 'slow', state: 'playing' });
  await frame(page).toBe('frame 34');

  await click(page, 'Restart');
  await frame(page).toBe('frame 0');

  const built = [...(await buildSite(root)).sources.values()].flat();
  expect(built.filter((file) => file.includes('/tools/'))).toEqual([]);
});

const set = async (page: Page, value: string) => {
  await page.locator('[name=x]').fill(value);
  await page.keyboard.press('Enter');
};

test('a flag that is set while scrubbed back is kept by later scrubbing', async () => {
  const { page } = await walkInDev();
  await page.getByLabel('Time').fill('15');
  await x(page).toBe('5');
  await set(page, '100');
  for (const [tick, value] of [
    ['12', '2'],
    ['15', '100'],
    ['30', '115'],
  ]) {
    await page.getByLabel('Time').fill(tick);
    await x(page).toBe(value);
  }
});

test('Play plays the rest of a recording, until a key takes over', async () => {
  const { page, root, write } = await walkInDev();
  write({ 'bug.json': await downloadFrom(page, 'Download replay') });
  await click(page, 'Restart');
  await frame(page).toBe('frame 0');
  await page.locator('.gameflag-dev [type=file]').setInputFiles(path.join(root, 'bug.json'));
  await frame(page).toBe('frame 30');
  await page.getByLabel('Time').fill('0');
  await frame(page).toBe('frame 0');
  await click(page, 'Play');
  await runFrames(page, 18);
  await x(page).toBe('8');
  await page.keyboard.press('ArrowUp');
  await runFrames(page, 5);
  await frame(page).toBe('frame 23');
  await x(page).toBe('8');
});

test('an edit keeps the place through a Retry, and keeps what comes after the frame on show', async () => {
  const { page, write } = await walkInDev();
  write({ 'stages/walk/slow.json': '{ "speed": }' });
  await click(page, 'Retry');
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  write({ 'stages/walk/slow.json': '{ "speed": 2 }' });
  await x(page).toBe('40');

  await page.getByLabel('Time').fill('15');
  await x(page).toBe('10');
  write({ 'stages/walk/slow.json': '{ "speed": 3 }' });
  await x(page).toBe('15');
  await page.getByLabel('Time').fill('30');
  await x(page).toBe('60');
});

test('an error that a screen throws is shown with its file and line', async () => {
  const { page, write } = await walkInDev();
  write({
    'screens/walk.ts': walk(
      'const far: number = 9; if (flags.x > far) throw new Error("too far"); flags.x += 1',
    ),
  });
  await page.getByText(/screens\/walk\.ts:12:\d+: too far\s+12 \|.*far: number/).waitFor();
});
