// Keeps the lines that have been read in step with the player's stored record, which other tabs add to.

import { type Undo, undoAll } from '../../driver/events.ts';
import type { ReadLines } from '../../reading/read-lines.ts';
import type { SaveStore } from '../../runner/save-store.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

const MS_BETWEEN_WRITES = 1000;

type Parts = Pick<Page, 'loop' | 'player' | 'status'>;

export function storeReadLines({ loop, player, status }: Parts, store: SaveStore, read: ReadLines): Undo {
  let writtenAt = -Infinity;
  let wasAway = false;

  /** A failure is not shown, since the autosave reports the same one. The lines go with the next write. */
  function write(): void {
    writtenAt = loop.now;
    if (!player.isGuest)
      read.store(async (added) => (await store.slots()).addReadLines(added)).catch(() => {});
  }

  function reread(): void {
    store
      .slots()
      .then(async (slots) => read.merge(await slots.readLines()))
      .catch(() => {});
  }

  reread();
  return undoAll(
    write,
    loop.on('after', () => loop.now - writtenAt >= MS_BETWEEN_WRITES && write()),
    // A player who has been to another tab comes back from a pause, and one who has imported a file from the menu.
    status.on('change', (state): void => {
      if (wasAway) reread();
      wasAway = state === 'paused' || state === 'menu';
      if (wasAway) write();
    }),
    listen(window, 'pagehide', write),
  );
}
