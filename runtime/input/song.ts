// A song is a clock. Its position is input like any other, in whole milliseconds, so a replay is judged
// exactly as it was played. Where no host reports one, as in Node, it moves on with the frames.

import type { Graphics } from '../drawing/graphics.ts';
import type { Sound } from '../assets/host.ts';
import { noSuch } from '../faults/suggest.ts';
import { ACTIONS, POINTERS, SONG, STAMP_SHIFT } from './channels.ts';

/** Positions are milliseconds from the start of the audio, as the player hears it; negative in the lead-in. */
export interface Song {
  position(): number;
  /** When an action, or the pointer with this number, went down or came up. Ask in the frame that it did. */
  timeOf(button: string | number): number;
  /** For `draw`: it is up to the moment on any display, and runs back over the count-in after a pause. */
  shownPosition(g: Graphics): number;
  /** Nothing more is judged. The audio rings out, and a pause no longer ends in a count-in. */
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
  return {
    position,
    timeOf(button): number {
      if (typeof button === 'string' && !actions.includes(button))
        throw new Error(noSuch('action', button, actions));
      const stamp =
        channels[
          typeof button === 'string' ? ACTIONS + actions.indexOf(button) : POINTERS + button * 3 + 2
        ] >> STAMP_SHIFT;
      return stamp > 0 ? stamp - 1 - state.leadIn : position();
    },
    shownPosition: (g) => (g.songElapsed ?? state.elapsed) - state.leadIn,
    finish: () => void (state.isFinished = true),
  };
}
