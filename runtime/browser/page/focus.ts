import { type Undo, undoAll } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from './page.ts';

/** Takes the keyboard, and pauses when the player looks away. */
export function followFocus({
  container,
  controls,
  status,
}: Pick<Page, 'container' | 'controls' | 'status'>): Undo {
  function lookAway(): void {
    controls.releaseAll();
    status.pause();
  }
  // In an iframe, keys go to the page around it until it takes the focus.
  window.focus();
  // A page's own Play button would keep the keys, and Enter would press it again.
  document.activeElement?.closest<HTMLElement>('button,a')?.blur();
  return undoAll(
    listen(container, 'pointerdown', () => window.focus()),
    listen(window, 'blur', lookAway),
    listen(document, 'visibilitychange', () => document.hidden && lookAway()),
  );
}
