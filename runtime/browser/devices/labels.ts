import type { Session } from '../session.ts';
import { isPadCode, padLabel } from './gamepads.ts';
import { keyLabel } from './keyboard.ts';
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

/** An action's key or button on whichever device the player used last. */
export function bindingLabel(session: Session, action: string): string {
  const { bindings, lastCode } = session.controls;
  if (lastCode in bindings)
    return touchLabel(session, action, session.runner.visit?.definition.touchControls || []);
  const codes = bindings[action] ?? [];
  return labelOf(codes.find((code) => isPadCode(code) === isPadCode(lastCode)) ?? codes[0] ?? '?');
}
