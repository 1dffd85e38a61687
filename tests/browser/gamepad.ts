// A simulated gamepad. It stands in for `navigator.getGamepads`, since no browser lets a test plug one in.

import type { Page } from 'playwright-core';
import { runFrames } from './harness/index.ts';

declare global {
  var pads: ({ id: string; mapping: string; axes: number[]; buttons: { pressed: boolean }[] } | null)[];
}

export const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  Back: 8,
  Start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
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

/** `slot` is the browser's index for it, and `axes` is where they rest. */
export async function plugIn(
  page: Page,
  { slot = 1, mapping = 'standard', axes = [0, 0, 0, 0] } = {},
): Promise<Pad> {
  const released = Array.from({ length: 17 }, () => ({ pressed: false }));
  await page.evaluate(
    ({ at, pad }) => {
      window.pads ??= [null, null, null, null];
      pads[at] = pad;
      navigator.getGamepads = () => pads as unknown as Gamepad[];
      dispatchEvent(new Event('gamepadconnected'));
    },
    { at: slot, pad: { id: 'Pad', mapping, axes, buttons: released } },
  );

  async function set(button: Button, isDown: boolean): Promise<void> {
    await page.evaluate(
      async ({ at, index, pressed }) => {
        pads[at]!.buttons[index].pressed = pressed;
        showFrame(1000 / 60);
        await finishLoading();
      },
      { at: slot, index: BUTTONS[button], pressed: isDown },
    );
  }

  async function press(...buttons: Button[]): Promise<void> {
    for (const button of buttons) for (const isDown of [true, false]) await set(button, isDown);
  }

  return {
    set,
    press,
    async tilt(x, y) {
      await page.evaluate(({ at, tilt }) => void (pads[at]!.axes = tilt), { at: slot, tilt: [x, y] });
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
      await page.evaluate((at) => {
        pads[at] = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }, slot);
      await runFrames(page, 1);
    },
  };
}
