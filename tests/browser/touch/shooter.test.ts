// The shooter on a phone. A bot reads a headless twin of the game, and a pair of thumbs does what it says.

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { HOST } from '../../../runtime/array/cells.ts';
import { CELL_WRITES } from '../../../runtime/input/channels.ts';
import type { TestGame } from '../../../tools/testing/index.ts';
import { steer } from '../../shooter-bot.ts';
import { BUTTONS, plugIn } from '../gamepad.ts';
import { runFrames, statusOf } from '../harness/index.ts';
import { openTab, reload } from '../saves-player.ts';
import { loadSlot, openStage, replayInNode } from '../shooter-player.ts';
import { Fingers, middleOf, onPhone, PHONES } from './finger.ts';

declare global {
  var moved: Promise<unknown>;
}

const SHAPES = ['upright', 'wide'] as const;
const [LEFT_THUMB, RIGHT_THUMB] = [0, 1];
const UPDATES_PER_MOVE = 6;
/** In CSS pixels from where the thumb landed. */
const PUSH = 90;

/** `hold` puts the thumbs on the stick and on A for these actions. */
async function thumbsOn(page: Page) {
  const fingers = await Fingers.on(page);
  const centreOf = async (selector: string) => middleOf((await page.locator(selector).boundingBox())!);
  const [stick, button] = [await centreOf('.gameflag-stick'), await centreOf('[data-action=confirm]')];
  let pushed: { x: number; y: number } | undefined;
  let isThrowing = false;
  return async function hold(actions: string[]): Promise<void> {
    const has = (action: string) => Number(actions.includes(action));
    const to = { x: (has('right') - has('left')) * PUSH, y: (has('down') - has('up')) * PUSH };
    if (to.x === 0 && to.y === 0) {
      if (pushed) await fingers.lift(LEFT_THUMB);
      pushed = undefined;
    } else if (to.x !== pushed?.x || to.y !== pushed.y) {
      if (!pushed) await fingers.press(stick, LEFT_THUMB);
      // Chromium holds a move back until its next real frame, so the game's frames wait for it.
      await page.evaluate(() => {
        window.moved = new Promise((resolve) => addEventListener('pointermove', resolve, { once: true }));
      });
      await fingers.slide({ x: to.x - (pushed?.x ?? 0), y: to.y - (pushed?.y ?? 0) }, LEFT_THUMB);
      await page.evaluate(() => moved.then(() => {}));
      pushed = to;
    }
    if (isThrowing === actions.includes('confirm')) return;
    isThrowing = !isThrowing;
    await (isThrowing ? fingers.press(button, RIGHT_THUMB) : fingers.lift(RIGHT_THUMB));
  };
}

function holdOnPad(page: Page, actions: string[]): Promise<void> {
  const held = actions.map((name) => BUTTONS[name.replace('@2', '').replace('confirm', 'A') as 'A']);
  return page.evaluate(
    (down) => pads[1]!.buttons.forEach((each, n) => (each.pressed = down.includes(n))),
    held,
  );
}

async function sailUntil(page: Page, twin: TestGame, isDone: () => boolean): Promise<void> {
  const hold = await thumbsOn(page);
  const hasFriend = twin.pool('ship').count > 1;
  while (!isDone() && twin.flags.life > 0 && twin.frame < 12_000) {
    const [mine, theirs] = [steer(twin), hasFriend ? steer(twin, 2) : []];
    await hold(mine);
    if (hasFriend) await holdOnPad(page, theirs);
    twin.hold(...mine, ...theirs);
    await twin.step(UPDATES_PER_MOVE);
    await runFrames(page, 1, 60 / UPDATES_PER_MOVE);
  }
  await hold([]);
  if (hasFriend) await holdOnPad(page, []);
  twin.hold();
}

const spoken = (page: Page) => page.locator('.gameflag-spoken').textContent();

test.each(SHAPES)('a stage is finished by touch alone, %s', { timeout: 240_000 }, async (shape) => {
  const { page, twin } = await openStage('01-harbour', onPhone(shape));
  await Promise.all([runFrames(page, 120), twin.step(120)]);
  expect(await spoken(page)).toContain('Steer with the stick');
  expect(await page.locator('[data-faded]').count()).toBe(0);
  await sailUntil(page, twin, () => twin.flags.won);
  await runFrames(page, 10, 10);
  expect(await spoken(page)).toContain('ALL CLEAR!');
  await runFrames(page, 28, 10);
  expect((await statusOf(page)).screen).not.toBe('anchor');
});

test.each(SHAPES)('a stage is given up by touch, after a change of mind, %s', async (shape) => {
  const { page } = await openStage('04-storm', onPhone(shape));
  const fingers = await Fingers.on(page);
  async function answer(x: number): Promise<void> {
    await runFrames(page, 5);
    await page.locator('[data-action=menu]').tap();
    const giveUp = page.getByRole('button', { name: 'Give up' });
    // The menu refuses a tap that comes too soon after it opens.
    await expect.poll(async () => (await giveUp.tap(), statusOf(page))).toMatchObject({ state: 'playing' });
    await runFrames(page, 30);
    expect(await spoken(page)).toContain('GIVE UP?');
    await fingers.tap(await fingers.onPage({ x, y: 190 }));
    await runFrames(page, 3);
  }
  await answer(220);
  expect(await spoken(page)).not.toContain('GIVE UP?');
  expect(await statusOf(page)).toMatchObject({ screen: 'anchor' });
  await answer(420);
  expect((await statusOf(page)).screen).not.toBe('anchor');
});

test('a co-op stage with a turn of the phone in it replays', { timeout: 240_000 }, async () => {
  const { page, twin } = await openStage('01-harbour', onPhone('upright'));
  const pad = await plugIn(page);
  twin.join(2);
  await Promise.all([pad.press('Y'), twin.step(2)]);
  await sailUntil(page, twin, () => twin.frame > 600);

  await page.setViewportSize(PHONES.wide);
  await page.waitForFunction(() => document.querySelector('.gameflag')!.clientWidth > 600, null, {
    polling: 20,
  });
  // The page lays itself out again in frames that are too short for an update.
  await expect
    .poll(
      async () => (
        await runFrames(page, 1, Infinity),
        (await page.locator('.gameflag-stick').boundingBox())!.y
      ),
    )
    .toBeLessThan(200);
  await sailUntil(page, twin, () => twin.flags.won);

  const played = await replayInNode(page, '2');
  expect(played.game.hash()).toBe(played.hash);
  expect(played.game.flags).toMatchObject({ won: true, score: twin.flags.score });
  expect(played.game.pool('ship').x).toEqual(twin.pool('ship').x);
  const { changes } = played.game.driver.visit!.recording;
  const turns = changes.filter(
    (tick, at) => at % 3 === 0 && changes[at + 1] === CELL_WRITES + HOST && tick > 600,
  );
  expect(turns[0]).toBeLessThan(620);

  // Chromium replays it too, on a phone that is upright again and has no gamepad.
  await page.setViewportSize(PHONES.upright);
  await reload(page);
  await openTab(page, 'Load');
  await loadSlot(page, '2', true);
  const { game } = await replayInNode(page, '3');
  expect([game.frame, game.flags.score]).toEqual([twin.frame, twin.flags.score]);
  expect(game.pool('ship').x).toEqual(twin.pool('ship').x);
});
