// The name-entry kit with its real input. Compositions go through Chromium's own IME path, as a system's IME does.

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { plugIn } from './gamepad.ts';
import { fixtureSite, openSite, runFrames, statusOf, tap } from './harness/index.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
/** What a key that an IME has taken looks like, on a desktop and on Android alike. */
const IME_KEY = { type: 'rawKeyDown', windowsVirtualKeyCode: 229 } as const;

async function open(options = {}) {
  const page = await openSite((await fixtureSite('naming')).folder, options);
  await runFrames(page, 1);
  const devtools = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  return { page, devtools, compose, input: page.getByLabel('Your name') };
}

/** What the game holds, once it has caught up with the input. */
async function state(page: Page): Promise<string> {
  await runFrames(page, 20);
  return /^.*\]/s.exec((await page.locator('.gameflag-spoken').textContent())!)![0];
}

test('"Liz" is typed over the old name, and only Enter confirms', async () => {
  const { page, input } = await open();
  await tap(page, 'KeyZ');
  await page.keyboard.type('Liz wasd');
  expect(await state(page)).toBe('entering [Liz wa]');
  expect(await input.inputValue()).toBe('Liz wa');
  for (const key of ['Backspace', 'Backspace', 'Home', 'Delete', 'D', 'Enter'])
    await page.keyboard.press(key);
  expect(await state(page)).toBe('named [Diz]');
  expect(await input.count()).toBe(0);
  await tap(page, 'KeyZ');
  expect(await state(page)).toBe('entering [Diz]');
});

test.each(['KeyZ', 'Enter'])('%s, still held from opening the field, does nothing in it', async (key) => {
  const { page } = await open();
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down(key);
    expect(await state(page)).toBe('entering [Ann]');
  }
});

test.each(['before', 'after'])(
  'the Enter that comes %s the end of a composition does not confirm',
  async (order) => {
    const { page, devtools, compose, input } = await open();
    await tap(page, 'Enter');
    // Longer than the name may be, until it is converted.
    for (const text of ['や', 'やまだたろうさん', '山田太郎']) {
      await compose(text);
      expect(await state(page)).toBe(`entering [${text.slice(0, 6)}]`);
      expect(await input.inputValue()).toBe(text);
    }
    const steps = [
      () => devtools.send('Input.dispatchKeyEvent', { ...IME_KEY, key: 'Enter', code: 'Enter' }),
      () => devtools.send('Input.insertText', { text: '山田太郎' }),
    ];
    // Safari's order is the second.
    for (const step of order === 'before' ? steps : steps.toReversed()) await step();
    expect(await state(page)).toBe('entering [山田太郎]');
    await page.keyboard.press('Enter');
    expect(await state(page)).toBe('named [山田太郎]');
  },
);

test('a paste is cut between emoji, and not through one', async () => {
  const { page, input } = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await tap(page, 'Enter');
  await page.evaluate(() => navigator.clipboard.writeText(' Jo👍🏽👨‍👩‍👧\n'));
  await page.keyboard.press('ControlOrMeta+KeyV');
  expect(await state(page)).toBe('entering [Jo👍🏽]');
  expect(await input.inputValue()).toBe('Jo👍🏽');
});

test('on a phone the tap itself gives the focus, and a keyboard with no key codes types', async () => {
  const { page, devtools, compose, input } = await open(PHONE);
  const isFocused = () => input.evaluate((element) => element === document.activeElement);
  await page.touchscreen.tap(200, 500);
  expect([await state(page), await isFocused()]).toEqual(['entering [Ann]', false]);
  await page.touchscreen.tap(200, 46);
  expect(await isFocused()).toBe(true);
  for (const text of ['L', 'Li', 'Lix', 'Liz']) {
    await devtools.send('Input.dispatchKeyEvent', { ...IME_KEY, key: 'Unidentified' });
    await compose(text);
    await runFrames(page, 2);
  }
  // Some keyboards take their room from the page, which is then wider than it is tall.
  await page.setViewportSize({ width: 390, height: 330 });
  expect([await state(page), await isFocused()]).toEqual(['entering [Liz]', true]);
  await page.setViewportSize(PHONE.viewport);
  await expect
    .poll(() => state(page).then(async () => (await input.boundingBox())!.width))
    .toBeGreaterThan(300);
  await state(page);
  await page.touchscreen.tap(200, 216);
  expect(await state(page)).toBe('named [Liz]');
});

test('a gamepad alone enters a name, and a keyboard can take over', async () => {
  const { page, input } = await open();
  const pad = await plugIn(page);
  await pad.press('A');
  await state(page);
  await pad.press('right', 'A', 'down', 'down', 'A');
  expect([await state(page), await input.inputValue()]).toEqual(['entering [Bb]', 'Bb']);
  await page.keyboard.type('z');
  expect(await state(page)).toBe('entering [Bbz]');
  await pad.press('A');
  expect(await state(page)).toBe('named [Bbz]');
});

test('Escape opens the menu, and the name is still there afterwards', async () => {
  const { page, input } = await open();
  await tap(page, 'Enter');
  await page.keyboard.type('Li');
  await state(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Options' }).waitFor();
  expect([(await statusOf(page)).state, await input.count()]).toEqual(['menu', 0]);
  await tap(page, 'Escape');
  await page.keyboard.type('z');
  expect(await state(page)).toBe('entering [Liz]');
});

test('the input is never quite opaque, which would black out part of the canvas where there is no GPU', async () => {
  const { page, input } = await open();
  await tap(page, 'KeyZ');
  await runFrames(page, 2);
  const opacity = Number(await input.evaluate((element) => getComputedStyle(element).opacity));
  expect(opacity).toBeGreaterThan(0.9);
  expect(opacity).toBeLessThan(1);
});
