import type { Browser, CDPSession, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { play, type TestGame } from '../../tools/testing/index.ts';
import { Phone } from '../phones/phone.ts';
import { focusedName, plugIn } from './gamepad.ts';
import {
  fixtureSite,
  openGame,
  ourSite,
  runFrames,
  serve,
  type Server,
  sharedBrowser,
  statusOf,
} from './harness/index.ts';
import { heard } from './lamp-player.ts';
import { answer, slot } from './saves-player.ts';
import { Fingers, middleOf, onPhone } from './touch/finger.ts';

type Spot = { x: number; y: number };

const PORTRAIT = { width: 390, height: 844 };
const LANDSCAPE = { width: 844, height: 390 };
/** `hub` is the screen that the title leads to, `screen` the one that is played, and `taps` the way there. */
const MODES = [
  { mode: 'voyage', hub: 'select', screen: 'anchor', taps: ['New voyage', 'Set sail'] },
  { mode: 'story', hub: 'field', screen: 'field', taps: ['Story'] },
  { mode: 'festival', hub: 'songs', screen: 'rhythm', taps: ['Festival', 'Play'] },
];

let lamp: Server;
let ours: Server;
let browser: Browser;
beforeAll(async () => {
  lamp = await serve((await fixtureSite('lamp')).folder);
  ours = await serve((await ourSite()).folder);
  browser = await sharedBrowser();
});
afterAll(() => Promise.all([lamp.close(), ours.close()]));

/** The first of some attempts that takes a headless game from its title to `hub`. */
async function firstWayTo(
  hub: string,
  attempt: (game: TestGame, n: number) => Promise<void>,
): Promise<number> {
  for (let n = 0; n < 40; n++) {
    const game = await play();
    await attempt(game, n);
    if (game.screen === hub) return n;
  }
  throw new Error(`nothing on the title leads to ${hub}`);
}

async function centreOf(page: Page, selector: string): Promise<Spot> {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

function fingers(input: CDPSession, type: 'touchStart' | 'touchMove' | 'touchEnd', ...spots: Spot[]) {
  return input.send('Input.dispatchTouchEvent', {
    type,
    touchPoints: spots.map((spot, id) => ({ ...spot, id })),
  });
}

describe('touch', () => {
  test('one thumb steers while the other presses, and a key puts the controls away', async () => {
    const page = await openGame(browser, lamp.url, { hasTouch: true, viewport: PORTRAIT });
    const input = await page.context().newCDPSession(page);
    await runFrames(page, 1);
    const stick = await centreOf(page, '.gameflag-stick');
    await fingers(input, 'touchStart', stick);
    expect(await heard(page)).toMatchObject({ held: [], prompt: 'A' });
    const farRight = { x: stick.x + 110, y: stick.y };
    await fingers(input, 'touchMove', farRight);
    await fingers(input, 'touchStart', farRight, await centreOf(page, '[data-action=confirm]'));
    await expect.poll(() => heard(page)).toMatchObject({ held: ['right', 'confirm'], confirms: 1, x: 1 });
    await fingers(input, 'touchEnd');
    await expect.poll(() => heard(page)).toMatchObject({ held: [] });

    await page.keyboard.press('z');
    expect(await heard(page)).toMatchObject({ prompt: 'Z' });
    expect(await page.locator('.gameflag-stick').isVisible()).toBe(false);
  });

  test('a touch that opens the menu does not also press what appears under the finger', async () => {
    const page = await openGame(browser, lamp.url, { hasTouch: true, viewport: LANDSCAPE });
    const input = await page.context().newCDPSession(page);
    await page.evaluate(() => addEventListener('click', ({ target }) => console.info(String(target)), true));
    const clicks: string[] = [];
    page.on('console', (message) => clicks.push(message.text()));
    await fingers(input, 'touchStart', { x: 422, y: 220 });
    await runFrames(page, 1);
    await slot(page, '1').waitFor();
    await fingers(input, 'touchEnd');
    await page.getByRole('button', { name: 'Resume' }).tap();
    await page.locator('[data-state=playing]').waitFor();
    expect(clicks).toHaveLength(1);
  });

  test.each([PORTRAIT, LANDSCAPE, { width: 667, height: 375 }])(
    'the controls keep clear of the top corners and of dialogue, at $width × $height',
    async (viewport) => {
      const page = await openGame(browser, lamp.url, { hasTouch: true, viewport });
      await runFrames(page, 1);
      const game = (await page.locator('canvas').boundingBox())!;
      const controls = await page.locator('.gameflag-stick, [data-action]').all();
      const boxes = await Promise.all(controls.map(async (control) => (await control.boundingBox())!));
      const covers = (from: number, to: number) =>
        boxes.filter(
          ({ x, y, width, height }) =>
            x < game.x + game.width &&
            x + width > game.x &&
            y < game.y + to * game.height &&
            y + height > game.y + from * game.height,
        );
      expect(boxes).toHaveLength(4);
      expect([...covers(0, 0.12), ...covers(0.72, 1)]).toEqual([]);
    },
  );

  const cases = MODES.flatMap((mode) => (['upright', 'wide'] as const).map((shape) => ({ ...mode, shape })));
  test.each(cases)('alone gets into the $mode and saves: $shape', async ({ screen, taps, shape }) => {
    const twin = new Phone(shape, 'en');
    await twin.open({ screen: 'title' });
    const page = await openGame(browser, ours.url, onPhone(shape));
    const hand = await Fingers.on(page);
    await runFrames(page, 1);
    expect(await page.locator('.gameflag-stick').isVisible()).toBe(false);
    for (const words of taps) {
      await runFrames(page, 10, 10);
      const area = twin.find(words);
      await twin.tap(area);
      await hand.tap(await hand.onPage(middleOf(area)));
      await runFrames(page, 10, 10);
    }
    expect(await statusOf(page)).toMatchObject({ screen, state: 'playing' });

    await page.locator('[data-action=menu]').tap();
    await slot(page, '1').tap();
    expect(await answer(page)).toBe('Saved to Slot 1.');
    await page.getByRole('button', { name: 'Resume' }).tap();
    await page.locator('[data-state=playing]').waitFor();
  });
});

describe('a gamepad', () => {
  test('is heard when plugged in, has a dead zone, and pauses the game when pulled out', async () => {
    const page = await openGame(browser, lamp.url);
    await runFrames(page, 2);
    let pad = await plugIn(page);
    await pad.tilt(0.2, -0.1);
    expect(await heard(page)).toMatchObject({ x: 0, held: [], prompt: 'Z' });
    await pad.tilt(0.44, 0);
    expect(await heard(page)).toMatchObject({ x: expect.closeTo(0.25, 1), held: [] });
    await pad.tilt(-1, 0);
    expect(await heard(page)).toMatchObject({ x: -1, held: ['left'], prompt: 'A' });
    await pad.tilt(0, 0);
    await pad.set('right', true);
    expect(await heard(page)).toMatchObject({ x: 1, held: ['right'] });

    await pad.unplug();
    expect(await statusOf(page)).toMatchObject({ state: 'paused' });
    pad = await plugIn(page);
    await pad.press('A');
    expect(await statusOf(page)).toMatchObject({ state: 'playing' });
    expect(await heard(page)).toMatchObject({ x: 0, held: [], confirms: 0 });
  });

  test('answers the overwrite question, and reaches every row of the options', async () => {
    const page = await openGame(browser, lamp.url);
    const pad = await plugIn(page);
    await pad.press('Start');
    await page.locator('[name=slot-1]:focus').waitFor();
    await pad.press('A');
    expect(await answer(page)).toBe('Saved to Slot 1.');
    for (const [buttons, status] of [
      [['B'], ''],
      [['right', 'A'], ''],
      [['A'], 'Saved to Slot 1.'],
    ] as const) {
      await pad.press('A');
      await page.getByRole('group', { name: 'Overwrite Slot 1?' }).waitFor();
      await pad.press(...buttons);
      await page.locator('[name=slot-1]:focus').waitFor();
      expect(await page.locator('.gameflag-status').innerText()).toBe(status);
    }

    await pad.press('up');
    await pad.moveTo('options', 'right');
    await pad.press('A');
    await page.locator('[name=options][aria-current=true]:focus').waitFor();
    await pad.press('down', 'left', 'left', 'right');
    expect(await page.getByLabel('Music').inputValue()).toBe('60');
    await pad.moveTo('motion', 'down');
    await pad.press('A');
    expect(await page.getByLabel('Reduce motion').isChecked()).toBe(true);
    await pad.tilt(0, 1);
    await runFrames(page, 120);
    await pad.tilt(0, 0);
    expect(await focusedName(page)).toBe('reset');
    await pad.press('B');
    expect(await heard(page)).toMatchObject({ confirms: 0, held: [] });
  });

  test('leaves the error page', async () => {
    const page = await openGame(browser, lamp.url);
    const pad = await plugIn(page);
    await pad.press('Y');
    await page.getByRole('alert').waitFor();
    await pad.moveTo('Load', 'right');
    await pad.press('A');
    await page.locator('.gameflag-page :focus').waitFor();
    await pad.press('B');
    await page.getByRole('alert').waitFor();
    await pad.press('A');
    expect(await statusOf(page)).toMatchObject({ state: 'playing' });
  });

  test.each(MODES)(
    'alone gets into the $mode, saves, and goes back to the title',
    async ({ hub, screen }) => {
      const downs = await firstWayTo(hub, async (game, n) => {
        for (const action of [...Array(n).fill('down'), 'confirm']) {
          await game.press(action);
          await game.step();
        }
      });
      const page = await openGame(browser, ours.url);
      const pad = await plugIn(page);
      await pad.press(...Array(downs).fill('down'), 'A');
      if (hub !== screen) await pad.press('A');
      expect(await statusOf(page)).toMatchObject({ screen, state: 'playing' });
      await pad.press('Start');
      await page.locator('[name=slot-1]:focus').waitFor();
      await pad.press('A');
      expect(await answer(page)).toBe('Saved to Slot 1.');

      await pad.press('up');
      await pad.moveTo('options', 'right');
      await pad.press('A');
      await page.locator('[name=options][aria-current=true]:focus').waitFor();
      await pad.moveTo('title', 'down');
      await pad.press('A', 'A');
      await page.locator('[data-screen=title][data-state=playing]').waitFor();
    },
  );
});
