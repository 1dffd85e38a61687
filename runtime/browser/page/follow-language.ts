// Keeps the page in step with the game's language, which the player, a screen or another tab may change.

import { type Undo, undoAll } from '../../driver/events.ts';
import type { Page } from './page.ts';
import { downloadFailure } from '../words/download-failure.ts';

type Parts = Pick<Page, 'container' | 'driver' | 'overlay' | 'painter' | 'player' | 'status' | 'words'>;

const RIGHT_TO_LEFT_SCRIPTS = /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/;

function isRightToLeft(language: string): boolean {
  try {
    return RIGHT_TO_LEFT_SCRIPTS.test(new Intl.Locale(language).maximize().script ?? '');
  } catch {
    // `game.ts` allows codes that `Intl` does not.
    return false;
  }
}

export function followLanguage({ container, driver, overlay, painter, player, status, words }: Parts): Undo {
  let shown: string | undefined;
  let isFetching = false;

  /** The driver plays no frame until the catalog is here. If it cannot be had, the language goes back. */
  async function fetchCatalog(): Promise<void> {
    isFetching = true;
    try {
      await driver.fetchCatalog();
      painter.invalidate();
    } catch (error) {
      const { message } = error as Error;
      player.chooseLanguage(shown ?? driver.project.game.languages[0]);
      overlay.notify(words.say(downloadFailure(message) ?? message));
    }
    isFetching = false;
  }

  function follow(): void {
    if (isFetching || driver.isLoading) return;
    if (driver.lacksCatalog && !driver.failure) return void status.wait(fetchCatalog());
    if (shown === player.language) return;
    shown = container.lang = player.language;
    // A menu that is still in English reads from the left, whatever the game's language.
    container.classList.toggle('gameflag-rtl', isRightToLeft(shown) && words.say('Options') !== 'Options');
  }

  follow();
  return undoAll(driver.on('frame', follow), status.on('change', follow), player.on('change', follow), () =>
    container.classList.remove('gameflag-rtl'),
  );
}
