// Events that start when their time is up. The counts are in the flags, so they go on as they were after a
// load, a battle or the bag. They start afresh on each arrival at the map.

import type { Scripts } from 'gameflag';
import type { Field } from './context.ts';
import { FRAMES_PER_SECOND } from './flags.ts';

export interface Timers {
  /** Call once a frame while the hero is free. Says whether any is counting. */
  count(): boolean;
  /** Starts the one that has been due the longest, and says whether there was one. */
  startDue(): boolean;
}

export function createTimers({ flags, stage, resumedAt }: Field, scripts: Scripts): Timers {
  const { timerFrames } = flags;
  const timers = Object.entries(stage.events)
    .filter(([, { on }]) => on === 'timer')
    .map(([name, { seconds }], i) => ({ name, i, frames: Math.round(seconds! * FRAMES_PER_SECOND) }));
  if (!resumedAt()) timerFrames.fill(0);
  const overdueBy = ({ i, frames }: (typeof timers)[number]): number => timerFrames[i] - frames;

  return {
    count(): boolean {
      for (const { name, i } of timers) timerFrames[i] = scripts.isActive(name) ? timerFrames[i] + 1 : 0;
      return timers.some(({ i }) => timerFrames[i] > 0);
    },
    startDue(): boolean {
      const [due] = timers
        .filter((timer) => overdueBy(timer) >= 0)
        .toSorted((a, b) => overdueBy(b) - overdueBy(a));
      if (!due || !scripts.trigger(due.name, 'timer')) return false;
      // The frames that it waited for the hero's step to end count toward the next time.
      timerFrames[due.i] = overdueBy(due) % due.frames;
      return true;
    },
  };
}
