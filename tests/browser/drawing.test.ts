import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  channelsAt,
  coloursOf,
  fixtureSite,
  installProbes,
  nextPicture,
  openGame,
  type Picture,
  runFrames,
  serve,
  type Server,
  sharedBrowser,
  statusOf,
  takeReports,
  tap,
} from './harness/index.ts';

const GAME = { width: 320, height: 180 };
const BACK_ENDS = ['webgl2', '2d'] as const;
type BackEnd = (typeof BACK_ENDS)[number];

const browsers = new Map<BackEnd, Browser>();
let server: Server;

beforeAll(async () => {
  server = await serve((await fixtureSite('gallery')).folder);
  for (const backEnd of BACK_ENDS)
    browsers.set(backEnd, await sharedBrowser({ webgl2: backEnd === 'webgl2' }));
});
afterAll(() => server?.close());

async function openGallery(backEnd: BackEnd, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await openGame(browsers.get(backEnd)!, server.url, { initScript: installProbes, ...options });
  const isInUse = await page.evaluate(
    (kind) => !!document.querySelector('canvas')!.getContext(kind),
    backEnd,
  );
  expect(isInUse, `the game draws with ${backEnd}`).toBe(true);
  return page;
}

/** The longest run of grey across the upright strokes of the title's letters. A stretched glyph has long ones. */
function widestEdge(picture: Picture): number {
  const y = Math.round((picture.height * 22) / GAME.height);
  const row = Array.from({ length: picture.width }, (_, x) => channelsAt(picture, x, y)[1]);
  expect(row).toContain(255);
  const shades = row.map((light) => (light > 24 && light < 232 ? 'g' : ' ')).join('');
  return Math.max(...shades.split(' ').map((run) => run.length));
}

describe.each(BACK_ENDS)('with %s', (backEnd) => {
  test.each([1, 1.25, 1.5, 2])(
    'scrolling tiles show no seam and no neighbour at pixel ratio %d',
    async (ratio) => {
      for (const viewport of [GAME, { width: 347, height: 211 }]) {
        const page = await openGallery(backEnd, { deviceScaleFactor: ratio, viewport });
        await tap(page, 't');
        for (let frame = 0; frame < 10; frame++)
          expect(coloursOf(await nextPicture(page, 50))).toEqual(['00ff00']);
      }
    },
  );

  test.each([1, 1.25, 1.5, 2])('nor does a camera that zooms and turns, at pixel ratio %d', async (ratio) => {
    const page = await openGallery(backEnd, {
      deviceScaleFactor: ratio,
      viewport: { width: 347, height: 211 },
    });
    await tap(page, 'z');
    for (let frame = 0; frame < 16; frame++)
      expect(coloursOf(await nextPicture(page, 50))).toEqual(['00ff00']);
  });

  test('text stays sharp and the pointer maps correctly when the pixel ratio or the size changes', async () => {
    const page = await openGallery(backEnd, { viewport: GAME });
    const devTools = await page.context().newCDPSession(page);
    await runFrames(page, 1);

    for (const [width, height, ratio] of [
      [320, 180, 3],
      [960, 700, 1],
      [900, 360, 1.5],
    ]) {
      await devTools.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: ratio,
        mobile: false,
      });
      const scale = Math.min(width / GAME.width, height / GAME.height);
      const left = (width - GAME.width * scale) / 2;
      const top = (height - GAME.height * scale) / 2;
      await expect
        .poll(() => runFrames(page, 1).then(() => page.locator('canvas').boundingBox()))
        .toEqual({
          x: expect.closeTo(left, 0),
          y: expect.closeTo(top, 0),
          width: expect.closeTo(GAME.width * scale, 1),
          height: expect.closeTo(GAME.height * scale, 1),
        });
      await expect.poll(async () => (await nextPicture(page)).width).toBe(GAME.width * scale * ratio);
      expect(widestEdge(await nextPicture(page))).toBeLessThanOrEqual(1);

      await page.mouse.click(left + 300.5 * scale, top + 40.5 * scale);
      await runFrames(page, 1);
      expect(await takeReports(page)).toEqual(['pointer at 300,40']);
    }
  });
});

test('when the WebGL context is lost, play pauses, and the same picture returns with it', async () => {
  const page = await openGallery('webgl2');
  await tap(page, 'e');
  const before = await nextPicture(page);
  const driver = await page.evaluateHandle(() => {
    const canvas = document.querySelector('canvas')!;
    const extension = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    const heard = (type: string) =>
      new Promise((resolve) => canvas.addEventListener(type, () => resolve(type)));
    return {
      lose: () => Promise.all([heard('webglcontextlost'), extension.loseContext()]),
      restore: () => Promise.all([heard('webglcontextrestored'), extension.restoreContext()]),
    };
  });

  await driver.evaluate(({ lose }) => lose());
  await runFrames(page, 1);
  await tap(page, 'Enter');
  expect(await statusOf(page)).toMatchObject({ state: 'paused' });

  await driver.evaluate(({ restore }) => restore());
  const after = await nextPicture(page);
  expect(coloursOf(after).length).toBeGreaterThan(100);
  expect(after.rgba.equals(before.rgba)).toBe(true);
  await tap(page, 'Enter');
  expect(await statusOf(page)).toMatchObject({ state: 'playing' });
});

test('the two back ends give nearly the same picture for every drawing call', async () => {
  const cell = { width: 128, height: 90, perRow: 5 };
  const pictures: Picture[] = [];
  let names: string[] = [];
  for (const backEnd of BACK_ENDS) {
    const page = await openGallery(backEnd);
    await tap(page, 'e');
    names = (await takeReports(page))[0].split(' ').slice(1);
    pictures.push(await nextPicture(page));
  }
  expect(names).toEqual(expect.arrayContaining(['japanese', 'arabic']));

  names.forEach((name, index) => {
    let inked = 0;
    let different = 0;
    for (let at = 0; at < cell.width * cell.height; at++) {
      const x = (index % cell.perRow) * cell.width + (at % cell.width);
      const y = Math.floor(index / cell.perRow) * cell.height + Math.floor(at / cell.width);
      const [one, other] = pictures.map((picture) => channelsAt(picture, x, y));
      if (one.some((channel) => channel > 0)) inked++;
      if (one.some((channel, i) => Math.abs(channel - other[i]) > 16)) different++;
    }
    // Canvas 2D softens the edges of a quad that is turned, and WebGL does not.
    const allowed = ['pool', 'rotation', 'line'].includes(name) ? 0.2 : 0.01;
    expect.soft(inked, `pixels drawn by ${name}`).toBeGreaterThan(100);
    expect.soft(different / inked, `the share of ${name} that differs`).toBeLessThan(allowed);
  });
});
