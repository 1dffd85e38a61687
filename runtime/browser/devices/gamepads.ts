// Gamepads have no events, so they are read once a frame. A button is a key named `Pad0` and so on, by
// the standard layout; the left stick is the axes, and also stands in for the direction pad.

import { type Undo, undoAll } from '../../driver/events.ts';
import { AXIS_RANGE } from '../../input/channels.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

const BUTTON_LABELS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  '↑',
  '↓',
  '←',
  '→',
  'Home',
];
/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.25;
/** A direction goes down at the first tilt and up at the second, so that it does not flutter in between. */
const [PRESS_TILT, RELEASE_TILT] = [0.5, 0.35];
const DIRECTIONS = [
  { code: 'Pad12', axis: 1, sign: -1 },
  { code: 'Pad13', axis: 1, sign: 1 },
  { code: 'Pad14', axis: 0, sign: -1 },
  { code: 'Pad15', axis: 0, sign: 1 },
];
const PAD_CODES = BUTTON_LABELS.map((_, button) => `Pad${button}`);
/** Coarse steps keep a trembling thumb from filling the replay. */
const AXIS_STEPS = 16;
const MS_BEFORE_REPEAT = 400;
const MS_BETWEEN_REPEATS = 90;

export function padLabel(code: string): string {
  return BUTTON_LABELS[Number(code.slice(3))] ?? code;
}

export function watchGamepads({ controls, loop, status }: Pick<Page, 'controls' | 'loop' | 'status'>): Undo {
  /** For each button that is down, when it next repeats. */
  const down = new Map<string, number>();
  let isAnyConnected = false;

  function connected(): Gamepad[] {
    try {
      return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
      // An iframe may be forbidden them, and a page without HTTPS may not have them at all.
      return [];
    }
  }

  function poll(now: number): void {
    const pads = connected();
    isAnyConnected = pads.length > 0;
    const stick = pads
      .map(({ axes: [x = 0, y = 0] }) => [x, y])
      .find((axes) => Math.hypot(...axes) > DEAD_ZONE) ?? [0, 0];
    const tilt = Math.hypot(...stick);
    const gain = tilt && Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
    const [x, y] = stick.map((value) => (Math.round(value * gain * AXIS_STEPS) * AXIS_RANGE) / AXIS_STEPS);
    controls.setStick(x, y);
    PAD_CODES.forEach((code, button): void => {
      const direction = DIRECTIONS.find((each) => each.code === code);
      const isTilted =
        !!direction && stick[direction.axis] * direction.sign > (down.has(code) ? RELEASE_TILT : PRESS_TILT);
      const isDown = isTilted || pads.some((pad) => pad.buttons[button]?.pressed);
      if (isDown && now >= (down.get(code) ?? Infinity)) {
        down.set(code, now + MS_BETWEEN_REPEATS);
        controls.repeatKey(code);
      }
      if (isDown === down.has(code)) return;
      if (isDown) down.set(code, now + MS_BEFORE_REPEAT);
      else down.delete(code);
      controls.setKey(code, isDown, now);
    });
  }

  isAnyConnected = connected().length > 0;
  return undoAll(
    listen(window, 'gamepadconnected', () => (isAnyConnected = true)),
    listen(window, 'gamepaddisconnected', () => controls.device === 'gamepad' && status.pause()),
    loop.on('before', () => isAnyConnected && poll(loop.now)),
  );
}
