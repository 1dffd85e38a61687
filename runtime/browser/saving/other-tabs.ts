import { type Undo, undoAll } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

/** A tab with an out-of-date high score would take a lower one for a record, and store that. */
export function listenToOtherTabs({ driver, player }: Pick<Page, 'driver' | 'player'>): Undo {
  const reread = (): Promise<void> => player.read();
  const stopOnFocus = listen(window, 'focus', reread);
  try {
    const tabs = new BroadcastChannel(`gameflag:${driver.project.game.id}`);
    return undoAll(
      stopOnFocus,
      () => tabs.close(),
      listen(tabs, 'message', reread),
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel takes no origin
      player.on('stored', () => tabs.postMessage('player')),
    );
  } catch {
    // A browser that denies this denies storage too, so the tabs have nothing to share.
    return stopOnFocus;
  }
}
