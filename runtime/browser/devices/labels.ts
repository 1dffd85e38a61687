import type { Undo } from '../../driver/events.ts';
import { isPadCode, keyLabel } from '../page/controls.ts';
import type { Page } from '../page/page.ts';
import type { Naming } from './action-name.ts';
import { padLabel } from './gamepads.ts';
import { touchLabel } from './touch-controls.ts';

/** What is printed on each key of this player's keyboard, where the browser will say. */
let keyCaps: ReadonlyMap<string, string> | undefined;

const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
keyboard?.getLayoutMap().then(
  (layout) => (keyCaps = layout),
  () => {},
);

export function labelOf(code: string): string {
  if (isPadCode(code)) return padLabel(code);
  // The digit row is known by its digits, even where they need Shift.
  return (code.startsWith('Digit') ? undefined : keyCaps?.get(code)?.toUpperCase()) ?? keyLabel(code);
}

/** Has `g.binding` name an action's key or button on whichever device the player used last. */
export function labelKeysByDevice(page: Naming & Pick<Page, 'controls' | 'painter'>): Undo {
  const { controls, driver, painter } = page;
  function bindingLabel(action: string): string {
    const { bindings, device } = controls;
    if (device === 'touch') return touchLabel(page, action, driver.visit?.definition.touchControls);
    const codes = bindings[action] ?? [];
    return labelOf(codes.find((code) => isPadCode(code) === (device === 'gamepad')) ?? codes[0] ?? '?');
  }
  return painter.extendDisplay({ bindingLabel });
}
