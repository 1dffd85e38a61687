// Moves through the menu or the error page by the game's own actions, so it works on whatever the player plays with.

import { type Undo, undoAll } from '../../driver/events.ts';
import { MENU_ACTIONS } from '../../input/bindings.ts';
import { clamp } from '../../math/numbers.ts';
import { listen } from '../dom/lifetime.ts';
import type { Controls } from '../page/controls.ts';

const DIRECTIONS: Record<string, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

function controlsIn(panel: HTMLElement): HTMLElement[] {
  return [...panel.querySelectorAll<HTMLElement>(':is(button,input,[tabindex="0"]):not(:disabled,[hidden])')];
}

/** Added to the cost of a move between the tabs and the page below them, so that it is the last resort. */
const CROSSING_COST = 1e6;

/** How far a control is from the focused one in a direction, or undefined if it does not lie that way. */
function costOfMove(
  page: Element,
  from: Element,
  to: Element,
  [dx, dy]: [number, number],
): number | undefined {
  const here = from.getBoundingClientRect();
  const there = to.getBoundingClientRect();
  if (page.contains(from) !== page.contains(to)) {
    // Rows scrolled out of sight pass behind the tabs, so the tabs count as above whatever their position.
    if (dy > 0 && page.contains(to)) return CROSSING_COST + there.top + there.left / 100;
    if (dy < 0 && page.contains(from)) return CROSSING_COST + Number(to.ariaCurrent !== 'true');
    return undefined;
  }
  const gapX = Math.max(there.left - here.right, here.left - there.right, 0);
  const gapY = Math.max(there.top - here.bottom, here.top - there.bottom, 0);
  if (dx) return (there.left - here.left) * dx > 0 && gapY === 0 ? gapX : undefined;
  const isAhead = dy > 0 ? there.top >= here.bottom : there.bottom <= here.top;
  // The next row wins however far aside its controls are, so that none is stepped over.
  return isAhead ? gapY + gapX / 100 + Math.abs(there.left - here.left) / 10_000 : undefined;
}

/** The control that lies most nearly in a direction from the focused one. */
function neighbour(panel: HTMLElement, from: Element, direction: [number, number]): HTMLElement | undefined {
  const page = panel.querySelector('.gameflag-page') ?? panel;
  const moves = controlsIn(panel).flatMap((control) => {
    const cost = costOfMove(page, from, control, direction);
    return cost === undefined ? [] : { control, cost };
  });
  return moves.toSorted((a, b) => a.cost - b.cost)[0]?.control;
}

function followAction(panel: HTMLElement, action: string, backOut: () => void): void {
  if (action === 'cancel' || action === 'menu') return backOut();
  const focused = document.activeElement as HTMLElement;
  if (focused === panel || !panel.contains(focused)) return controlsIn(panel)[0]?.focus();
  if (action === 'confirm') return focused.click();
  const direction = DIRECTIONS[action];
  if (!direction) return;
  if (focused instanceof HTMLInputElement && focused.type === 'range' && direction[0]) {
    const more = getComputedStyle(focused).direction === 'rtl' ? -1 : 1;
    focused.valueAsNumber = clamp(
      focused.valueAsNumber + more * direction[0] * Number(focused.step),
      0,
      Number(focused.max),
    );
    focused.dispatchEvent(new Event('input'));
  } else neighbour(panel, focused, direction)?.focus();
}

/** Gives the keyboard and gamepads to a panel. `backOut` is what cancelling does. */
export function navigatePanel(panel: HTMLElement, controls: Controls, backOut: () => void): Undo {
  const actionOf = (code: string): string | undefined =>
    MENU_ACTIONS.find((action) => controls.bindings[action].includes(code));

  function onKey(event: KeyboardEvent): void {
    const { code } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (controls.isCapturing && !['Tab', 'Escape', ''].includes(code)) {
      if (!event.repeat) controls.setKey(code, true, event.timeStamp);
      return event.preventDefault();
    }
    if (code === 'Tab') {
      const all = controlsIn(panel);
      const next = all.indexOf(document.activeElement as HTMLElement) + (event.shiftKey ? -1 : 1);
      all.at(next % all.length)?.focus();
      return event.preventDefault();
    }
    // The usual keys always work too, so that no remapping can lock a player out.
    const usual = code === 'Escape' ? 'menu' : /^Arrow(.*)/.exec(code)?.[1].toLowerCase();
    const action = usual ?? actionOf(code);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || action in DIRECTIONS) followAction(panel, action, backOut);
  }

  function onButton(action: string): boolean {
    followAction(panel, action, backOut);
    return true;
  }

  /** A held direction on a gamepad should get down a long page as quickly as a held key. */
  function onRepeat(code: string): void {
    const action = actionOf(code);
    if (action && action in DIRECTIONS) followAction(panel, action, backOut);
  }

  return undoAll(
    listen(document, 'keydown', onKey),
    controls.intercept(onButton),
    controls.on('repeat', onRepeat),
  );
}
