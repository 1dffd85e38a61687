// A snapshot is all that it takes to carry on: the checkpoint's array and, in a screen that does not
// keep its flags current, the input since then.

import type { Recording } from '../input/recording.ts';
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
  /** Why the snapshot starts earlier than the moment that was saved, if it does. */
  setback?: 'updated' | 'too-long';
  /** Set on a snapshot that comes from a slot. */
  origin?: SaveOrigin;
}

/** The running screen from its entry, however long ago that was. */
export function takeReplay(game: GameState): Snapshot {
  const { visit, checkpoint } = game;
  if (!visit) return { gameflag: checkpoint };
  const { ticks, changes } = visit.recording;
  const replay = {
    ticks,
    changes: changes.slice(),
    fingerprint: visit.data?.fingerprint ?? 0,
    hash: hashOf(game),
  };
  return { gameflag: visit.entry, replay };
}

export function takeSnapshot(game: GameState): Snapshot {
  const { visit, checkpoint } = game;
  if (!visit || visit.hasCheckpointed || visit.recording.ticks === 0) return { gameflag: checkpoint };
  return visit.recording.ticks > MAX_REPLAY_TICKS
    ? { gameflag: checkpoint, setback: 'too-long' }
    : takeReplay(game);
}
