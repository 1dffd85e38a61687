// Connects a page to the code in `after-first-frame.ts`, which is downloaded once the game is showing. If the
// player needs it sooner, or the download failed, it is asked for again then.

import type { Failure } from '../driver/driver-events.ts';
import type { Undo } from '../driver/events.ts';
import type { Extras } from './after-first-frame.ts';
import { after, type Lifetime, whenReady } from './dom/lifetime.ts';
import { reportUnsaved } from './page/notices.ts';
import type { Page } from './page/page.ts';

const RETRY_MS = 20_000;

export function connectExtras(page: Page, lifetime: Lifetime): { fetch(): void } {
  const { driver, status, overlay, words, store } = page;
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

  /** Resolves at once if a reload would not mend this error. Otherwise the page goes, and it never does. */
  function reloadIfItHelps(error: unknown): Promise<void> {
    return status.wait(
      load().then(
        (extras) => extras.reloadIfItHelps(error),
        () => {},
      ),
    );
  }

  function showMenu(): Undo {
    const menu = load().then((extras) => extras.loadMenu());
    return whenReady(
      menu,
      (show) => show(),
      async (error): Promise<void> => {
        status.resume();
        await reloadIfItHelps(error);
        overlay.notify(words.say('The menu could not be opened: {}', (error as Error).message));
      },
    );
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

  function onFailure({ error, during }: Failure): void {
    if (during === 'loading') void reloadIfItHelps(error);
  }

  function continueLatest(): void {
    const loaded = load().then((extras) => extras.continueLatest());
    void status.wait(loaded.catch((error) => driver.fail({ error })));
  }

  lifetime.add(status.during('menu', showMenu));
  lifetime.add(status.during('error', showError));
  lifetime.add(driver.on('failure', onFailure));
  lifetime.add(
    driver.on('frame', (request): void => {
      if (request?.type === 'menu') status.openMenu({ tab: request.tab });
      if (request?.type === 'continue' && store) continueLatest();
    }),
  );
  return { fetch };
}
