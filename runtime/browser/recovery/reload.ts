// A redeployed site no longer has the files that this page would import, and an older browser never
// asks again for an import that once failed. One reload mends both; the array is carried across it.

import { PLAY_TIME } from '../../array/cells.ts';
import type { Driver } from '../../driver/driver.ts';
import { describeCheckpoint } from '../../runner/described-array.ts';
import type { Playthrough } from '../../runner/playthrough.ts';
import { takeCheckpoint } from '../../runner/snapshot.ts';
import { buildOf } from '../offline/protocol.ts';
import { type Carried, carriedKey } from './carried.ts';

/** An offline game names its build, which also changes when only a stage has. Otherwise the scripts tell. */
function versionOf(page: Document): string {
  return (
    buildOf(page) ??
    [...page.querySelectorAll('script[type=module]')].map((script) => script.getAttribute('src')).join()
  );
}

function carriedBy(driver: Driver, playthrough: Playthrough | undefined): Carried {
  const { project, checkpoint, failure } = driver;
  return {
    ...describeCheckpoint(project, takeCheckpoint(driver)),
    origin: playthrough && { playthrough, playTime: checkpoint[PLAY_TIME], savedAt: Date.now() },
    failedSlot: failure?.snapshot?.origin?.slot,
  };
}

/**
 * Leaves the array where the reloaded page will find it. Resolves to false if a reload would not help, or has
 * already been tried for this version of the page.
 */
export async function prepareReload(
  driver: Driver,
  playthrough: Playthrough | undefined,
  error: unknown,
  isRetry: boolean,
): Promise<boolean> {
  const evenIfUnchanged = isRetry && error instanceof TypeError && /import|module/i.test(error.message);
  const { id } = driver.project.game;
  try {
    const response = await fetch(location.href, { cache: 'no-cache' });
    const latest = versionOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
    const running = versionOf(document);
    if (
      !response.ok ||
      (latest === running && !evenIfUnchanged) ||
      sessionStorage[`${id} reloaded`] === running
    )
      return false;
    sessionStorage[`${id} reloaded`] = running;
    sessionStorage[carriedKey(driver.project)] = JSON.stringify(carriedBy(driver, playthrough));
  } catch {
    // Offline, or with nowhere to keep the array, a reload would lose the game.
    return false;
  }
  return true;
}
