import type { Undo } from '../../driver/events.ts';
import { JOIN, splitAction } from '../../input/player-actions.ts';
import { isPadCode, keyLabel } from '../page/controls.ts';
import type { Page } from '../page/page.ts';
import type { Naming } from './action-name.ts';
import { padLabel } from './gamepads.ts';
import type { Seats } from './seats.ts';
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
export function labelKeysByDevice(page: Naming & Pick<Page, 'controls' | 'painter'>, seats: Seats): Undo {
  const { controls, driver, painter } = page;
  const mouse = matchMedia('(any-pointer: fine)');

  function friendLabel(name: string): string {
    const { action, player } = splitAction(name);
    const [key] = controls.bindings[name] ?? [];
    const button = controls.bindings[action]?.find(isPadCode);
    const device = seats.deviceOf(player);
    if (device || action !== JOIN) return labelOf((typeof device === 'object' ? button : key) ?? '?');
    // A page cannot ask whether there is a keyboard. Where there is a mouse, there usually is.
    const hasKeyboard = controls.device === 'keyboard' || (controls.device !== 'touch' && mouse.matches);
    return [hasKeyboard && key, seats.hasSparePad && button]
      .flatMap((code) => (code ? labelOf(code) : []))
      .join(' / ');
  }

  function bindingLabel(action: string): string {
    if (splitAction(action).player > 1) return friendLabel(action);
    const { bindings, device } = controls;
    if (device === 'touch') return touchLabel(page, action, driver.visit?.definition.touchControls);
    const codes = bindings[action] ?? [];
    return labelOf(codes.find((code) => isPadCode(code) === (device === 'gamepad')) ?? codes[0] ?? '?');
  }
  return painter.extendDisplay({ bindingLabel });
}
