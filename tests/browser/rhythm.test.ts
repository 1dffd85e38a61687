// Real audio time, and a real display. Each input event is given the time at which its note comes out of
// the speakers, so a busy machine may deliver it late without changing what it means.

import type { CDPSession, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { play } from '../../tools/testing/index.ts';
import { keysFor, notesOf } from '../song-rig.ts';
import { ourSite, serve, type Server, sharedBrowser, statusOf } from './harness/index.ts';
import { downloadFrom, flagsInSave } from './downloaded-saves.ts';
import { admitNoOgg, refuseToDecodeOgg } from './sound-copies/refuse-ogg.ts';

declare global {
  /** In the page: the wall-clock time at which the start of the song's audio is heard, while it plays. */
  function songHeardAt(): number | undefined;
}

const NOTES_WITH_KEYS = 5;

let server: Server;
beforeAll(async () => void (server = await serve((await ourSite()).folder)));
afterAll(() => server.close());

/** An init script. It listens at the audio API, and knows nothing of the game's own clock. */
function listenForSong(): void {
  const { start } = AudioBufferSourceNode.prototype;
  let song: { context: AudioContext; startsAt: number } | undefined;
  AudioBufferSourceNode.prototype.start = function (when, offset): void {
    if (when) song = { context: this.context as AudioContext, startsAt: when - offset! };
    start.call(this, when, offset);
  };
  window.songHeardAt = () => {
    const { contextTime, performanceTime } = song?.context.getOutputTimestamp() ?? {};
    if (!song || !contextTime || performance.now() - performanceTime! > 200) return undefined;
    return Date.now() - performance.now() + performanceTime! + (song.startsAt - contextTime) * 1000;
  };
}

/** An init script that stands in for Safari's Audio Session API. */
function offerAudioSession(): void {
  Object.defineProperty(navigator, 'audioSession', { value: { type: 'auto' } });
}

/** Waits until a position has been heard, and returns when that was, in seconds. */
async function heard(page: Page, position: number): Promise<number> {
  for (;;) {
    // A long stall of the machine pauses the game, as it should.
    if ((await statusOf(page)).state === 'paused') await page.locator('.gameflag-cover').click();
    const left = ((await page.evaluate(() => songHeardAt())) ?? Infinity) + position - Date.now();
    const due = Date.now() + left;
    await new Promise((resolve) => setTimeout(resolve, Math.min(left, 250)));
    if (left <= 250) return due / 1000;
  }
}

async function choose(page: Page, keys: string[], screen: string): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }
  await expect.poll(() => statusOf(page)).toMatchObject({ screen, state: 'playing' });
}

async function touch(input: CDPSession, panels: number[], timestamp: number): Promise<void> {
  const touchPoints = panels.map((panel, id) => ({
    id,
    x: 191 + (panel % 4) * 86,
    y: 51 + (panel >> 2) * 86,
  }));
  await Promise.all([
    input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp }),
    input.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.02,
    }),
  ]);
}

test.each([
  { browser: 'with Ogg', initScripts: [], download: 'ogg' },
  { browser: 'without Ogg', initScripts: [refuseToDecodeOgg, admitNoOgg], download: 'mp3' },
])(
  '$browser, keys, then a pause, then two fingers at once are all Perfect',
  async ({ initScripts, download }) => {
    const game = await play({ screen: 'rhythm' });
    const notes = notesOf(game);
    const taps = notes.slice(0, NOTES_WITH_KEYS);
    const chordMs = notes.find(
      ({ ms, holdMs }, i) => i >= NOTES_WITH_KEYS && !holdMs && notes[i + 1].ms === ms,
    )!.ms;
    const chord = notes.filter(({ ms }) => ms === chordMs).map(({ panel }) => panel);
    expect(chord).toHaveLength(2);

    const browser = await sharedBrowser();
    const page = await browser.newPage({
      viewport: { width: 640, height: 360 },
      hasTouch: true,
      serviceWorkers: 'block',
    });
    onTestFinished(() => page.close());
    const input = await page.context().newCDPSession(page);
    for (const script of [listenForSong, offerAudioSession, ...initScripts]) await page.addInitScript(script);
    const formats = new Set<string>();
    page.on(
      'request',
      (request) => /\.(ogg|mp3)$/.test(request.url()) && formats.add(request.url().slice(-3)),
    );
    const sessionType = () => page.evaluate(() => (navigator as any).audioSession.type);
    await page.goto(server.url);
    await choose(page, [], 'title');
    await choose(page, [...Array(4).fill('ArrowUp'), 'Enter'], 'songs');
    expect(await sessionType()).toBe('auto');
    await choose(page, ['Enter'], 'rhythm');
    expect(await sessionType(), 'so that the silent switch does not mute the song').toBe('playback');

    for (const { ms, action, isDown } of keysFor(taps)) {
      const [code] = game.driver.project.actions[action];
      const timestamp = await heard(page, ms);
      await input.send('Input.dispatchKeyEvent', { type: isDown ? 'rawKeyDown' : 'keyUp', code, timestamp });
    }

    await heard(page, taps.at(-1)!.ms + 300);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await statusOf(page)).toMatchObject({ state: 'paused' });
    await page.waitForTimeout(1500);
    await page.locator('.gameflag-cover').click();
    await page.waitForFunction(() => document.querySelector('.gameflag-count')!.textContent !== '');

    await touch(input, chord, await heard(page, chordMs));
    await heard(page, chordMs + 400);
    await choose(page, ['Backspace'], 'result');
    expect(await sessionType()).toBe('auto');
    expect([...formats]).toEqual([download]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Slot 1 Empty' }).click();
    await page.getByText('Saved to Slot 1.').waitFor();
    expect(flagsInSave(await downloadFrom(page, 'Export Slot 1'))).toMatchObject({
      perfects: taps.length + taps.filter((note) => note.holdMs).length + chord.length,
      greats: 0,
      goods: 0,
    });
  },
);
