// A game in a single-page app: mounted and disposed of again and again, on a display that runs by itself.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildSite, copyFixtureGame, sharedBrowser, serve, type Server, statusOf } from './harness/index.ts';

declare global {
  function mountGame(): Promise<{ dispose(): void }> & { dispose(): void };
  var mounted: { dispose(): void };
  /** What the page has opened or asked for, and has not closed or cancelled. */
  function countOpen(): Record<string, number>;
  var canvases: WeakRef<HTMLCanvasElement>[];
}

const APP = `<!doctype html><title>App</title><link rel="icon" href="data:,">
<button>Play</button><main id="game" class="mine" lang="fr"></main>
<script type="module">
  import { mount } from 'gameflag/browser';
  import { openSaves } from 'gameflag/saves';
  import project from 'virtual:gameflag';
  window.mountGame = () => mount(document.getElementById('game'), project, { saves: openSaves(project) });
</script>`;

/** Runs in the page. */
function watchWhatOpens(): void {
  const kinds = ['frames', 'idleCallbacks', 'timers', 'observers', 'channels', 'databases', 'audio'];
  const open = Object.fromEntries(kinds.map((kind) => [kind, new Set<unknown>()]));
  const graphics: WeakRef<WebGL2RenderingContext>[] = [];
  const page = window as any;
  window.canvases = [];

  for (const [kind, ask, cancel] of [
    ['frames', 'requestAnimationFrame', 'cancelAnimationFrame'],
    ['idleCallbacks', 'requestIdleCallback', 'cancelIdleCallback'],
    ['timers', 'setTimeout', 'clearTimeout'],
  ]) {
    const [realAsk, realCancel] = [page[ask], page[cancel]];
    page[ask] = (task: (time: unknown) => void, ...rest: unknown[]) => {
      const id = realAsk((time: unknown) => (open[kind].delete(id), task(time)), ...rest);
      open[kind].add(id);
      return id;
    };
    page[cancel] = (id: number) => (open[kind].delete(id), realCancel(id));
  }

  function after(prototype: any, method: string, then: (target: any, result: any) => unknown): void {
    const real = prototype[method];
    prototype[method] = function (...args: unknown[]) {
      const result = real.apply(this, args);
      then(this, result);
      return result;
    };
  }
  for (const [kind, name, close] of [
    ['observers', 'ResizeObserver', 'disconnect'],
    ['channels', 'BroadcastChannel', 'close'],
    ['audio', 'AudioContext', 'close'],
  ]) {
    after(page[name].prototype, close, (made) => open[kind].delete(made));
    page[name] = class extends page[name] {
      constructor(...args: unknown[]) {
        super(...args);
        open[kind].add(this);
      }
    };
  }
  after(IDBFactory.prototype, 'open', (_, request) =>
    request.addEventListener('success', () => open.databases.add(request.result)),
  );
  after(IDBDatabase.prototype, 'close', (database) => open.databases.delete(database));
  after(HTMLCanvasElement.prototype, 'getContext', (canvas, context) => {
    if (!(context instanceof WebGL2RenderingContext)) return;
    graphics.push(new WeakRef(context));
    canvases.push(new WeakRef(canvas));
  });

  window.countOpen = () => ({
    ...Object.fromEntries(kinds.map((kind) => [kind, open[kind].size])),
    graphics: graphics.filter((context) => context.deref()?.isContextLost() === false).length,
    styleSheets: document.adoptedStyleSheets.length,
  });
}

let browser: Browser;
let server: Server;
beforeAll(async () => {
  const game = copyFixtureGame('rooms');
  writeFileSync(path.join(game, 'index.html'), APP);
  [browser, server] = await Promise.all([
    sharedBrowser({ webgl2: true }),
    buildSite(game).then((site) => serve(site.folder)),
  ]);
});
afterAll(() => server.close());

async function openApp() {
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  onTestFinished(() => page.close());
  const said: string[] = [];
  page.on('console', (message) => message.type() !== 'warning' && said.push(message.text()));
  page.on('pageerror', (error) => said.push(String(error)));
  await page.addInitScript(watchWhatOpens);
  await page.goto(server.url);
  const devtools = await page.context().newCDPSession(page);

  /** The listeners come from the browser's own records, however they were added. */
  async function leftBehind() {
    const listeners: string[] = [];
    for (const expression of ['window', 'document', 'document.fonts', 'game']) {
      const { result } = await devtools.send('Runtime.evaluate', { expression });
      const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
      listeners.push(...found.listeners.map(({ type }) => `${expression} ${type}`));
    }
    return { listeners, ...(await page.evaluate(() => ({ ...countOpen(), html: game.outerHTML }))) };
  }
  return { page, said, leftBehind, collectGarbage: () => devtools.send('HeapProfiler.collectGarbage') };
}
declare const game: HTMLElement;

const reaches = (page: Page, status: object) =>
  expect.poll(() => statusOf(page), { interval: 10 }).toMatchObject(status);

async function mountAndPlay(page: Page): Promise<void> {
  await page.evaluate(() => document.querySelector('button')!.focus());
  await page.evaluate(async () => void (window.mounted = await mountGame()));
  await expect.poll(() => page.evaluate(() => countOpen().channels), { interval: 10 }).toBe(1);
  await page.keyboard.press('h');
  await reaches(page, { screen: 'hall', state: 'playing' });
}

const LAST_MOMENTS: ((page: Page) => Promise<unknown>)[] = [
  async () => {},
  async (page) => {
    await page.keyboard.press('Escape');
    await expect.poll(() => page.evaluate(() => !!document.querySelector('.gameflag-slot'))).toBe(true);
  },
  (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  // A jump with a fade, which is still under way.
  (page) => page.keyboard.press('b'),
];

test('a game mounted and disposed of 20 times leaves no listener, frame callback, audio or anything else', async () => {
  const { page, said, leftBehind, collectGarbage } = await openApp();
  const before = await leftBehind();
  for (let round = 0; round < 20; round++) {
    await mountAndPlay(page);
    if (round === 0) {
      const during = await leftBehind();
      expect(during).toMatchObject({ frames: 1, audio: 1, graphics: 1, databases: 1, observers: 1 });
      expect(during.listeners).toContain('window keydown');
    }
    await LAST_MOMENTS[round % LAST_MOMENTS.length](page);
    await page.evaluate(() => mounted.dispose());
  }
  await expect.poll(leftBehind).toEqual(before);
  expect(said.filter((line) => !line.startsWith('enter '))).toEqual([]);

  await collectGarbage();
  expect(await page.evaluate(() => canvases.filter((canvas) => canvas.deref()).length)).toBe(0);
});

test('disposing autosaves, and a game disposed of before it has started never does start', async () => {
  const { page, said, leftBehind } = await openApp();
  const before = await leftBehind();
  await page.evaluate(async () => {
    const starting = mountGame();
    starting.dispose();
    await starting;
  });
  await expect.poll(leftBehind).toEqual(before);
  expect(said).toEqual([]);

  await mountAndPlay(page);
  await page.keyboard.type('mmz');
  await expect.poll(() => said).toContain('confirm in hall');
  await page.keyboard.press('c');
  await reaches(page, { screen: 'cellar', state: 'playing' });
  await page.evaluate(() => mounted.dispose());
  await expect.poll(leftBehind).toEqual(before);

  await page.evaluate(async () => void (await mountGame()));
  said.length = 0;
  await page.keyboard.press('l');
  await expect.poll(() => said).toContain('enter cellar with 2 coins');
});
