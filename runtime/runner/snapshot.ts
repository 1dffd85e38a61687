// A snapshot is all that it takes to carry on: the checkpoint's array and, in a screen that does not
// keep its flags current, the input since then.

import type { Recording } from '../input/recording.ts';
import { type Bookmark, bookmarksOf, type ScriptSetback } from './bookmarks.ts';
import { hashOf } from './hash.ts';
import type { SaveOrigin } from './playthrough.ts';
import type { GameState } from './runner.ts';

/** Thirty minutes. */
export const MAX_REPLAY_TICKS: number = 30 * 60 * 60;

export interface Replay extends Recording {
  /** Of the stage and tables that it was played on. */
  fingerprint: number;
  /** Where it must end up. */
  hash: string;
}

export interface Snapshot {
  gameflag: Int32Array;
  replay?: Replay;
  /** One for each script that is running or has called a screen, outermost first. */
  bookmarks?: readonly Bookmark[];
  /** Why the snapshot starts earlier than the moment that was saved, if it does. */
  setback?: 'updated' | 'too-long' | ScriptSetback;
  /** Set on a snapshot that comes from a slot. */
  origin?: SaveOrigin;
}

/** An array of this game, with the bookmarks that it needs in order to outlast an edit. */
function withBookmarks(game: GameState, gameflag: Int32Array): Snapshot {
  const bookmarks = bookmarksOf(game.bookmarks, gameflag);
  return bookmarks.length > 0 ? { gameflag, bookmarks } : { gameflag };
}

/** The last checkpoint, without the input since. */
export function takeCheckpoint(game: GameState): Snapshot {
  return withBookmarks(game, game.checkpoint);
}

/** The running screen from its entry, however long ago that was. */
export function takeReplay(game: GameState): Snapshot {
  const { visit } = game;
  if (!visit) return takeCheckpoint(game);
  const { ticks, changes } = visit.recording;
  const replay = {
    ticks,
    changes: changes.slice(),
    fingerprint: visit.data?.fingerprint ?? 0,
    hash: hashOf(game),
  };
  return { ...withBookmarks(game, visit.entry), replay };
}

export function takeSnapshot(game: GameState): Snapshot {
  const { visit } = game;
  if (!visit || visit.hasCheckpointed || visit.recording.ticks === 0) return takeCheckpoint(game);
  return visit.recording.ticks > MAX_REPLAY_TICKS
    ? { ...takeCheckpoint(game), setback: 'too-long' }
    : takeReplay(game);
}
