// Gives an error that a screen has thrown its file and line, before the error page shows it.

import type { ViteHotContext } from 'vite/types/hot.d.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { Undo } from '../../runtime/driver/events.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { messageWithHint } from '../../runtime/faults/suggest.ts';
import { type Located, LOCATED, onMessage, THROWN, type Thrown } from './messages.ts';

/** The error page must still come if the server has gone. */
const PATIENCE_MS = 2000;

export function locateErrors(
  { driver, status }: Pick<FirstPage, 'driver' | 'status'>,
  hot: ViteHotContext,
): Undo {
  function ask(thrown: Thrown): Promise<Located> {
    let stopListening: Undo;
    return new Promise<Located>((resolve): void => {
      stopListening = onMessage(hot, LOCATED, resolve);
      setTimeout(() => resolve({}), PATIENCE_MS);
      hot.send(THROWN, thrown);
    }).finally(() => stopListening());
  }

  return driver.on('failure', (failure): void => {
    const { error } = failure;
    if (!(error instanceof Error) || 'faults' in error) return;
    const locating = ask({ stack: error.stack ?? '', message: messageWithHint(error) }).then(
      ({ fault }): void => {
        if (fault)
          failure.error = Object.assign(new Error(formatFault(fault), { cause: error }), { faults: [fault] });
      },
    );
    void status.wait(locating);
  });
}
