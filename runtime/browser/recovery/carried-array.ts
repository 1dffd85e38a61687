import type { Project } from '../../project/project.ts';
import type { SaveStore } from '../../runner/save-store.ts';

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
