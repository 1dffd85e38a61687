import { expect, onTestFinished, test } from 'vitest';
import { ourSite, serve, type Server } from '../browser/harness/index.ts';
import { KEYS, openInWebKit, type WebKitPage } from './launch.ts';

const playing = (page: WebKitPage, screen: string) =>
  page.textOf(`[data-screen=${screen}][data-state=playing] .gameflag-touch`);

async function serveOurGame(): Promise<Server> {
  const server = await serve((await ourSite()).folder);
  onTestFinished(() => server.close());
  return server;
}

/** Each is worth at least an update, so a slow machine only takes longer. */
const waitFrames = (page: WebKitPage, count: number) =>
  page.evaluate(async (frames: number) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Saves to a slot, and returns the play time that it then shows. */
async function saveTo(page: WebKitPage, id: number): Promise<string> {
  await page.press(KEYS.Escape);
  await page.click(`[name=slot-${id}]`);
  expect(await page.textOf('.gameflag-status:not(:empty)')).toBe(`Saved to Slot ${id}.`);
  return /\d+:\d\d:\d\d/.exec(await page.textOf(`button[name=slot-${id}]`))![0];
}

test('in WebKit, a player enters a stage, saves, reloads and loads', async () => {
  const page = await openInWebKit((await serveOurGame()).url);
  for (const screen of ['title', 'select']) {
    await playing(page, screen);
    await waitFrames(page, 30);
    await page.press('z');
  }
  await playing(page, 'anchor');
  expect(await page.evaluate(() => !!document.querySelector('canvas')!.getContext('webgl2'))).toBe(true);
  await waitFrames(page, 90);
  const saved = await saveTo(page, 1);
  expect(saved).not.toBe('0:00:00');

  await page.reload();
  await playing(page, 'title');
  await page.press(KEYS.Escape);
  await page.click('[name=slot-1]');
  await page.textOf('[data-screen=anchor][data-stage="01-harbour"][data-state=paused]');
  expect(await saveTo(page, 2)).toEqual(saved);
}, 300_000);
