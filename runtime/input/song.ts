// A song is a clock. Its position is input like any other, in whole milliseconds, so a replay is judged
// exactly as it was played. If the host reports none, as in Node, each frame adds 1/60 of a second.

import type { Graphics } from '../drawing/graphics.ts';
import type { Sound } from '../assets/host.ts';
import { unknownName } from '../faults/unknown-name.ts';
import { ACTIONS, CHANNELS_PER_POINTER, POINTERS, SONG, STAMP_SHIFT } from './channels.ts';

/** Positions are milliseconds from the start of the audio, as the player hears it; negative in the lead-in. */
export interface Song {
  position(): number;
  /** When an action, or the pointer with this number, went down or came up. Ask in the frame that it did. */
  timeOf(button: string | number): number;
  /** The position to draw. It also advances between updates, and goes back for the count-in after a pause. */
  shownPosition(g: Graphics): number;
  /** Call it after the last note. The audio plays to its end, and a pause no longer ends in a count-in. */
  finish(): void;
}

export interface SongState {
  sound: Sound;
  leadIn: number;
  /** Milliseconds since the lead-in began. */
  elapsed: number;
  isFinished?: boolean;
}

export function advanceSong(state: SongState, channels: Int32Array): void {
  state.elapsed =
    channels[SONG] > 0 ? Math.max(state.elapsed, channels[SONG] - 1) : state.elapsed + 1000 / 60;
}

export function viewSong(state: SongState, channels: Int32Array, actions: readonly string[]): Song {
  const position = (): number => Math.round(state.elapsed) - state.leadIn;
  function channelOf(button: string | number): number {
    // A pointer's button follows its x and y.
    if (typeof button !== 'string') return POINTERS + button * CHANNELS_PER_POINTER + 2;
    if (!actions.includes(button)) throw unknownName('action', button, actions);
    return ACTIONS + actions.indexOf(button);
  }
  return {
    position,
    timeOf(button): number {
      const stamp = channels[channelOf(button)] >> STAMP_SHIFT;
      return stamp > 0 ? stamp - 1 - state.leadIn : position();
    },
    shownPosition: (g) => (g.songElapsed ?? state.elapsed) - state.leadIn,
    finish(): void {
      state.isFinished = true;
    },
  };
}
