// A playthrough is born at `newGame`, and every save that descends from it carries its id. A screen never
// sees any of this: it is how the host files saves.

import type { Text } from '../text/localize.ts';

export interface Playthrough {
  id: string;
  /** The next two are what `newGame` was told. */
  title?: Text;
  isSideMode?: boolean;
  /** Milliseconds since 1970. Absent for a save from before there were playthroughs. */
  startedAt?: number;
}

/** The save that a game was loaded from. */
export interface SaveOrigin {
  /** These two are absent for an array that a page has carried across its own reload. */
  slot?: string;
  checksum?: string;
  playthrough: Playthrough;
  playTime: number;
  savedAt: number;
  /** The slot's save was damaged, so this is the version before it. */
  isPrevious?: boolean;
}

/**
 * One unbroken stretch of a playthrough in one tab, from a new game or a load. Each of its autosaves comes
 * after the last, and so may replace it. An autosave of any other branch may hold progress that this one lacks.
 */
export interface Branch {
  id: string;
  playthrough: Playthrough;
  origin?: SaveOrigin;
  /** It has had an autosave stored. */
  hasSaved?: boolean;
}
