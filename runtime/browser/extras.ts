// Connects a page to the code in `after-first-frame.ts`, which is downloaded once the game is showing. If the
// player needs it sooner, or the download failed, it is asked for again then.

import type { Failure } from '../driver/driver-events.ts';
import { type Undo, undoAll } from '../driver/events.ts';
import type { Request } from '../runner/exits.ts';
import type { Extras } from './after-first-frame.ts';
import { element } from './dom/elements.ts';
import { after, type Lifetime, whenReady } from './dom/lifetime.ts';
import type { FirstPage } from './page/page.ts';

const RETRY_MS = 20_000;

export function connectExtras(page: FirstPage, lifetime: Lifetime): { fetch(): void } {
  const { container, driver, status, overlay, player, store } = page;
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

  /** The runtime's translations are part of the download that has failed. */
  const inOwnWords = (english: string, japanese: string): string =>
    player.language.startsWith('ja') ? japanese : english;

  /** If the download fails the game is still playable, so it is only tried again later. */
  function fetch(): void {
    load().catch((): void => {
      if (store) overlay.notify(inOwnWords('Not saved: no connection', '接続エラー：未保存'));
      lifetime.add(after(RETRY_MS, fetch));
    });
  }

  /** If the error page's own code cannot be downloaded, one button stands in for it. */
  function showError(): Undo {
    const retry = element(
      'button',
      { className: 'gameflag-cover', onclick: () => driver.retry(player.handOver()) },
      inOwnWords('No connection. Retry', '接続エラー：再試行'),
    );
    retry.style.inset = '40% 20%';
    const closeErrorPage = whenReady(
      load(),
      (extras) => extras.showErrorPage(),
      () => container.appendChild(retry).focus(),
    );
    return undoAll(closeErrorPage, () => retry.remove());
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
  lifetime.add(driver.on('entry', () => driver.visit!.song && load().then((extras) => extras.startSong())));
  return { fetch };
}
