// Turns keys, a gamepad's buttons and the wheel into a reader's commands.

import { type Undo, undoAll } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import { type Command, commandsByCode } from './commands.ts';

/** A trackpad sends many small turns, and goes on sending them after the fingers have left it. */
const WHEEL_PIXELS_PER_LINE = 40;
const WHEEL_MS_PER_LINE = 120;

const REPEATING: (Command | undefined)[] = ['back', 'forward'];

type Parts = Pick<Page, 'controls' | 'driver' | 'player' | 'view'>;

/** `carryOut` returns false if the command means nothing at present, and the browser then keeps the key. */
export function listenForCommands(
  page: Parts,
  carryOut: (command: Command) => boolean,
): { pressButton(code: string): void; stop: Undo } {
  const { controls, driver, view } = page;
  const wheel = { turned: 0, usedAt: -Infinity };

  function press(code: string, isRepeat: boolean): boolean {
    const command = commandsByCode(page).get(code);
    return !!command && (!isRepeat || REPEATING.includes(command)) && carryOut(command);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isForPage = (event.target as Element).closest?.('input,textarea,select,[contenteditable]');
    if (isForPage || event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(event.code, event.repeat)) event.preventDefault();
  }

  /** Only a game with rollback takes the wheel from the page around it. */
  function onWheel(event: WheelEvent): void {
    if (!driver.project.game.rollback || !driver.visit?.shownLine || event.ctrlKey) return;
    event.preventDefault();
    if (event.timeStamp - wheel.usedAt < WHEEL_MS_PER_LINE) return;
    wheel.turned += event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_PER_LINE);
    if (Math.abs(wheel.turned) < WHEEL_PIXELS_PER_LINE) return;
    carryOut(wheel.turned < 0 ? 'back' : 'forward');
    Object.assign(wheel, { turned: 0, usedAt: event.timeStamp });
  }

  return {
    pressButton: (code) => void press(code, false),
    stop: undoAll(
      listen(window, 'keydown', onKeyDown),
      listen(view.canvas, 'wheel', onWheel),
      controls.on('repeat', (code) => press(code, true)),
    ),
  };
}
