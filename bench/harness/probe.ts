// The code that is injected into every timed page. It runs animation frames on demand, and times them.

import type { Browser, Page } from 'playwright-core';
import { stepByHand } from '../../tests/browser/harness/display.ts';

export interface Probe {
  /** These three are the latest values that the subject passed to `console.info`. */
  steps: number;
  hits: number;
  checksum: number;
  /** Shows frames, with time between them to load, until the subject has done this many steps. */
  playToStep(steps: number): Promise<void>;
  /** Draw calls before this step do nothing: software WebGL would take minutes to warm a subject up. */
  skipDrawingUntil(steps: number): void;
  /** The canvas as the latest `playToStep` left it, as RGBA in base 64. */
  picture: string;
  /** Milliseconds for each frame: on the main thread and, if it draws, until its pixels exist. */
  time(frames: number, isDrawn: boolean): Promise<{ main: number[]; wall: number[] }>;
}

declare global {
  var probe: Probe;
}

function installProbe(): void {
  const pixel = new Uint8Array(4);
  const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
  const findGl = (): WebGLRenderingContext | undefined =>
    [...document.querySelectorAll('canvas')]
      .map((canvas) => canvas.getContext('webgl2') ?? canvas.getContext('webgl'))
      .find((context) => context !== null);

  function readPicture(gl: WebGLRenderingContext): string {
    const pixels = new Uint8Array(gl.canvas.width * gl.canvas.height * 4);
    gl.readPixels(0, 0, gl.canvas.width, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(''));
  }

  console.info = (steps: number, hits: number, checksum: number): void => {
    probe.steps = steps;
    probe.hits = hits;
    probe.checksum = checksum;
  };
  window.probe = {
    steps: 0,
    hits: 0,
    checksum: 0,
    picture: '',
    async playToStep(steps): Promise<void> {
      for (let lastStepAt = performance.now(); probe.steps < steps;) {
        const before = probe.steps;
        await nextTask();
        showFrame(1000 / 60);
        if (probe.steps > before) lastStepAt = performance.now();
        if (performance.now() - lastStepAt > 60_000) throw new Error(`stuck at step ${before}`);
      }
      const gl = findGl();
      if (gl) probe.picture = readPicture(gl);
    },
    skipDrawingUntil(steps): void {
      const gl = findGl();
      for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
        const draw = gl && Reflect.get(gl, name)?.bind(gl);
        if (draw) Reflect.set(gl, name, (...args: unknown[]) => probe.steps >= steps && draw(...args));
      }
    },
    async time(frames, isDrawn): Promise<{ main: number[]; wall: number[] }> {
      const gl = findGl();
      // Reading a pixel waits for the GPU process, whose work would otherwise land in another frame's time.
      const finish = (): void => gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      const [main, wall]: number[][] = [[], []];
      const expected = probe.steps + frames;
      for (let frame = 0; frame < frames; frame++) {
        const start = performance.now();
        showFrame(1000 / 60);
        main.push(performance.now() - start);
        if (isDrawn) finish();
        wall.push(performance.now() - start);
      }
      finish();
      if (probe.steps !== expected) throw new Error('a frame did not take exactly one step');
      return { main, wall };
    },
  };
}

/** A page in a process of its own. */
export async function blankPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.on('pageerror', (error) => console.error(`${page.url()}: ${error.stack}`));
  page.on(
    'console',
    (line) => line.type() === 'error' && !/404/.test(line.text()) && console.error(line.text()),
  );
  // tsx wraps named functions in a call to this, also in those that are sent into a page.
  await page.addInitScript('globalThis.__name = (named) => named');
  return page;
}

export async function openProbed(browser: Browser, url: string): Promise<Page> {
  const page = await blankPage(browser);
  await stepByHand(page);
  await page.addInitScript(installProbe);
  await page.goto(url);
  await page.evaluate(() => probe.playToStep(1));
  return page;
}
