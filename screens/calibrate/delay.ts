// Works out a player's delay from taps along to the clicks.

import { DELAY_RANGE } from '../_shared/festival.ts';

/** Where the clicks are in `sound/clicks.ogg`, in milliseconds. */
export const CLICKS = { first: 1000, gap: 600, count: 24 };
/** The first clicks are for finding the beat. */
const WARM_UP = 4;
const FEWEST_TAPS = 8;
/** Half of the taps must be this near their median, or they were not following the clicks. */
const MOST_SCATTER_MS = 60;

/** How long after its click a tap came. Speakers are only ever late, so the range leans that way. */
export function offsetOf(time: number): number | undefined {
  const click = Math.floor((time - CLICKS.first - DELAY_RANGE.min) / CLICKS.gap);
  return click >= WARM_UP && click < CLICKS.count ? time - CLICKS.first - click * CLICKS.gap : undefined;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median, so that a few stray taps change nothing. Undefined if the taps do not agree on one. */
export function delayOf(offsets: readonly number[]): number | undefined {
  if (offsets.length < FEWEST_TAPS) return undefined;
  const middle = median(offsets);
  const scatter = median(offsets.map((offset) => Math.abs(offset - middle)));
  return scatter <= MOST_SCATTER_MS ? Math.round(middle) : undefined;
}
