// The shop and the story's last question, by touch alone. The same screen in Node says where its words are.

import { expect, test } from 'vitest';
import type { Point } from '../../../runtime/math/numbers.ts';
import { takeSnapshot } from '../../../runtime/runner/snapshot.ts';
import { writeRecord } from '../../../saves/record.ts';
import { play, type TestGame } from '../../../tools/testing/index.ts';
import { Phone } from '../../phones/phone.ts';
import { storyBot } from '../../story-bot.ts';
import { openSite, ourSite, runFrames, statusOf } from '../harness/index.ts';
import { load, stored } from '../saves-player.ts';
import { Fingers, middleOf, onPhone } from './finger.ts';

/** Opens the page where this game stands. `SHOTS=folder` keeps a picture of each `look`. */
async function resumeOnPhone({ driver }: TestGame, shape: 'upright' | 'wide') {
  const save = writeRecord(driver.project, takeSnapshot(driver), { place: '', playTime: 0, savedAt: 0 });
  const page = await openSite((await ourSite()).folder, onPhone(shape));
  await stored(page, { 'slot/1': save }, driver.project.game.id);
  await load(page, '1');
  const fingers = await Fingers.on(page);
  const pause = () => runFrames(page, 5, 10);
  async function tapAt(point: Point): Promise<void> {
    await fingers.tap(await fingers.onPage(point));
    await pause();
  }
  // Loading took a key, so the first touch only says that fingers are in use.
  await tapAt({ x: 180, y: 24 });
  await pause();
  return {
    page,
    fingers,
    pause,
    tapAt,
    spoken: () => page.locator('.gameflag-spoken').textContent(),
    async look(name: string): Promise<void> {
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${shape}.png` });
    },
  };
}

test.each(['upright', 'wide'] as const)(
  'fingers read, buy, drag, sell and leave a shop: %s',
  async (shape) => {
    const twin = new Phone(shape, 'en');
    // More than fit, and few enough that one drag reaches the last.
    const carried = ['potion', 'big-potion', 'tonic', 'smelling-salts', 'bomb', 'iron-hook', 'oilskin'];
    const bag = Object.fromEntries(carried.map((item) => [`items.${item}`, 12]));
    const flags = { ...bag, gold: 18, 'items.lucky-shell': 1 };
    const game = await twin.open({ screen: 'shop', stage: 'chandlery', flags });
    const { page, fingers, pause, tapAt, spoken, look } = await resumeOnPhone(game, shape);
    const [tonic, sell, leave, back] = ['Tonic', 'Sell', 'Leave', 'Back'].map((words) =>
      middleOf(twin.find(words)),
    );

    await tapAt(tonic);
    expect(await spoken()).toContain('Restores 12 SP. Tap again to buy');
    await look('shop-reading');
    await tapAt(tonic);
    // That was the last of the gold.
    expect(await spoken()).toMatch(/^Restores 12 SP\. (?!Tap)/);

    await tapAt(sell);
    await fingers.press(await fingers.onPage({ x: back.x, y: back.y - 44 }));
    for (let step = 0; step < 6; step++) {
      await runFrames(page, 1);
      await fingers.slide({ x: 0, y: -30 });
    }
    await pause();
    await fingers.lift();
    await pause();
    const lastRow = { x: back.x, y: back.y - 43 };
    await tapAt(lastRow);
    expect(await spoken()).toMatch(/Tap again to sell.*Lucky Shell/);
    await look('shop-dragged');
    await tapAt(lastRow);
    expect(await spoken()).toContain('Back');

    await tapAt(back);
    await tapAt(tonic);
    await tapAt(leave);
    expect(await statusOf(page)).toMatchObject({ screen: 'title' });
  },
);

test('a tap on the end of the last question’s second answer gives that answer', async () => {
  const answer = 'Leave it, and take the pearl';
  const flags = { hasErrand: true, 'inParty.mira': true, 'experience.pip': 9000, 'experience.mira': 9000 };
  const game = await play({ screen: 'field', stage: 'lair', flags });
  await storyBot(game, { until: () => game.texts().includes(answer) }).visit('confront');
  const twin = new Phone('wide', 'en');
  twin.game = game;
  const { tapAt, spoken, look } = await resumeOnPhone(game, 'wide');
  game.setDevice({ ...twin.room, touch: true });
  const { x, y, width, height } = twin.find(answer);
  await look('last-question');
  await tapAt({ x: x + width, y: y + height / 2 });
  await twin.game.step(30);
  await twin.tap({ x, y, width, height });
  expect(game.flags.bargain).toBe('pearl');
  expect(await spoken()).toContain(game.texts().at(-1));
});
