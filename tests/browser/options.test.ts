import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { JAPANESE } from '../../runtime/browser/words/japanese.ts';
import { focusedName, plugIn } from './gamepad.ts';
import {
  buildSite,
  coloursOf,
  copyFixtureGame,
  fixtureSite,
  installProbes,
  nextPicture,
  observe,
  openGame,
  OUR_GAME,
  runFrames,
  serve,
  type Server,
  sharedBrowser,
  statusOf,
  tap,
} from './harness/index.ts';
import { heard, openOptions, resume } from './lamp-player.ts';
import { answer, click, openTab, reload, slot, trySaving } from './saves-player.ts';

declare global {
  /** In the page: the gain of everything that has been played, in order. */
  var gains: GainNode[];
}

let server: Server;
let browser: Browser;
beforeAll(async () => {
  server = await serve((await fixtureSite('lamp')).folder);
  browser = await sharedBrowser();
});
afterAll(() => server.close());

async function remap(page: Page, name: string, press: () => Promise<void>): Promise<void> {
  await page.locator(`[name=${name}]`).click();
  await page.locator('.gameflag-question').waitFor();
  await press();
  await page.locator(`[name=${name}]:focus`).waitFor();
}

const remapKey = (page: Page, action: string, key: string) =>
  remap(page, `${action}-key`, () => page.keyboard.press(key));
const shown = (page: Page, name: string) => page.locator(`[name=${name}]`).innerText();

async function untilStored(page: Page, text: string): Promise<void> {
  await expect.poll(async () => (await observe(page)).stored.join()).toContain(text);
}

describe('remapping', () => {
  test('a new key and button work, show in prompts, outlast a reload, and can be reset', async () => {
    const page = await openGame(browser, server.url, { initScript: installProbes });
    const usual = (await heard(page)).prompt;
    let pad = await plugIn(page);
    await openOptions(page);
    await remapKey(page, 'confirm', 'k');
    await remap(page, 'confirm-pad', () => pad.press('LB'));
    await untilStored(page, 'Pad4');

    await reload(page);
    pad = await plugIn(page);
    await tap(page, 'z');
    await pad.press('A');
    expect(await heard(page)).toMatchObject({ confirms: 0 });
    await tap(page, 'k');
    expect(await heard(page)).toMatchObject({ confirms: 1, prompt: 'K' });
    await pad.press('LB');
    expect(await heard(page)).toMatchObject({ confirms: 2, prompt: 'LB' });

    await openOptions(page);
    await click(page, 'Reset controls');
    await resume(page);
    await tap(page, 'k');
    await tap(page, 'z');
    expect(await heard(page)).toMatchObject({ confirms: 3, prompt: usual });
  });

  test('no remapping locks the player out', async () => {
    const page = await openGame(browser, server.url);
    const pad = await plugIn(page);
    await openOptions(page);
    const before = await shown(page, 'confirm-key');
    await remapKey(page, 'confirm', 'Escape');
    expect(await shown(page, 'confirm-key')).toBe(before);

    await remap(page, 'cancel-pad', () => pad.press('A'));
    expect([await shown(page, 'confirm-pad'), await shown(page, 'cancel-pad')]).toEqual(['B', 'A']);

    await remap(page, 'flashLamp-pad', () => pad.press('Start'));
    expect(await answer(page)).toBe('That is already used for "menu".');
    await remapKey(page, 'menu', 'f');
    expect(await answer(page)).toBe('That is already used for "flash lamp".');

    await remapKey(page, 'menu', 'm');
    await remapKey(page, 'down', 'j');
    await page.keyboard.press('ArrowDown');
    expect(await focusedName(page)).toBe('left-key');
    await resume(page);
    for (const key of ['m', 'Escape']) {
      await page.keyboard.press(key);
      await page.getByRole('dialog').waitFor();
      await resume(page);
    }
  });
});

function watchGains(): void {
  window.gains = [];
  window.GainNode = class extends GainNode {
    constructor(...args: ConstructorParameters<typeof GainNode>) {
      super(...args);
      gains.push(this);
    }
  };
}

test('the sliders set the volume of the music at once, and of the next effect', async () => {
  const page = await openGame(browser, server.url, { initScript: watchGains });
  const volumes = () => page.evaluate(() => gains.map(({ gain }) => Math.round(gain.value * 100)));
  await openOptions(page);
  await expect.poll(volumes).toEqual([70]);
  await page.getByLabel('Music').press('ArrowLeft');
  await page.getByLabel('Sound effects').fill('20');
  await expect.poll(volumes).toEqual([60]);
  await resume(page);
  // An effect is dropped until the audio device has started.
  await expect.poll(() => tap(page, 'z').then(volumes)).toContain(20);
});

describe('language', () => {
  test("it follows the browser's, changes the menu at once, and is kept", async () => {
    const page = await openGame(browser, server.url, { locale: 'ja-JP', initScript: installProbes });
    await openOptions(page);
    expect(await page.getByRole('dialog', { name: 'メニュー' }).innerText()).toContain('効果音');
    expect(await page.locator('.gameflag').getAttribute('lang')).toBe('ja');
    for (const tab of ['save', 'load', 'options']) {
      await page.locator(`[name=${tab}]`).click();
      await page.locator(`[name=${tab}][aria-current=true]:focus`).waitFor();
      if (tab !== 'options') expect(await page.getByRole('dialog').innerText()).not.toMatch(/[a-z]/i);
    }
    await click(page, 'English');
    expect(await page.getByRole('dialog', { name: 'Menu' }).innerText()).toContain('Sound effects');
    await untilStored(page, '"en"');
    await reload(page);
    expect(await page.locator('.gameflag').getAttribute('lang')).toBe('en');
  });

  test("a screen's name for an action is on its touch button, in its prompts and in the options", async () => {
    const root = copyFixtureGame('lamp');
    writeFileSync(
      path.join(root, 'screens/title.ts'),
      `export default {
        actionNames: { flashLamp: { en: '<b>Shine', ja: 'てらす' } },
        touchControls: ['flashLamp'],
        main: () => ({ draw: (g) => g.announce(JSON.stringify({ prompt: g.binding('flashLamp') })) }),
      };`,
    );
    const site = await serve((await buildSite(root)).folder);
    onTestFinished(() => site.close());
    const page = await openGame(browser, site.url, { locale: 'ja', hasTouch: true, isMobile: true });
    const names = async () => [
      (await heard(page)).prompt,
      await page.locator('[data-action=flashLamp]').innerText(),
    ];
    await expect.poll(names).toEqual(['てらす', 'てらす']);
    // A phone lists its keys only if one of them opened the menu.
    await page.keyboard.press('Escape');
    await page.locator('[name=options]').tap();
    await page.getByRole('button', { name: 'てらす, キーボード: F' }).waitFor();
    await click(page, 'English');
    await page.getByRole('button', { name: 'Resume' }).tap();
    await expect.poll(names).toEqual(['<b>Shine', '<b>Shine']);
  });

  test('a refused file has its cause in Japanese, and then the details', async () => {
    const page = await openGame(browser, server.url, { locale: 'ja' });
    await openTab(page, 'Load');
    const buffer = Buffer.from('{ "format": 99, "game": "lamp" }');
    await page.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
    expect(await answer(page)).toMatch(/^読み込めませんでした：新しいバージョン.*\(a\.json is in a newer/);
  });

  test('every phrase of the runtime has Japanese', () => {
    const SPEAKERS = /(^|\.)(say|notify|attempt|labelled|volume|tool)$/;
    const folder = path.join(OUR_GAME, 'runtime/browser');
    const phrases = new Set<string>();
    function gather(node: ts.Node, isSpoken: boolean): void {
      // Other strings beside a phrase name a control or a setting, and those start in lower case.
      if (ts.isStringLiteral(node) && (isSpoken ? /^[A-Z{]/ : /^[A-Z].* .*\.$/).test(node.text))
        phrases.add(node.text);
      const isCall = ts.isCallExpression(node) && SPEAKERS.test(node.expression.getText());
      node.forEachChild((child) => gather(child, isCall || (isSpoken && ts.isConditionalExpression(node))));
    }
    for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      if (!file.endsWith('.ts')) continue;
      const text = readFileSync(path.join(folder, file), 'utf8');
      gather(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true), false);
    }
    expect(phrases.size).toBeGreaterThan(50);
    expect([...phrases].filter((phrase) => !JAPANESE[phrase])).toEqual([]);
  });
});

test('reduced motion follows the system, can be overridden, and stops shake and flashes', async () => {
  const page = await openGame(browser, server.url, { reducedMotion: 'reduce' });
  async function motion() {
    await page.keyboard.down('f');
    await runFrames(page, 2);
    const pictures = [await nextPicture(page), await nextPicture(page), await nextPicture(page)];
    await page.keyboard.up('f');
    return {
      shakes: pictures.some(({ rgba }) => !rgba.equals(pictures[0].rgba)),
      flashes: !coloursOf(pictures[0]).includes('00ff00'),
    };
  }
  expect(await motion()).toEqual({ shakes: false, flashes: false });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(motion).toEqual({ shakes: true, flashes: true });
  await openOptions(page);
  await page.getByLabel('Reduce motion').check();
  await resume(page);
  expect(await motion()).toEqual({ shakes: false, flashes: false });
});

test('the game goes fullscreen, and the box follows when the browser leaves it', async () => {
  const page = await openGame(browser, server.url);
  await openOptions(page);
  await page.getByLabel('Fullscreen').check();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.id)).toBe('game');
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => page.getByLabel('Fullscreen').isChecked()).toBe(false);
});

test.each([1, 1.5, 3])('the picture fits any window at a pixel ratio of %d', async (deviceScaleFactor) => {
  const page = await openGame(browser, server.url, { deviceScaleFactor });
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [601, 203],
    [120, 100],
  ]) {
    await page.setViewportSize({ width, height });
    const fitted = Math.min(width, (height * 160) / 90);
    const box = async () => (await runFrames(page, 1), (await page.locator('canvas').boundingBox())!);
    await expect.poll(async () => Math.abs((await box()).width - fitted)).toBeLessThan(1);
    const { x, y, ...size } = await box();
    expect(Math.abs(2 * x + size.width - width) + Math.abs(2 * y + size.height - height)).toBeLessThan(2.5);
    const pixels = await page.locator('canvas').getAttribute('width');
    expect(Number(pixels)).toBeCloseTo(size.width * deviceScaleFactor, 0);
    await page.mouse.move(x + (size.width * 40.5) / 160, y + (size.height * 30.5) / 90);
    expect((await heard(page)).pointer).toEqual([40, 30]);
  }
});

test.each([
  { locale: 'en', viewport: { width: 640, height: 360 } },
  { locale: 'ja', viewport: { width: 320, height: 568 } },
])('every page passes axe, in $locale', async (options) => {
  const page = await openGame(browser, server.url, options);
  await page.evaluate(axe.source);
  async function expectNoViolation(): Promise<void> {
    const { violations, passes } = await page.evaluate(() =>
      (window as unknown as { axe: typeof axe }).axe.run('.gameflag'),
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain('color-contrast');
    const overflow = (part: Element) => part.scrollWidth - part.clientWidth;
    expect(await page.locator('.gameflag-page, .gameflag-panel').last().evaluate(overflow)).toBe(0);
  }
  await page.keyboard.press('Escape');
  await slot(page, '1').click();
  await answer(page);
  await expectNoViolation();
  await slot(page, '1').click();
  await page.locator('.gameflag-question').waitFor();
  await expectNoViolation();
  await page.keyboard.press('Escape');
  await page.locator('[name=slot-1]:focus').waitFor();
  await openTab(page, 'Load');
  await expectNoViolation();
  await resume(page);
  await openOptions(page);
  await expectNoViolation();
  await resume(page);
  await tap(page, 'q');
  await page.getByRole('alert').waitFor();
  await expectNoViolation();
});

test('the keyboard alone works the error page', async () => {
  const page = await openGame(browser, server.url);
  expect(await trySaving(page, '1')).toBe('Saved to Slot 1.');
  await resume(page);
  await tap(page, 'q');
  await page.getByRole('alert').waitFor();
  await page.keyboard.press('ArrowRight');
  expect(await focusedName(page)).toBe('Back to title');
  await tap(page, 'z');
  expect(await statusOf(page)).toMatchObject({ state: 'playing' });
});
