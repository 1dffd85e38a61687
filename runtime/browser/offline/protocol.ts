// What the build, the page and the service worker agree on.

export const WORKER_FILE = 'gameflag-worker.js';

/** The name of the `<meta>` that says which build a page is. Only a game with `offline: true` has one. */
export const BUILD_META = 'gameflag-build';

/** A page sends this to the worker, which then brings the offline copy up to date. */
export interface CopyRequest {
  /** The build that the page is running. */
  build: string;
  /** Of an Ogg sound and its MP3 copy, only the one that this browser plays is stored. */
  playsOgg: boolean;
  /** The player's. Other languages' catalogs are stored only if they have been before. */
  language?: string;
}

/** The worker's answer. `stored` means that the first copy has just been made, and `ready` any later success. */
export type CopyResult = 'stored' | 'ready' | 'incomplete' | 'full';

export function buildOf(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>(`meta[name=${BUILD_META}]`)?.content;
}
