// The second half of a double tap or click must not work a control that the first half put under the finger:
// the answer to "Delete?", or a save in a list that has just opened.

import { type Undo, undoAll } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';

const DOUBLE_TAP_MS = 500;
/** In CSS pixels. */
const DOUBLE_TAP_DRIFT = 44;

export function ignoreDoubleTaps(container: HTMLElement): Undo {
  let presses: PointerEvent[] = [];

  function notePress(press: PointerEvent): void {
    const isPartOfThis = ({ timeStamp, clientX, clientY }: PointerEvent): boolean =>
      press.timeStamp - timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.clientX - clientX, press.clientY - clientY) < DOUBLE_TAP_DRIFT;
    presses = [...presses.filter(isPartOfThis), press];
  }

  function judgeClick(click: MouseEvent): void {
    const panel = (click.target as Element).closest('button, label')?.closest('.gameflag-panel');
    // The system counts a mouse's clicks, but not always taps. A key's or a gamepad's click has a count of 0.
    const leastCount = presses.at(-1)?.pointerType === 'touch' ? 1 : 2;
    if (!panel || click.detail < leastCount) return;
    if (presses.slice(0, -1).every(({ target }) => panel.contains(target as Node))) return;
    click.preventDefault();
    click.stopPropagation();
  }

  return undoAll(
    listen(container, 'pointerdown', notePress, true),
    listen(container, 'click', judgeClick, true),
  );
}
