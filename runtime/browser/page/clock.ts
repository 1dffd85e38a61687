// Turns the display's frames, at any rate, into updates at 60 Hz.

const MS_PER_UPDATE = 1000 / 60;
/** After a stall the game catches up this much, and lets the rest of the time go. */
const MOST_UPDATES = 6;
/** A frame this close to a whole number of updates counts as exact; else jitter gives 0, 2, 0, 2. */
const JITTER = 0.05;

export interface Clock {
  /** Where the display is between the last two updates, from 0 to 1. */
  readonly between: number;
  /** How many updates are due, after this many milliseconds. */
  advance(elapsed: number): number;
}

export function createClock(): Clock {
  const clock = {
    between: 1,
    advance(elapsed: number): number {
      const steps = Math.min(elapsed / MS_PER_UPDATE, MOST_UPDATES);
      const whole = Math.round(steps);
      const owed = clock.between - 1 + (whole > 0 && Math.abs(steps - whole) < JITTER ? whole : steps);
      const updates = Math.max(0, Math.ceil(owed - 1e-6));
      clock.between = owed - updates + 1;
      return updates;
    },
  };
  return clock;
}
