import { ENTRY_FRAME, LABEL, SCREEN, STACK, STACK_DEPTH, STAGE } from '../array/cells.ts';
import { button, element } from './dom.ts';
import { downloadReplay } from './downloads.ts';
import { listenToMenuKeys } from './menu/menu-keys.ts';
import { followAction } from './menu/navigation.ts';
import type { Session } from './session.ts';

export function atFirstScreen(checkpoint: Int32Array): Int32Array {
  const gameflag = checkpoint.slice().fill(0, STACK, STACK_DEPTH + 1);
  for (const cell of [SCREEN, STAGE, ENTRY_FRAME, LABEL]) gameflag[cell] = 0;
  return gameflag;
}

/** Both ways on start from the last checkpoint, so nothing that the failed screen wrote survives. */
export function showErrorPage(session: Session, error: unknown): void {
  const { checkpoint } = session.runner;
  const retry = button(session.say('Retry'), () => session.start(checkpoint, true));
  const panel = session.overlay.cover(
    element('h2', {}, session.say('Something went wrong')),
    element('p', {}, session.say('Your saves are safe.')),
    element('pre', { tabIndex: 0 }, error instanceof Error ? error.message : String(error)),
    retry,
    button(session.say('Back to title'), () => session.start(atFirstScreen(checkpoint))),
    ...(session.store
      ? [
          button(session.say('Load'), () => session.openMenu('load')),
          button(session.say('Download replay'), () => downloadReplay(session)),
        ]
      : []),
  );
  panel.role = 'alert';
  session.onMenuAction = (action): void => followAction(panel, action, () => {});
  listenToMenuKeys(panel, session);
  retry.focus();
}
