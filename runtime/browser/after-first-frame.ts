// All that a game does not need in order to show its first frame.

import type { Undo } from '../driver/events.ts';
import type { Request } from '../runner/exits.ts';
import { releaseKeysOnCommand } from './devices/command-key.ts';
import { ignoreDoubleTaps } from './devices/double-taps.ts';
import { admitFriends } from './devices/friends.ts';
import { watchGamepads } from './devices/gamepads.ts';
import { labelKeysByDevice } from './devices/labels.ts';
import { stopOuterScrolling } from './devices/outer-scrolling.ts';
import { PictureMarks } from './devices/picture-marks.ts';
import { Seats } from './devices/seats.ts';
import { mendStoredBindings } from './devices/stored-bindings.ts';
import { addTextInput } from './devices/text-input.ts';
import { addTouchControls } from './devices/touch-controls.ts';
import { addStyles } from './dom/elements.ts';
import { type Lifetime, whenReady } from './dom/lifetime.ts';
import { keepOfflineCopy } from './offline/keep-copy.ts';
import { connectPlayer } from './page/connect-player.ts';
import { createCover } from './page/cover.ts';
import { fadeOnJumps } from './page/fade.ts';
import { followFocus } from './page/focus.ts';
import { followLanguage } from './page/follow-language.ts';
import type { FirstPage, Page } from './page/page.ts';
import { useLateFonts } from './page/late-fonts.ts';
import { warnOfOldBrowser } from './page/old-browser.ts';
import { PANEL_STYLES } from './page/panel-styles.ts';
import { handlePausing } from './page/pausing.ts';
import { prefetchWhenIdle } from './page/prefetch.ts';
import { playSongs } from './page/songs.ts';
import { storePlayer } from './page/store-player.ts';
import { followSurroundings } from './page/surroundings.ts';
import { fetchReading } from './reading/fetch-reading.ts';
import { createRecovery } from './recovery/recovery.ts';
import { acceptDroppedSaves } from './saving/dropped-files.ts';
import { listenToOtherTabs } from './saving/other-tabs.ts';
import { startSaving } from './saving/saving.ts';
import { downloadFailure } from './words/download-failure.ts';
import { Words } from './words/words.ts';

export interface Extras {
  /** Does what a screen has asked of the host, other than a jump. */
  carryOut(request: Request): Promise<void>;
  startSong(): Promise<void>;
  showErrorPage(): Undo;
  reloadIfItHelps(error: unknown): Promise<void>;
}

export function attachExtras(first: FirstPage, lifetime: Lifetime): Extras {
  const { container, overlay, player, status, store } = first;
  const words = new Words(first.driver, player);
  const page: Page = { ...first, words, overlay: { ...overlay, cover: createCover(container) } };
  // Before the saving starts, so that an autosave finds the player's record up to date.
  lifetime.add(storePlayer(page));
  lifetime.add(connectPlayer(page));
  const songs = playSongs(page);
  const saving = store && startSaving({ ...page, store });
  const recovery = createRecovery(page, saving, lifetime);
  const seats = new Seats(() => page.driver.visit?.definition.players ?? 1);
  const marks = new PictureMarks(page);
  const reading = fetchReading(page, marks);
  const importMenu = (): Promise<typeof import('./menu/menu.ts')> => import('./menu/menu.ts');

  async function giveUpOnMenu(error: unknown): Promise<void> {
    status.resume();
    await status.wait(recovery.reloadIfItHelps(error));
    const { message } = error as Error;
    overlay.notify(
      words.say('The menu could not be opened: {}', words.say(downloadFailure(message) ?? message)),
    );
  }

  const undos = [
    addStyles(PANEL_STYLES),
    followFocus(page),
    followLanguage(page),
    useLateFonts(page),
    handlePausing(page),
    fadeOnJumps(page),
    releaseKeysOnCommand(page),
    followSurroundings(page),
    mendStoredBindings(page),
    labelKeysByDevice(page, seats),
    watchGamepads(page, seats, (code) => reading.current?.pressButton(code)),
    admitFriends(page, seats),
    marks.start(),
    addTouchControls(page, marks),
    ignoreDoubleTaps(page.container),
    addTextInput(page),
    stopOuterScrolling(page),
    prefetchWhenIdle(page, () => [store?.slots(), importMenu()]),
    keepOfflineCopy(page),
    store && listenToOtherTabs(page),
    store && acceptDroppedSaves(page),
    saving?.stop,
    songs.stop,
    reading.stop,
    status.during('menu', () =>
      whenReady(importMenu(), ({ showMenu }) => showMenu(page, saving, reading.current), giveUpOnMenu),
    ),
  ];
  undos.forEach((undo) => lifetime.add(undo));
  warnOfOldBrowser(page);

  return {
    ...recovery,
    startSong: songs.start,
    async carryOut(request): Promise<void> {
      if (request.type === 'menu') status.openMenu({ tab: request.tab });
      if (request.type === 'continue') await saving?.loadLatest();
    },
  };
}
