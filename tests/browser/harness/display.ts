// Replaces `requestAnimationFrame` in the page, so that a game runs exactly the frames that a test asks
// for, however slow the machine is.

import type { BrowserContext, Page } from 'playwright-core';

declare global {
  /** In the page: shows one frame, this many milliseconds after the last. */
  function showFrame(elapsed: number): void;
  /** In the page: shows frames for as long as the game is loading. None of them updates it. */
  function finishLoading(): Promise<void>;
}

function replaceDisplay(): void {
  const waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.showFrame = (elapsed) => {
    now += elapsed;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  window.finishLoading = async () => {
    // The touch layer comes with the last of the runtime's code.
    while (!document.querySelector('[data-state]:not([data-state=loading]) .gameflag-touch')) {
      // A fade needs frames. Once the game plays, a frame would be an update that no test asked for.
      if (document.querySelector('[data-state=loading]')) showFrame(1000 / 60);
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}

/** Call before the page opens. */
export async function stepByHand(target: Page | BrowserContext): Promise<void> {
  await target.addInitScript(replaceDisplay);
}

/** Waits until the game is no longer loading. */
export function settle(page: Page): Promise<void> {
  return page.evaluate(() => finishLoading());
}

/** Shows this many frames, and waits out any load between them. At 60 Hz, each is one update. */
export function runFrames(page: Page, frames: number, hz: number = 60): Promise<void> {
  return page.evaluate(
    async ([count, elapsed]) => {
      await finishLoading();
      for (let frame = 0; frame < count; frame++) {
        showFrame(elapsed);
        await finishLoading();
      }
    },
    [frames, 1000 / hz],
  );
}

/** Presses and releases a key, and runs the one frame in which the game sees it. */
export async function tap(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await runFrames(page, 1);
}
