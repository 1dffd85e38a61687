// How a `pick` step chooses among the candidates that are available.

import type { Candidate, Saliency } from './steps.ts';
import type { Story } from './story.ts';

export const DEFAULT_SALIENCY: Saliency = 'best_least_recently_seen';

function withLowest(candidates: Candidate[], score: (candidate: Candidate) => number): Candidate[] {
  const lowest = candidates.reduce((least, each) => Math.min(least, score(each)), Infinity);
  return candidates.filter((each) => score(each) === lowest);
}

/** Only the differences between counts matter. So when one cannot rise, the others fall, and few bits will do. */
function countSeen(story: Story, chosen: Candidate, candidates: Candidate[]): void {
  if (chosen.seen === undefined || story.raise(chosen.seen)) return;
  for (const { seen } of candidates) if (seen !== undefined && seen !== chosen.seen) story.lower(seen);
}

/** Returns the position of the candidate to play, or −1 if none is available. */
export function pickCandidate(story: Story, candidates: Candidate[], saliency: Saliency): number {
  let best = candidates.filter(story.isAvailable);
  if (best.length === 0) return -1;
  const countsViews = saliency !== 'first' && saliency !== 'best';
  if (countsViews) best = withLowest(best, ({ seen }) => (seen === undefined ? 0 : Number(story.read(seen))));
  if (saliency !== 'first') best = withLowest(best, ({ priority = 0 }) => -priority);
  const chosen =
    best[saliency === 'random_best_least_recently_seen' ? Math.floor(story.random() * best.length) : 0];
  if (countsViews) countSeen(story, chosen, candidates);
  return candidates.indexOf(chosen);
}
