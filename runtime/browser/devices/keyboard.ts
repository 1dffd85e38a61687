import { type Undo, undoAll } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

/** Keys are left alone while the menu or the error page is up, or the page's own controls have the focus. */
export function listenToKeyboard({ controls, status }: Pick<Page, 'controls' | 'status'>): Undo {
  function onKeyDown(event: KeyboardEvent): void {
    const isForPage = (event.target as Element).closest?.('input,textarea,select,button,a,[contenteditable]');
    if (event.defaultPrevented || isForPage || status.state === 'menu' || status.state === 'error') return;
    if ((event.ctrlKey && !event.altKey) || event.metaKey) return;
    if (event.key === 'Backspace') controls.type('\b');
    else if ([...event.key].length === 1) controls.type(event.key);
    if (!controls.isBound(event.code) || event.altKey) return;
    // Arrows and Space would scroll the page, or the page around an iframe.
    event.preventDefault();
    if (!event.repeat) controls.setKey(event.code, true, event.timeStamp);
  }
  return undoAll(
    listen(window, 'keydown', onKeyDown),
    listen(window, 'keyup', (event) => controls.setKey(event.code, false, event.timeStamp)),
  );
}
