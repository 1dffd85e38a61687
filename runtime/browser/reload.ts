// A redeployed site no longer has the files that this page would import, and an older browser never
// asks again for an import that once failed. One reload mends both; the array is carried across it.

import type { Project } from '../runner/project.ts';
import type { SaveStore } from '../runner/save-store.ts';
import { describeArray } from '../runner/snapshot.ts';

function scriptsOf(page: Document): string {
  return [...page.querySelectorAll('script[type=module]')].map((script) => script.getAttribute('src')).join();
}

/** Resolves to false if a reload would not help, or has already been tried for this version of the page. */
export async function reloadIfItHelps(
  project: Project,
  gameflag: Int32Array,
  evenIfUnchanged: boolean,
): Promise<boolean> {
  const { id } = project.game;
  try {
    const response = await fetch(location.href, { cache: 'no-cache' });
    const latest = scriptsOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
    const running = scriptsOf(document);
    if (
      !response.ok ||
      (latest === running && !evenIfUnchanged) ||
      sessionStorage[`${id} reloaded`] === running
    )
      return false;
    sessionStorage[`${id} reloaded`] = running;
    sessionStorage[`${id} carried`] = JSON.stringify(describeArray(project, gameflag));
  } catch {
    // Offline, or with nowhere to keep the array, a reload would lose the game.
    return false;
  }
  location.reload();
  return true;
}

/** The array that the page left for itself before reloading, if it did. */
export async function takeCarriedArray(project: Project, store?: SaveStore): Promise<Int32Array | undefined> {
  const key = `${project.game.id} carried`;
  try {
    const carried = JSON.parse(sessionStorage[key]);
    sessionStorage.removeItem(key);
    return carried.build === project.build
      ? Int32Array.from(carried.gameflag)
      : (await store?.slots())?.translate(carried);
  } catch {
    // Nothing was left, or this build cannot read it: the game starts from its first screen.
    return undefined;
  }
}
