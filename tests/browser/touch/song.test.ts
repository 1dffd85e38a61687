// A whole song by touch alone. The page has no sound device, so the song follows the display's clock, which
// the test turns by hand. `../rhythm.test.ts` plays against real audio.

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { layoutOf } from '../../../screens/rhythm/layout.ts';
import { centreOf } from '../../../screens/rhythm/panels.ts';
import { Phone } from '../../phones/phone.ts';
import { keysFor, notesOf } from '../../song-rig.ts';
import { downloadFrom, flagsInSave } from '../downloaded-saves.ts';
import { openSite, ourSite, runFrames, statusOf } from '../harness/index.ts';
import { answer, slot } from '../saves-player.ts';
import { Fingers, middleOf, onPhone, PHONES } from './finger.ts';

type Shape = keyof typeof PHONES;

/** The song's clock waits this long for sound before it starts without. */
const AUDIO_WAIT_MS = 1000;

function unplugSpeakers(): void {
  Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'suspended' });
}

/** Shows frames, ten to the second, until the display's clock has reached `time`. Returns what it reads then. */
function showUntil(page: Page, time: number): Promise<number> {
  return page.evaluate((until) => {
    let now = 0;
    for (let step = 0; now === 0 || step > 0; step = Math.min(100, Math.ceil(until - now))) {
      requestAnimationFrame((shown) => (now = shown));
      showFrame(step);
    }
    return now;
  }, time);
}

/** Plays from the title to the start of the first song. The same screens in Node say where their words are. */
async function startSong(shape: Shape) {
  const page = await openSite((await ourSite()).folder, { ...onPhone(shape), initScript: unplugSpeakers });
  const fingers = await Fingers.on(page);
  const twin = new Phone(shape, 'en');
  async function tapWords(screen: string, words: string): Promise<void> {
    await (await twin.open({ screen })).step(60);
    await runFrames(page, 30, 30);
    expect(await statusOf(page)).toMatchObject({ screen, state: 'playing' });
    await fingers.tap(await fingers.onPage(middleOf(twin.find(words))));
    await runFrames(page, 2);
  }
  await tapWords('title', 'Festival');
  await tapWords('songs', 'Play');
  expect(await statusOf(page)).toMatchObject({ screen: 'rhythm', state: 'playing' });
  await showUntil(page, 0);
  await page.evaluate((wait) => showFrame(wait), AUDIO_WAIT_MS + 1);
  return { page, fingers, twin, tapWords, startedAt: await showUntil(page, 0) };
}

async function playSong(first: Shape, second: Shape): Promise<Record<string, unknown>> {
  const { page, fingers, twin, startedAt } = await startSong(first);
  const game = await twin.open({ screen: 'rhythm' });
  const { viewport, song } = game.driver.visit!;
  const notes = notesOf(game);
  const turnsAt = notes.findLast((note) => note.holdMs && note.ms < notes.at(-1)!.ms * 0.7)!.ms;
  const zero = startedAt + song!.leadIn;

  for (const { ms, action, isDown } of keysFor(notes)) {
    const panel = Number(action.replace('panel', '')) - 1;
    await showUntil(page, zero + ms);
    if (!isDown) await fingers.lift(panel, zero + ms);
    else
      await fingers.press(await fingers.onPage(centreOf(layoutOf(viewport).board, panel)), panel, zero + ms);
    if (first === second || ms !== turnsAt) continue;
    await showUntil(page, zero + ms + 50);
    await page.setViewportSize(PHONES[second]);
    game.setDevice({ ...PHONES[second], touch: true });
    await game.step();
    await expect
      .poll(async () => {
        await showUntil(page, (await showUntil(page, 0)) + 17);
        return (await page.locator('.gameflag > canvas').boundingBox())!.width;
      })
      .toBeCloseTo(PHONES[second].width, -1);
  }

  await showUntil(page, zero + notes.at(-1)!.ms + 6000);
  await fingers.tap(await fingers.onPage({ x: viewport.width / 2, y: viewport.height - 22 }));
  await runFrames(page, 10);
  expect(await statusOf(page)).toMatchObject({ screen: 'result' });
  await fingers.tap(page.locator('[data-action=menu]'));
  await slot(page, '1').tap();
  await answer(page);
  return flagsInSave(await downloadFrom(page, 'Export Slot 1'));
}

test.each([
  ['upright', 'upright'],
  ['wide', 'wide'],
  ['upright', 'wide'],
] as const)('fingers play a perfect song on a phone that starts %s and ends %s', async (first, second) => {
  expect(await playSong(first, second)).toMatchObject({ score: 1_000_000, misses: 0, medal: 'gold' });
});

test('a finger gives up a song from the menu', async () => {
  const { page, fingers } = await startSong('upright');
  await runFrames(page, 10);
  await fingers.tap(page.locator('[data-action=menu]'));
  await fingers.tap(page.getByRole('button', { name: 'Give up' }));
  // The song counts in again before the game hears of the press.
  await expect
    .poll(() => runFrames(page, 40, 10).then(() => statusOf(page)))
    .toMatchObject({ screen: 'result' });
});

test.each(['upright', 'wide'] as const)('a finger gives up a song: %s', async (shape) => {
  const { page, tapWords } = await startSong(shape);
  await tapWords('rhythm', 'Give up');
  expect(await statusOf(page)).toMatchObject({ screen: 'result' });
});
