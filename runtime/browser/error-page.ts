import { ENTRY_FRAME, LABEL, SCREEN, STACK, STACK_DEPTH, STAGE } from '../array/cells.ts';
import { button, element } from './dom.ts';
import type { Session } from './session.ts';

function backAtFirstScreen(checkpoint: Int32Array): Int32Array {
  const gameflag = checkpoint.slice().fill(0, STACK, STACK_DEPTH + 1);
  for (const cell of [SCREEN, STAGE, ENTRY_FRAME, LABEL]) gameflag[cell] = 0;
  return gameflag;
}

/** Both ways on start from the last checkpoint, so nothing that the failed screen wrote survives. */
export function showErrorPage(session: Session, error: unknown): void {
  const { checkpoint } = session.runner;
  const retry = button('Retry', () => session.start({ gameflag: checkpoint }, { isRetry: true }));
  const panel = session.overlay.cover(
    element('h2', {}, 'Something went wrong'),
    element('p', {}, 'Your saves are safe.'),
    element('pre', {}, error instanceof Error ? error.message : String(error)),
    retry,
    button('Back to title', () => session.start({ gameflag: backAtFirstScreen(checkpoint) })),
    ...(session.store
      ? [
          button('Load', () => session.openMenu('load')),
          button('Download replay', async () => (await import('./saving.ts')).downloadReplay(session)),
        ]
      : []),
  );
  panel.role = 'alert';
  retry.focus();
}
