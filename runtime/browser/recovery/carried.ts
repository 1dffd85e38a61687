// What a page leaves for itself across a reload.

import type { Project } from '../../project/project.ts';
import type { DescribedCheckpoint } from '../../runner/described-array.ts';
import type { SaveOrigin } from '../../runner/playthrough.ts';
import type { SaveStore } from '../../runner/save-store.ts';
import type { Snapshot } from '../../runner/snapshot.ts';

/** The array at the last checkpoint, and the playthrough that it belongs to. */
export interface Carried extends DescribedCheckpoint {
  origin?: SaveOrigin;
  /** It was this slot that could not be loaded, and it holds more than the array. */
  failedSlot?: string;
}

export function carriedKey({ game }: Project): string {
  return `${game.id} carried`;
}

export async function takeCarried(project: Project, store?: SaveStore): Promise<Snapshot | undefined> {
  try {
    const carried: Carried = JSON.parse(sessionStorage[carriedKey(project)]);
    sessionStorage.removeItem(carriedKey(project));
    if (!store)
      return carried.build === project.build ? { gameflag: Int32Array.from(carried.gameflag) } : undefined;
    const slots = await store.slots();
    return carried.failedSlot
      ? await slots.load(carried.failedSlot)
      : { ...slots.translate(carried), origin: carried.origin };
  } catch {
    // Nothing was left, or this build cannot read it: the game starts from its first screen.
    return undefined;
  }
}
