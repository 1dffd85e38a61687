import type { Undo } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

const SCROLLING_KEY = /^(Arrow|Page|Space$|Home$|End$)/;

/** In an iframe, keys that no action uses would scroll the page around it, and the game out of sight. */
export function stopOuterScrolling({ container }: Pick<Page, 'container'>): Undo | undefined {
  if (window === parent) return undefined;
  return listen(window, 'keydown', (event): void => {
    const fillsFrame = event.target === document.body && container.offsetHeight >= document.body.scrollHeight;
    const isShortcut = event.altKey || event.metaKey || event.ctrlKey;
    if (fillsFrame && !isShortcut && SCROLLING_KEY.test(event.code)) event.preventDefault();
  });
}
