// A simulated gamepad. It stands in for `navigator.getGamepads`, since no browser lets a test plug one in.

import type { Page } from 'playwright-core';
import { runFrames } from './harness/index.ts';

declare global {
  var pad: { axes: number[]; buttons: { pressed: boolean }[] } | null;
}

export const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, Start: 9, up: 12, down: 13, left: 14, right: 15 };
type Button = keyof typeof BUTTONS;

export interface Pad {
  set(button: Button, isDown: boolean): Promise<void>;
  /** Each is down for one frame, and up for the next. */
  press(...buttons: Button[]): Promise<void>;
  tilt(x: number, y: number): Promise<void>;
  /** Presses a direction until the menu's focus is on the control of this name. */
  moveTo(name: string, direction: Button): Promise<void>;
  unplug(): Promise<void>;
}

export function focusedName(page: Page): Promise<string> {
  return page.evaluate(
    () => document.activeElement!.getAttribute('name') ?? document.activeElement!.textContent,
  );
}

export async function plugIn(page: Page): Promise<Pad> {
  await page.evaluate(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
  });

  async function set(button: Button, isDown: boolean): Promise<void> {
    await page.evaluate(
      async ({ index, pressed }) => {
        pad!.buttons[index].pressed = pressed;
        showFrame(1000 / 60);
        await finishLoading();
      },
      { index: BUTTONS[button], pressed: isDown },
    );
  }

  async function press(...buttons: Button[]): Promise<void> {
    for (const button of buttons) for (const isDown of [true, false]) await set(button, isDown);
  }

  return {
    set,
    press,
    async tilt(x, y) {
      await page.evaluate((axes) => void (pad!.axes = axes), [x, y]);
      await runFrames(page, 1);
    },
    async moveTo(name, direction) {
      const passed: string[] = [];
      for (let at = await focusedName(page); at !== name; at = await focusedName(page)) {
        if (passed.includes(at))
          throw new Error(`${direction} leads past ${passed.join(', ')}, not to ${name}`);
        passed.push(at);
        await press(direction);
      }
    },
    async unplug() {
      await page.evaluate(() => {
        window.pad = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      });
      await runFrames(page, 1);
    },
  };
}
