import { CELL_WRITES, createChannels } from '../input/channels.ts';
import type { Recording } from '../input/recording.ts';
import type { Request } from './exits.ts';
import type { Runner } from './runner.ts';

export interface Playback {
  readonly done: boolean;
  /** Plays one recorded update. */
  step(): Request | undefined;
  /** Makes the writes from outside that came after the last update played. */
  flushWrites(): void;
}

/** Feeds a recording to a runner that has just entered the array where the recording began. */
export function createPlayback(runner: Runner, { ticks, changes }: Recording): Playback {
  const channels = createChannels(Object.keys(runner.project.actions).length);
  let tick = 0;
  let at = 0;

  function applyChanges(): void {
    for (; changes[at] === tick; at += 3) {
      const channel = changes[at + 1];
      if (channel >= CELL_WRITES) runner.write(channel - CELL_WRITES, changes[at + 2]);
      else channels[channel] = changes[at + 2];
    }
  }

  return {
    get done(): boolean {
      return tick >= ticks;
    },
    step(): Request | undefined {
      applyChanges();
      tick++;
      return runner.step(channels);
    },
    flushWrites: applyChanges,
  };
}
