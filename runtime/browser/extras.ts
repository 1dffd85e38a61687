// Connects a page to the code in `after-first-frame.ts`, which is downloaded once the game is showing. If the
// player needs it sooner, or the download failed, it is asked for again then.

import type { Failure } from '../driver/driver-events.ts';
import type { Undo } from '../driver/events.ts';
import type { Request } from '../runner/exits.ts';
import type { Extras } from './after-first-frame.ts';
import { after, type Lifetime, whenReady } from './dom/lifetime.ts';
import { reportUnsaved } from './page/notices.ts';
import type { Page } from './page/page.ts';

const RETRY_MS = 20_000;

export function connectExtras(page: Page, lifetime: Lifetime): { fetch(): void } {
  const { driver, status, overlay, store } = page;
  let loading: Promise<Extras> | undefined;

  function load(): Promise<Extras> {
    return (loading ??= import('./after-first-frame.ts').then(
      ({ attachExtras }) => attachExtras(page, lifetime),
      (error): never => {
        loading = undefined;
        throw error;
      },
    ));
  }

  /** If the download fails the game is still playable, so it is only tried again later. */
  function fetch(): void {
    load().catch((error): void => {
      if (store) reportUnsaved(page, error);
      lifetime.add(after(RETRY_MS, fetch));
    });
  }

  /** Plain text stands in for the error page until its code is here, and for good if that cannot be had. */
  function showError(): Undo {
    const plain = overlay.cover(String(driver.failure!.error));
    const closeErrorPage = whenReady(load(), (extras) => extras.showErrorPage());
    return (): void => {
      closeErrorPage();
      plain.close();
    };
  }

  /** A failed download may mean that the site has been redeployed. The error page waits until that is known. */
  function onFailure({ error, during }: Failure): void {
    if (during === 'loading')
      void status.wait(
        load().then(
          (extras) => extras.reloadIfItHelps(error),
          () => {},
        ),
      );
  }

  function onRequest(request: Request | undefined): void {
    if (!request || request.type === 'jump') return;
    const done = load().then((extras) => extras.carryOut(request));
    void status.wait(done.catch((error) => driver.fail({ error })));
  }

  lifetime.add(status.during('error', showError));
  lifetime.add(driver.on('failure', onFailure));
  lifetime.add(driver.on('frame', onRequest));
  return { fetch };
}
