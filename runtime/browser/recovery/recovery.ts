// What the player can do once a game has failed.

import type { Undo } from '../../driver/events.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import type { Saving } from '../saving/saving.ts';
import { showErrorPage } from './error-page.ts';
import { prepareReload } from './reload.ts';

export interface Recovery {
  showErrorPage(): Undo;
  /** Resolves if a reload would not mend the error. Otherwise the page goes, and it never does. */
  reloadIfItHelps(error: unknown): Promise<void>;
}

export function createRecovery(page: Page, saving: Saving | undefined, lifetime: Lifetime): Recovery {
  const { driver, player, status } = page;
  let isRetrying = false;

  async function retry(): Promise<void> {
    isRetrying = true;
    const entered = driver.retry(player.handOver());
    status.resume();
    if (await entered) isRetrying = false;
  }

  return {
    showErrorPage: () => showErrorPage(page, retry),
    async reloadIfItHelps(error): Promise<void> {
      const wasRetry = isRetrying;
      isRetrying = false;
      await saving?.settled();
      if (!(await prepareReload(driver, saving?.playthrough(), error, wasRetry)) || lifetime.isOver) return;
      location.reload();
      await new Promise(() => {});
    },
  };
}
