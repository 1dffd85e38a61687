// Answers `g.continuesAt`. The saves are read only once a screen asks, so other games pay nothing for it.

import { type Undo, undoAll } from '../../driver/events.ts';
import type { SlotView } from '../../runner/save-store.ts';
import type { Page } from '../page/page.ts';

export function labelContinue(
  { driver, painter, player, words }: Pick<Page, 'driver' | 'painter' | 'player' | 'words'>,
  findSlot: () => Promise<SlotView | undefined>,
): Undo {
  let label = '';
  let isStale = true;

  function show(slot: SlotView | undefined): void {
    const { place, playthrough } = (slot?.canLoad && slot.summary) || {};
    const title = words.ofGame(playthrough?.title ?? '');
    label = [...new Set([title, place])].filter(Boolean).join(' · ');
    painter.invalidate();
  }

  function continuesAt(): string {
    if (isStale) findSlot().then(show, () => show(undefined));
    isStale = false;
    return label;
  }

  return undoAll(
    painter.extendDisplay({ continuesAt }),
    driver.on('departure', (): void => {
      label = '';
      isStale = true;
    }),
    // The record is read again after every change to the saves, and when the tab gets the focus back.
    player.on('change', () => (isStale = true)),
  );
}
