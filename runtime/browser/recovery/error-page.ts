import { type Undo, undoAll } from '../../driver/events.ts';
import { messageWithHint } from '../../faults/suggest.ts';
import { navigatePanel } from '../devices/panel-navigation.ts';
import { button, element } from '../dom/elements.ts';
import { goToTitle } from '../page/go-to-title.ts';
import type { Page } from '../page/page.ts';
import { downloadReplay } from '../saving/downloads.ts';

type Parts = Pick<Page, 'controls' | 'driver' | 'overlay' | 'player' | 'status' | 'store' | 'words'>;

/** Retry and the title both start from the last checkpoint, so nothing that the failed screen wrote survives. */
export function showErrorPage(page: Parts, onRetry: () => unknown): Undo {
  const { controls, driver, overlay, status, store, words } = page;
  const { error } = driver.failure!;
  const retry = button(words.say('Retry'), onRetry);
  const { panel, close } = overlay.cover(
    element('h2', {}, words.say('Something went wrong')),
    element('p', {}, words.say('Your saves are safe.')),
    element('pre', { tabIndex: 0 }, messageWithHint(error)),
    retry,
    button(words.say('Back to title'), () => goToTitle(page)),
  );
  if (store) {
    panel.append(
      button(words.say('Load'), () => status.openMenu({ tab: 'load' })),
      button(words.say('Download replay'), () => downloadReplay(driver, store)),
    );
  }
  panel.role = 'alert';
  retry.focus();
  return undoAll(
    close,
    navigatePanel(panel, controls, () => {}),
  );
}
