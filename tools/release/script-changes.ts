// Finds the edits to a stage's labels and entry events that a save from the latest release cannot follow.
// Earlier releases need no check: each was checked against the one after it.

import { lookUp, type Update } from '../../runtime/project/update.ts';
import { eventAfter, type ScriptMoves, scriptMovesAt } from '../../saves/renames.ts';
import { isFromFirstEngine, keyOfScriptName, type Names, type ScriptName, trail } from '../history/names.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { eventsIn } from '../project/names-today.ts';
import { type Finding, lineToAdd, renamedOrDropped } from './finding.ts';
import { placesOf, movedPlace } from './place-changes.ts';

/** A stage that the release had, and that today's game has under the same name or a new one. */
interface Stage {
  /** Its `screen/stage` in the release, and today. */
  from: string;
  place: string;
  latest: Names;
  today: Names;
  events: ReturnType<typeof eventsIn>;
  /** The declared renames of its labels and events. */
  moves: ScriptMoves;
  isDropped(kind: ScriptName['kind'], name: string): boolean;
}

function labelsAt({ labels, innerLabels }: Names, place: string): string[] {
  return [...(lookUp(labels, place) ?? []), ...(lookUp(innerLabels, place) ?? [])];
}

function missingLabels({ from, place, latest, today, moves, isDropped }: Stage): Finding[] {
  const labelToday = (label: string): string => lookUp(moves.labels, label) ?? label;
  const has = labelsAt(today, place);
  const had = labelsAt(latest, from);
  const lost = had.filter((label) => !has.includes(labelToday(label)));
  const fresh = (lookUp(today.labels, place) ?? []).filter((label) => !had.map(labelToday).includes(label));
  // `outer/inner` needs no line of its own if either part does.
  const isCovered = (label: string): boolean =>
    label.includes('/') && label.split('/').some((part) => lost.includes(part));
  return lost
    .filter((label) => !isCovered(label) && !isDropped('label', label))
    .map((name) => {
      const key = keyOfScriptName({ place, kind: 'label', name });
      const putBack = name.includes('/')
        ? `Put the "run" step and the label back, or name another label in game.ts: ${lineToAdd('renames', key, name.split('/').at(-1)!)}`
        : `Put { "label": ${JSON.stringify(name)} } where they should carry on`;
      const fix =
        fresh.length > 0
          ? `${renamedOrDropped(key, name, fresh)}, and they will skip the rest of the event`
          : `which is gone. ${putBack}. If they may skip the rest of the event, add to game.ts: ${lineToAdd('renames', key, null)}`;
      // A new stage with no labels at all is more likely a stand-in than the old one renamed.
      const isWarning = from !== place && has.length === 0;
      return { message: `released saves may resume at the label "${name}", ${fix}`, stage: place, isWarning };
    });
}

/**
 * A save in one entry event goes on to those that follow it in the file. Today's saves can start them all again
 * if they have changed, but one made with Gameflag 0.1.0 cannot, so for it their names and order matter.
 */
function changedEntryEvents(stage: Stage): Finding[] {
  const { from, place, latest, events, moves, isDropped } = stage;
  const had = (lookUp(latest.entryEvents, from) ?? []).map((name) => eventAfter([moves], name));
  const has = Object.keys(events).filter((name) => events[name]?.on === 'entry');
  const fresh = has.filter((name) => !had.includes(name));
  const keyOf = (name: string): string => keyOfScriptName({ place, kind: 'event', name });

  const messages = had.flatMap((name, at) => {
    if (has.includes(name) || isDropped('event', name)) return [];
    const start = `released saves may be in the entry event "${name}"`;
    const next = had.slice(at + 1).find((each) => has.includes(each));
    // The check of flags asks for a `once` event's rename, which renames the event too.
    const isOnce = latest.flags.once?.keys?.includes(`${from}/${name}`);
    if (isOnce && fresh.some((each) => events[each]!.once === true)) return [];
    if (fresh.length > 0) return `${start}, ${renamedOrDropped(keyOf(name), name, fresh)}`;
    if (next === undefined) return [];
    return `${start}, which is gone, and would then skip "${next}". Keep it, with no steps: ${JSON.stringify(name)}: { "on": "entry", "do": [] }. If they may skip it, add to game.ts: ${lineToAdd('renames', keyOf(name), null)}`;
  });

  const kept = [...new Set(had)].filter((name) => has.includes(name) && !isDropped('event', name));
  const early = kept.find((name, at) => at > 0 && has.indexOf(name) < has.indexOf(kept[at - 1]));
  if (early !== undefined) {
    messages.push(
      `the entry events have changed order, so a released save in one would skip or repeat another. Put them back in this order: ${kept.map((name) => JSON.stringify(name)).join(', ')}. If that does no harm, add to game.ts: ${lineToAdd('renames', keyOf(early), null)}`,
    );
  }
  return messages.map((message) => ({ message, stage: place }));
}

/**
 * For each of today's stages, the released stage that it used to be. Others that lead to it were merged into it,
 * and it need not have their labels. The one that kept its name is it, or else the one with the most labels in
 * common, or else the one with the fewest redirects.
 */
function formerSelves(latest: Names, today: Names, update: Update): Map<string, string> {
  const candidates = placesOf(latest).map((from) => {
    const place = movedPlace(update, from);
    const has = labelsAt(today, place);
    return {
      from,
      place,
      keptName: Number(from.split('/')[1] === place.split('/')[1]) + Number(from === place),
      shared: labelsAt(latest, from).filter((label) => has.includes(label)).length,
      hops: trail(from, (old) => lookUp(today.redirects, old)).length,
    };
  });
  const likeliestLast = candidates.toSorted(
    (a, b) => a.keptName - b.keptName || a.shared - b.shared || b.hops - a.hops,
  );
  return new Map(likeliestLast.map(({ place, from }) => [place, from]));
}

export function checkScriptChanges({ history, stageValues }: LoadedProject, update: Update): Finding[] {
  const [latest, today] = history.slice(-2);
  return [...formerSelves(latest, today, update)].flatMap(([place, from]) => {
    if (stageValues.get(place) === undefined) return [];
    const [screen, name] = place.split('/');
    const isDropped: Stage['isDropped'] = (kind, dropped) =>
      [from, place]
        .flatMap((each) => [
          keyOfScriptName({ place: each, kind, name: dropped }),
          ...(kind === 'event' ? [`once.${each}/${dropped}`] : []),
        ])
        .some((key) => lookUp(today.renames, key) === null);
    const moves = scriptMovesAt(update, { screen, stage: name });
    const stage = {
      from,
      place,
      latest,
      today,
      events: eventsIn(stageValues.get(place)),
      moves,
      isDropped,
    };
    return [...missingLabels(stage), ...(history.some(isFromFirstEngine) ? changedEntryEvents(stage) : [])];
  });
}
