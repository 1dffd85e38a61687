// The date reaches a screen through two `keep` flags that the host fills in. So `main` can read it, each new
// second is recorded, and a game that does not declare the flags has nothing written.

import { type Flag, int } from '../flags/declare.ts';

/** 1 January 2020, UTC. Seconds from then fit in a flag until 2088. */
const EPOCH_MS = Date.UTC(2020, 0, 1);

export interface DateFlags {
  $seconds: number;
  /** Minutes that the player's clock is ahead of UTC. */
  $zone: number;
}

/** The player's own date and time. */
export interface GameDate {
  /** Since 1 January 2020, UTC: the same everywhere at one moment. It fits in an `int` flag. */
  seconds: number;
  /** Since 1 January 2020 on the player's calendar, so it goes up at their midnight. */
  days: number;
  year: number;
  /** From 1 to 12. */
  month: number;
  day: number;
  /** 0 is Sunday. */
  weekday: number;
  hour: number;
  minute: number;
}

/** Spread these into a screen's flags, to read them with `dateOf`. */
export function dateFlags(): { [Name in keyof DateFlags]: Flag<number> } {
  return { $seconds: int({ keep: true }), $zone: int({ min: -1440, max: 1440, keep: true }) };
}

export function dateOf({ $seconds: seconds, $zone }: DateFlags): GameDate {
  const localSeconds = seconds + $zone * 60;
  const local = new Date(EPOCH_MS + localSeconds * 1000);
  return {
    seconds,
    days: Math.floor(localSeconds / 86_400),
    year: local.getUTCFullYear(),
    month: local.getUTCMonth() + 1,
    day: local.getUTCDate(),
    weekday: local.getUTCDay(),
    hour: local.getUTCHours(),
    minute: local.getUTCMinutes(),
  };
}

/** The flags' values for a moment, in this machine's time zone. */
export function dateFlagsAt(moment: Date): Record<keyof DateFlags, number> {
  return { $seconds: Math.floor((moment.getTime() - EPOCH_MS) / 1000), $zone: -moment.getTimezoneOffset() };
}
