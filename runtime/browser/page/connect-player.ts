// Passes the player's `keep` flags between their record and the running game, and applies their settings.

import { type Undo, undoAll } from '../../driver/events.ts';
import { reportUnsaved } from './notices.ts';
import type { Page } from './page.ts';

type Parts = Pick<
  Page,
  'container' | 'controls' | 'driver' | 'overlay' | 'player' | 'sound' | 'status' | 'words'
>;

export function connectPlayer(page: Parts): Undo {
  const { container, controls, driver, player, sound, status } = page;

  function apply(): void {
    sound.speakers?.refresh();
    controls.rebind(player.settings.bindings);
    container.lang = player.language;
    if (status.state !== 'loading' && !driver.failure)
      player.handOver().forEach((value, cell) => driver.write(cell, value));
  }

  return undoAll(
    driver.on('frame', () => player.noticeChanges(driver.gameflag)),
    // A screen's `main` may set a record too. But a seek only brings back values from the game's own past.
    driver.on(
      'entry',
      ({ cause }) => (cause !== 'seek' || player.isGuest) && player.noticeChanges(driver.gameflag),
    ),
    driver.on('swap', (project) => player.swap(project)),
    // The record may have changed while a screen was loading.
    status.on('change', apply),
    player.on('change', apply),
    player.on('unsaved', (error) => reportUnsaved(page, error)),
  );
}
