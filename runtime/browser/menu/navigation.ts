// Moves through the menu by the game's own actions, so it works on whatever the player plays with.

import { clamp } from '../../math/numbers.ts';

/** The actions that work the menu. They never share a key, or one of them could not be used there. */
export const MENU_ACTIONS = ['up', 'down', 'left', 'right', 'confirm', 'cancel', 'menu'];

export const DIRECTIONS: Record<string, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export function controlsIn(panel: HTMLElement): HTMLElement[] {
  return [...panel.querySelectorAll<HTMLElement>(':is(button,input):not(:disabled,[hidden])')];
}

/** The control that lies most nearly in a direction from the focused one. */
function neighbour(panel: HTMLElement, from: Element, [dx, dy]: [number, number]): HTMLElement | undefined {
  const page = panel.querySelector('.gameflag-page') ?? panel;
  const here = from.getBoundingClientRect();
  const scored = controlsIn(panel).flatMap((control) => {
    const box = control.getBoundingClientRect();
    const gapX = Math.max(box.left - here.right, here.left - box.right, 0);
    const gapY = Math.max(box.top - here.bottom, here.top - box.bottom, 0);
    // Rows scrolled out of sight pass behind the tabs, so those are always above, and always last.
    if (dy && page.contains(from) !== page.contains(control)) {
      return page.contains(control) === dy > 0
        ? [
            {
              control,
              cost: 1e6 + (dy > 0 ? box.top + box.left / 100 : Number(control.ariaCurrent !== 'true')),
            },
          ]
        : [];
    }
    const isAhead = dx
      ? (box.left - here.left) * dx > 0 && gapY === 0 && page.contains(from) === page.contains(control)
      : dy > 0
        ? box.top >= here.bottom
        : box.bottom <= here.top;
    // The next row wins however far aside its controls are, so that none is stepped over.
    return isAhead
      ? [{ control, cost: dx ? gapX : gapY + gapX / 100 + Math.abs(box.left - here.left) / 10_000 }]
      : [];
  });
  return scored.toSorted((a, b) => a.cost - b.cost)[0]?.control;
}

export function followAction(panel: HTMLElement, action: string, backOut: () => void): void {
  if (action === 'cancel' || action === 'menu') return backOut();
  const focused = document.activeElement as HTMLElement;
  if (focused === panel || !panel.contains(focused)) return controlsIn(panel)[0]?.focus();
  if (action === 'confirm') return focused.click();
  const direction = DIRECTIONS[action];
  if (!direction) return;
  if (focused instanceof HTMLInputElement && focused.type === 'range' && direction[0]) {
    focused.valueAsNumber = clamp(
      focused.valueAsNumber + direction[0] * Number(focused.step),
      0,
      Number(focused.max),
    );
    focused.dispatchEvent(new Event('input'));
  } else neighbour(panel, focused, direction)?.focus();
}
