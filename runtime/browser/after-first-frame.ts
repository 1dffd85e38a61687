// All that a game does not need in order to show its first frame.

import type { Undo } from '../driver/events.ts';
import { watchGamepads } from './devices/gamepads.ts';
import { labelKeysByDevice } from './devices/labels.ts';
import { stopOuterScrolling } from './devices/outer-scrolling.ts';
import { addTouchControls } from './devices/touch-controls.ts';
import { addStyles } from './dom/elements.ts';
import type { Lifetime } from './dom/lifetime.ts';
import type { Page } from './page/page.ts';
import { PANEL_STYLES } from './page/panel-styles.ts';
import { prefetchWhenIdle } from './page/prefetch.ts';
import { createRecovery } from './recovery/recovery.ts';
import { acceptDroppedSaves } from './saving/dropped-files.ts';
import { listenToOtherTabs } from './saving/other-tabs.ts';
import { startSaving } from './saving/saving.ts';
import { inJapanese } from './words/japanese.ts';

export interface Extras {
  /** Downloads the menu, and resolves to the function that shows it. */
  loadMenu(): Promise<() => Undo>;
  continueLatest(): Promise<void>;
  showErrorPage(): Undo;
  reloadIfItHelps(error: unknown): Promise<void>;
}

export function attachExtras(page: Page, lifetime: Lifetime): Extras {
  const { store, player, overlay, words } = page;
  const saving = store && startSaving({ ...page, store });
  const recovery = createRecovery(page, lifetime);
  const importMenu = (): Promise<typeof import('./menu/menu.ts')> => import('./menu/menu.ts');
  const undos = [
    words.addLanguage('ja', inJapanese),
    addStyles(PANEL_STYLES),
    labelKeysByDevice(page),
    watchGamepads(page),
    addTouchControls(page),
    stopOuterScrolling(page),
    prefetchWhenIdle(page, () => [store?.slots(), importMenu()]),
    store && listenToOtherTabs(page),
    store && acceptDroppedSaves(page),
    saving?.stop,
  ];
  undos.forEach((undo) => lifetime.add(undo));
  if (!player.isLasting)
    overlay.notify(words.say('This browser is not letting the game store anything, so saves will not last.'));

  return {
    ...recovery,
    async loadMenu(): Promise<() => Undo> {
      const { showMenu } = await importMenu();
      return () => showMenu(page, saving);
    },
    continueLatest: async () => saving?.loadLatest(),
  };
}
