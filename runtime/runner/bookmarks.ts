// The array says where a script is as one number, which is enough until the stage is edited. A bookmark goes
// with it into a save, and holds what it takes to find that place again, or else an earlier one.

import { CALLER_CELLS, LABEL, STACK, STACK_DEPTH } from '../array/cells.ts';

/** What stands around a step. Each number is the hash of a text, or 0 at the edge of a block. */
export interface Surroundings {
  previous: number;
  next: number;
  /** The answers and conditions that lead to its block, outermost first. */
  within: number[];
}

/** Describes a step so that it can be recognised in an edited event. */
export interface StepDescription {
  kind: string;
  id?: string;
  text: string;
  /** Every step of the event that has this kind and text. This one is at position `nth`. */
  twins: Surroundings[];
  nth: number;
  /** The hash of every text that it could be confused with. */
  known: number[];
}

/** Describes a place in one event. */
export interface EventPlace {
  event: string;
  /** A hash of the event's steps, to find it under a new name. */
  contents: number;
  /** Each `run` step that led here, and then the step itself. Empty at the event's start. */
  steps: StepDescription[];
}

/** A place in a script. The scripts kit writes and reads it. */
export interface Spot extends EventPlace {
  /** The `detour` steps that play will come back to, outermost first. */
  callers?: EventPlace[];
  /** The event that the script started in, if it has jumped since. */
  began?: string;
  /** The hash of each step that may change a flag, before the place and after it. */
  past: number[];
  future: number[];
  /** The hash of each step that has run and has a `restore`, in order. Absent if that is not known. */
  staged?: number[];
  /** A hash of all the steps before the place that have a `restore`. */
  scenery: number;
}

/** A label that the script has passed, with the array as it was there. */
export interface Fallback {
  gameflag: Int32Array;
  spot: Spot;
}

export interface Bookmark {
  /** How many callers the script's screen has. */
  depth: number;
  /** The id that the array holds for the place. */
  label: number;
  /** Of the stage that it was made in. Absent if the game's code has changed since. */
  fingerprint?: number;
  spot: Spot;
  /** Oldest first. */
  fallbacks: readonly Fallback[];
  /** For the dev server: play stays on the line, or on what has taken its place, whatever else has changed. */
  isPinned?: boolean;
}

/** `line-changed` goes back to a fallback. With `scene-changed`, not even one of those could be trusted. */
export type ScriptSetback = 'line-changed' | 'scene-changed';

export interface Relocated {
  /** The id of the place to carry on from. */
  label: number;
  /** Absent if no event is running there. */
  bookmark?: Bookmark;
  /** The array to carry on from, if it is not the save's own. */
  gameflag?: Int32Array;
  setback?: ScriptSetback;
}

/** What the scripts kit does for the runner and the driver. */
export interface ScriptHooks {
  /** Given the last checkpoint, returns a newer one if the script reached a line in this frame. */
  endFrame(checkpoint: Int32Array): Int32Array | undefined;
  /** Finds a bookmark's place in today's events. */
  relocate(bookmark: Bookmark): Relocated;
}

/** The cell that holds the label of the screen at this depth: the running one, or a caller. */
export function labelCell(gameflag: Int32Array, depth: number): number {
  return depth === gameflag[STACK_DEPTH]
    ? LABEL
    : STACK + depth * CALLER_CELLS.length + CALLER_CELLS.indexOf(LABEL);
}

export function bookmarkAt(
  bookmarks: readonly Bookmark[],
  gameflag: Int32Array,
  depth: number,
): Bookmark | undefined {
  return bookmarks.findLast(
    (each) => each.depth === depth && each.label === gameflag[labelCell(gameflag, depth)],
  );
}

/** The bookmarks of the scripts that are running in this array, outermost first. */
export function bookmarksOf(bookmarks: readonly Bookmark[], gameflag: Int32Array): Bookmark[] {
  return Array.from({ length: gameflag[STACK_DEPTH] + 1 }).flatMap(
    (_, depth) => bookmarkAt(bookmarks, gameflag, depth) ?? [],
  );
}
