// Passes the player's `keep` flags between their record and the running game, and applies their settings.

import type { Entry } from '../../driver/driver-events.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import { noticeChanges } from './notice-changes.ts';
import type { Page } from './page.ts';

type Parts = Pick<Page, 'controls' | 'driver' | 'player' | 'sound' | 'status'>;

export function connectPlayer(page: Parts): Undo {
  const { controls, driver, player, sound, status } = page;

  function apply(): void {
    sound.speakers?.refresh();
    controls.rebind(player.settings.bindings);
    if (status.state !== 'loading' && !driver.failure)
      player.handOver().forEach((value, cell) => driver.write(cell, value));
  }

  /** A screen's `main` may set a record too. But a seek only brings back values from the game's own past. */
  function onEntry({ cause }: Entry): void {
    if (cause !== 'seek' || player.isGuest)
      noticeChanges(player, driver.failure ? driver.checkpoint : driver.gameflag);
  }

  // The game has been running while this code was downloaded.
  if (driver.entry) onEntry(driver.entry);
  apply();
  return undoAll(
    driver.on('frame', () => noticeChanges(player, driver.gameflag)),
    driver.on('entry', onEntry),
    driver.on('swap', (project) => player.swap(project)),
    // The record may have changed while a screen was loading.
    status.on('change', apply),
    player.on('change', apply),
  );
}
