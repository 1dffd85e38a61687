// Works out where one step's redirects send each place that is gone.

import { redirected } from '../../runtime/project/places.ts';
import { lookUp, type Moves } from '../../runtime/project/update.ts';
import { hasPlace } from './names.ts';
import type { Step } from './step.ts';

/** Takes `screen` or `screen/stage`. Returns `screen/stage` in the step's new names, if it leads anywhere. */
export type PlaceFinder = (place: string) => string | undefined;

/** A place that still exists stays: its redirect applies when the save is loaded, for as long as it stands. */
export function placeFinder({ after, redirects }: Step): PlaceFinder {
  const day = {
    game: {
      redirects: Object.fromEntries(Object.entries(redirects).filter(([from]) => !hasPlace(after, from))),
    },
    screens: Object.fromEntries(Object.entries(after.screens).map(([name, stages]) => [name, { stages }])),
  };
  return (place) => {
    const [screen, stage = ''] = place.split('/');
    try {
      const found = redirected(day, { screen, stage });
      const target = `${found.screen}/${found.stage || (lookUp(after.screens, found.screen)?.[0] ?? '')}`;
      return hasPlace(after, target) ? target : undefined;
    } catch {
      // `check` reports redirects that go round in a circle.
      return undefined;
    }
  };
}

function placesGone({ before, after }: Step): string[] {
  return Object.entries(before?.screens ?? {}).flatMap(([screen, stages]) => {
    const kept = lookUp(after.screens, screen);
    if (kept === stages) return [];
    const has = new Set(kept);
    const gone = stages.filter((stage) => !has.has(stage)).map((stage) => `${screen}/${stage}`);
    return kept ? gone : [screen, ...gone];
  });
}

export function placeMoves(step: Step, find: PlaceFinder): Moves {
  const { after, redirects, newRedirects } = step;
  const stagesNamed = Object.keys(redirects).flatMap((from) => from.split('/')[1] ?? []);
  const sources = [...placesGone(step), ...newRedirects]
    .filter((place) => !hasPlace(after, place))
    .flatMap((place) => {
      const target = place.includes('/') ? undefined : find(place);
      const stages = target ? [...after.screens[target.split('/')[0]], ...stagesNamed] : [];
      return [place, ...stages.map((stage) => `${place}/${stage}`)];
    });
  // A stage that leads nowhere yet keeps its name, for a later step, and does not go with its screen.
  const moves = [...new Set(sources)].map((from) => [from, find(from) ?? (from.includes('/') && from)]);
  return Object.fromEntries(moves.filter(([, to]) => to));
}
