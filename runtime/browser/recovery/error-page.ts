import { type Undo, undoAll } from '../../driver/events.ts';
import { messageWithHint } from '../../faults/suggest.ts';
import { navigatePanel } from '../devices/panel-navigation.ts';
import { button, element } from '../dom/elements.ts';
import { goToTitle } from '../page/go-to-title.ts';
import type { Page } from '../page/page.ts';
import { downloadReplay } from '../saving/downloads.ts';
import { downloadFailure } from '../words/download-failure.ts';

type Parts = Pick<Page, 'controls' | 'driver' | 'overlay' | 'player' | 'status' | 'store' | 'words'>;

/** A button rather than a `<summary>`, so that a gamepad reaches it as it does the others. */
function unfoldButton(label: string, folded: HTMLElement): HTMLButtonElement {
  const toggle = button(label, (): void => {
    folded.hidden = !folded.hidden;
    toggle.ariaExpanded = String(!folded.hidden);
  });
  toggle.ariaExpanded = 'false';
  return toggle;
}

/** Retry and the title both start from the last checkpoint, so nothing that the failed screen wrote survives. */
export function showErrorPage(page: Parts, onRetry: () => unknown): Undo {
  const { controls, driver, overlay, status, store, words } = page;
  const { error } = driver.failure!;
  const message = messageWithHint(error);
  // An author under the dev server needs the file and the line. A player needs only to try again.
  const advice = 'devTools' in driver.project ? undefined : downloadFailure(message);
  const details = element('pre', { tabIndex: 0, hidden: !!advice }, message);
  const retry = button(words.say('Retry'), onRetry);
  const { panel, close } = overlay.cover(
    element('h2', {}, words.say('Something went wrong')),
    ...(advice ? [element('p', {}, words.say(advice))] : []),
    element('p', {}, words.say('Your saves are safe.')),
    details,
    retry,
    button(words.say('Back to title'), () => goToTitle(page)),
  );
  if (store) panel.append(button(words.say('Load'), () => status.openMenu({ tab: 'load' })));
  if (advice) panel.append(unfoldButton(words.say('Details'), details));
  else if (store) panel.append(button(words.say('Download replay'), () => downloadReplay(driver, store)));
  panel.role = 'alert';
  retry.focus();
  return undoAll(
    close,
    navigatePanel(panel, controls, () => {}),
  );
}
