import { expect, test } from 'vitest';
import { channelsAt, fixtureSite, nextPicture, openSite, runFrames, tap } from './harness/index.ts';

declare global {
  /** In the page: for each voice in the order started, the target of its latest ramp, and its length in seconds. */
  var ramps: Map<AudioParam, number[]>;
}

const RATIO = 2;

test.each([true, false])(
  'a smooth game blends its pictures, but not with their neighbours (WebGL2: %s)',
  async (webgl2) => {
    const viewport = { width: 320, height: 180 };
    const page = await openSite((await fixtureSite('painted')).folder, {
      webgl2,
      viewport,
      deviceScaleFactor: RATIO,
    });
    await runFrames(page, 1);
    const picture = await nextPicture(page);
    const row = (y: number, from: number, to: number) =>
      Array.from({ length: (to - from) * RATIO }, (_, x) => channelsAt(picture, from * RATIO + x, y * RATIO));

    const cells = Array.from({ length: 120 }, (_, y) => row(y, 0, 160)).flat();
    expect(cells).toContainEqual([0, 255, 0]);
    expect(cells.filter(([red]) => red > 0)).toEqual([]);
    expect(row(60, 200, 280).filter(([red, green]) => red > 20 && green > 20).length).toBeGreaterThanOrEqual(
      4,
    );
    // Text is painted at the display's resolution, so the edge of an upright stroke is one pixel wide.
    const strokes = row(138, 0, 160).map(([, green]) => (green > 232 ? '#' : green > 24 ? '+' : ' '));
    expect(strokes.join('')).toMatch(/^(?!.*\+\+).*#/);
  },
);

function watchRamps(): void {
  window.ramps = new Map();
  const { setValueAtTime, linearRampToValueAtTime } = AudioParam.prototype;
  let start = 0;
  window.GainNode = class extends GainNode {
    constructor(...args: ConstructorParameters<typeof GainNode>) {
      super(...args);
      ramps.set(this.gain, []);
    }
  };
  AudioParam.prototype.setValueAtTime = function (value, time) {
    start = time;
    return setValueAtTime.call(this, value, time);
  };
  AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
    ramps.set(this, [value, Math.round(time - start)]);
    return linearRampToValueAtTime.call(this, value, time);
  };
}

test('one track fades into the next, and that one fades out', async () => {
  const page = await openSite((await fixtureSite('painted')).folder, { initScript: watchRamps });
  const latest = () => page.evaluate(() => [...ramps.values()]);
  await tap(page, 'ArrowUp');
  await expect.poll(() => page.evaluate(() => ramps.size)).toBe(1);
  await tap(page, 'z');
  await expect.poll(latest).toEqual([
    [0, 30],
    [0.7, 30],
  ]);
  await tap(page, 'x');
  expect(await latest()).toEqual([
    [0, 0],
    [0, 2],
  ]);
});
