import type { Undo } from '../../driver/events.ts';
import { mendBindings } from '../../input/bindings.ts';
import type { Page } from '../page/page.ts';

/** Keeps the player's bindings usable when they come from another version of the game. */
export function mendStoredBindings({ driver, player }: Pick<Page, 'driver' | 'player'>): Undo {
  let checked: typeof player.settings.bindings;
  function mend(): void {
    const { bindings } = player.settings;
    if (!bindings || bindings === checked) return;
    checked = bindings;
    const changes = mendBindings(driver.project, bindings);
    if (Object.keys(changes).length > 0) player.changeSettings({ bindings: { ...bindings, ...changes } });
  }
  mend();
  return player.on('change', mend);
}
