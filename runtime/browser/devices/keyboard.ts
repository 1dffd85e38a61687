import type { Controls } from '../controls.ts';

const ARROWS: Record<string, string> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** "Z" for `KeyZ`, "←" for `ArrowLeft`. */
export function keyLabel(code: string): string {
  const name = code.replace(/^(Key|Digit|Arrow)/, '');
  return ARROWS[name] ?? name.replace('Escape', 'Esc');
}

/** While `isListening` is false, or the page's own controls have the focus, keys are left alone. */
export function listenToKeyboard(controls: Controls, isListening: () => boolean): void {
  addEventListener('keydown', (event): void => {
    const isForPage = (event.target as Element).closest?.('input,textarea,select,button,a,[contenteditable]');
    if (event.defaultPrevented || isForPage || !isListening()) return;
    if ((event.ctrlKey && !event.altKey) || event.metaKey) return;
    if (event.key === 'Backspace') controls.type('\b');
    else if ([...event.key].length === 1) controls.type(event.key);
    if (!controls.isBound(event.code) || event.altKey) return;
    // Arrows and Space would scroll the page, or the page around an iframe.
    event.preventDefault();
    if (!event.repeat) controls.setKey(event.code, true, event.timeStamp);
  });
  addEventListener('keyup', (event) => controls.setKey(event.code, false, event.timeStamp));
}
