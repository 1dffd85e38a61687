import type { Undo } from '../../driver/events.ts';
import { reportUnsaved } from './notices.ts';
import type { Page } from './page.ts';

/** Writes the player's changes to their stored record, one write at a time. */
export function storePlayer(page: Pick<Page, 'overlay' | 'player' | 'store' | 'words'>): Undo {
  const { player, store } = page;
  let isWriting = false;

  async function write(): Promise<void> {
    const { unsaved } = player;
    const isEmpty = Object.keys({ ...unsaved.flags, ...unsaved.settings }).length === 0;
    if (isWriting || isEmpty || !store || player.isGuest) return;
    isWriting = true;
    try {
      for (let written = ''; written !== JSON.stringify(unsaved);) {
        written = JSON.stringify(unsaved);
        await store.updatePlayer(JSON.parse(written));
      }
      player.markStored();
    } catch (error) {
      reportUnsaved(page, error);
    }
    isWriting = false;
  }

  void write();
  return player.on('save', write);
}
