// Finds the screens and stages that a released save may be in, and could no longer be loaded in.

import { closest } from '../../runtime/faults/suggest.ts';
import { placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import { lookUp, type Update } from '../../runtime/project/update.ts';
import { placeAfter } from '../../saves/renames.ts';
import { hasPlace, isFromFirstEngine, type Names, trail } from '../history/names.ts';
import { type Finding, lineToAdd } from './finding.ts';

function resolves(project: Project, screen: string, stage?: string): boolean {
  try {
    return placeNamed(project, screen, stage) !== undefined;
  } catch {
    return false;
  }
}

export function movedPlace(update: Update, place: string): string {
  const [screen, stage] = place.split('/');
  const moved = placeAfter(update, { screen, stage });
  return `${moved.screen}/${moved.stage}`;
}

export function placesOf({ screens }: Names): string[] {
  return Object.entries(screens).flatMap(([screen, stages]) =>
    (stages.length > 0 ? stages : ['']).map((stage) => `${screen}/${stage}`),
  );
}

/** Each as `screen/stage`, by the last name that the updates give it. */
export function lostPlaces(project: Project, history: readonly Names[]): string[] {
  let held = new Set<string>();
  for (const names of history) {
    const update = project.updates.find(({ release }) => release === names.since);
    const moved = [...held].map((place) => (update ? movedPlace(update, place) : place));
    held = new Set([...moved, ...placesOf(names)]);
  }
  for (const place of placesOf(history.at(-1)!)) held.delete(place);
  return [...held].filter((place) => !resolves(project, ...(place.split('/') as [string, string])));
}

/** The name that probably replaced a lost one: one that is new since the release, or else a similar name. */
function likelyReplacement(
  lost: string,
  today: readonly string[],
  then: readonly string[] = [],
): string | undefined {
  const had = new Set(then);
  const fresh = today.filter((name) => !had.has(name));
  return closest(lost, fresh) ?? fresh[0] ?? closest(lost, today);
}

export function missingPlaces(project: Project, latest: Names, lost: readonly string[]): Finding[] {
  const message = (what: string, from: string, to: string): string =>
    `released saves may be in the ${what} "${from}", which is gone. Add to game.ts: ${lineToAdd('redirects', from, to)}`;
  const messages = lost.map((place) => {
    const [screen, stage] = place.split('/');
    if (!resolves(project, screen)) {
      const other = likelyReplacement(screen, Object.keys(project.screens), Object.keys(latest.screens));
      return message('screen', screen, other ?? project.game.firstScreen);
    }
    const first = placeNamed(project, screen);
    const { stages } = project.screens[first.screen];
    const other = likelyReplacement(stage, stages, lookUp(latest.screens, screen)) ?? first.stage;
    return message('stage', place, other ? `${first.screen}/${other}` : first.screen);
  });
  return [...new Set(messages)].map((each) => ({ message: each }));
}

/**
 * A screen's redirect sends any stage that the new screen lacks to its first. That suits a stand-in, but not a
 * renamed screen, one of whose stages was renamed or removed with it.
 */
export function stagesLeftBehind(latest: Names, today: Names, update: Update): Finding[] {
  const redirects = today.redirects!;
  return Object.entries(latest.screens).flatMap(([from, stages]) => {
    const [screen] = movedPlace(update, `${from}/`).split('/');
    if (hasPlace(latest, screen) || !hasPlace(today, screen)) return [];
    const spellings = trail(from, (old) => lookUp(redirects, old));
    const stagesIn = (places: string[]): Set<string> =>
      new Set(
        places
          .map((place) => place.split('/'))
          .flatMap(([owner, stage]) => (spellings.includes(owner) ? stage : [])),
      );
    const [named, targets] = [Object.keys(redirects), Object.values(redirects)].map(stagesIn);
    const [had, has] = [new Set(stages), new Set(today.screens[screen])];
    const fresh = [...has].filter((stage) => !had.has(stage) && !targets.has(stage));
    const isRenamed = stages.some((stage) => has.has(stage) || named.has(stage));
    if (!isRenamed) return [];
    return stages
      .filter((stage) => !has.has(stage) && !named.has(stage))
      .map((stage) => {
        const line = lineToAdd(
          'redirects',
          `${from}/${stage}`,
          `${screen}/${closest(stage, fresh) ?? fresh[0] ?? today.screens[screen][0] ?? ''}`,
        );
        const message = `released saves may be in the stage "${from}/${stage}", which "${screen}" lacks, so they would start at its first. Add to game.ts: ${line}`;
        // Gameflag 0.1.0 allowed this.
        return { message, isWarning: isFromFirstEngine(latest) };
      });
  });
}

/**
 * Renumbering gives a released stage's name to another stage. A redirect cannot express that, since it holds
 * for jumps too, and follows chains. One redirect alone may just retire a stage, so that is only a warning.
 */
export function renumberedStages(latest: Names, today: Names): Finding[] {
  const fresh = Object.entries(today.redirects!).filter(
    ([from, to]) => from.includes('/') && lookUp(latest.redirects, from) !== to && hasPlace(latest, from),
  );
  const advice =
    'Stages cannot be renumbered: give the released ones their names back, and the new one a name that sorts between them, such as "1b"';
  return fresh.flatMap(([from, to]): Finding[] => {
    const onward = fresh.find(([other]) => other === to)?.[1];
    if (onward && hasPlace(today, to) && (!hasPlace(today, from) || !hasPlace(latest, onward))) {
      const message = `released saves in "${from}" would land in "${onward}", because "${to}" is redirected too, though it still exists. ${advice}. If they should land there, change the redirect to: ${lineToAdd('redirects', from, onward)}`;
      return [{ message }];
    }
    if (!hasPlace(today, from) || hasPlace(latest, to)) return [];
    const message = `"${from}" is redirected but still exists, so nothing can enter it, and its saved values stay with it. If it is now "${to}", delete its file. ${advice}`;
    return [{ message, isWarning: true }];
  });
}
