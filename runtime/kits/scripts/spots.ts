// Describes a place in a script for a save, and finds it again in a stage that may have been edited.

import { LABEL } from '../../array/cells.ts';
import { screenId } from '../../array/ids.ts';
import type { Bookmark, EventPlace, Fallback, Relocated, Spot } from '../../runner/bookmarks.ts';
import { commandOf, type CommandTable } from './commands.ts';
import { difference, hasCrossed, hashOfJson, hashOfSet, sidesOf } from './effects.ts';
import { ENTRY_LABEL, IDLE_LABEL } from './labels.ts';
import { describeStep, recogniseStep } from './recognise-step.ts';
import { type Position, stepsAlong, stepsBefore, withCallers } from './routes.ts';
import { type ScriptEvents, type Step, stepIs } from './steps.ts';

/** A stage's scripts, as they are today. */
export interface Script {
  events: ScriptEvents;
  commands: CommandTable;
  idOf(position: Position): number | undefined;
  labelled(id: number): Position | undefined;
  numbered(id: number): Position | undefined;
}

function describePlace(events: ScriptEvents, position: Position): EventPlace {
  return {
    event: position.event,
    contents: hashOfJson(events[position.event].do),
    steps: stepsAlong(events, position).map(({ event, step }) => describeStep(events[event].do, step)),
  };
}

export function describeSpot({ events, commands }: Script, position: Position, staged?: number[]): Spot {
  function effectOf(step: Step): number | undefined {
    if (stepIs(step, 'call')) return hashOfJson(step.call);
    const command = commandOf(commands, step);
    return stepIs(step, 'detour') || (command && !command.cosmetic) ? hashOfJson(step) : undefined;
  }
  const sceneryOf = (step: Step): number | undefined =>
    commandOf(commands, step)?.restore && hashOfJson(step);
  const places = withCallers(position);
  const effects = places.map((place) => sidesOf(events, place, effectOf));
  return {
    ...describePlace(events, position),
    callers: position.callers?.map((caller) => describePlace(events, caller)),
    began: position.began,
    past: effects.flatMap(({ past }) => past),
    future: effects.flatMap(({ future }) => future),
    staged,
    scenery: hashOfSet(places.flatMap((place) => sidesOf(events, place, sceneryOf).past)),
  };
}

/** The steps with a `restore` that are written before a position, and before each of its callers. */
export function sceneryBefore(
  { events, commands }: Pick<Script, 'events' | 'commands'>,
  position: Position,
): Step[] {
  return withCallers(position)
    .flatMap((place) => stepsBefore(events, place))
    .filter((step) => commandOf(commands, step)?.restore);
}

function findEvent(events: ScriptEvents, { event, contents }: EventPlace): string | undefined {
  if (Object.hasOwn(events, event)) return event;
  const copies = Object.keys(events).filter((name) => hashOfJson(events[name].do) === contents);
  return copies.length === 1 ? copies[0] : undefined;
}

function findPlace(events: ScriptEvents, place: EventPlace): Position | undefined {
  const event = findEvent(events, place);
  if (event === undefined) return undefined;
  let route: number[] = [];
  let inner = event;
  for (const description of place.steps) {
    const found = recogniseStep(events[inner].do, description);
    if (!found) return undefined;
    route = route.length === 0 ? [...found] : [...route, 0, ...found];
    const { step } = stepsAlong(events, { event, route }).at(-1)!;
    if (stepIs(step, 'run')) inner = step.run;
    else if (description !== place.steps.at(-1)) return undefined;
  }
  return { event, route };
}

/** Adds how the script got to a position, as its spot says. Gives nothing if one of those detours is gone. */
export function withWayBack(events: ScriptEvents, position: Position, spot: Spot): Position | undefined {
  const callers = spot.callers?.map((caller) => findPlace(events, caller));
  if (callers?.includes(undefined)) return undefined;
  const began = spot.began !== undefined && Object.hasOwn(events, spot.began) ? spot.began : undefined;
  return { ...position, callers: callers as Position[] | undefined, began };
}

function findSpot({ events, labelled }: Script, label: number, spot: Spot): Position | undefined {
  // A label has nothing but its name to be known by.
  const position =
    labelled(label) ?? (spot.steps.at(-1)?.kind === 'label' ? undefined : findPlace(events, spot));
  return position && withWayBack(events, position, spot);
}

interface Match {
  label: number;
  old: Spot;
  today: Spot;
}

function match(script: Script, oldLabel: number, old: Spot): Match | undefined {
  if (oldLabel === screenId(ENTRY_LABEL)) return { label: oldLabel, old, today: old };
  const position = findSpot(script, oldLabel, old);
  const label = position && script.idOf(position);
  if (!position || label === undefined) return undefined;
  const today = describeSpot(script, position, old.staged);
  if (today.scenery === old.scenery) return { label, old, today };
  // What ran before the edit no longer sets this scene, unless it ran in an event that has jumped here.
  const earlier = old.began === undefined ? undefined : old.staged;
  const staged = earlier && [...earlier, ...sceneryBefore(script, position).map(hashOfJson)];
  return { label, old, today: { ...today, staged } };
}

/** The step that now stands where the line stood, as when an author has rewritten that line entirely. */
function matchByNumber(script: Script, { label: number, spot: old }: Bookmark): Match | undefined {
  const found = script.numbered(number);
  const position = found?.event === old.event ? withWayBack(script.events, found, old) : undefined;
  const label = position && script.idOf(position);
  return position && label !== undefined
    ? { label, old, today: describeSpot(script, position, old.staged) }
    : undefined;
}

/** Whether the steps that change flags before a line are the ones that were played, at least since a label. */
function isSameSince(label: Match | undefined, line: Match): boolean {
  if (difference(line.today.past, line.old.past).size === 0) return true;
  const added = [...line.today.past, ...(label?.old.past ?? [])];
  const removed = [...line.old.past, ...(label?.today.past ?? [])];
  return difference(added, removed).size === 0;
}

export function relocate(script: Script, bookmark: Bookmark, fingerprint: number): Relocated {
  const matches = bookmark.fallbacks.map(({ gameflag, spot }) => match(script, gameflag[LABEL], spot));
  const fallbacks = bookmark.fallbacks.flatMap(({ gameflag }, i): Fallback[] => {
    const found = matches[i];
    if (!found || hasCrossed(found.old, found.today)) return [];
    return [{ gameflag: gameflag.with(LABEL, found.label), spot: found.today }];
  });
  const at = (label: number, spot: Spot): Relocated => ({
    label,
    bookmark: { depth: bookmark.depth, label, fingerprint, spot, fallbacks },
  });

  const own = match(script, bookmark.label, bookmark.spot);
  const pinned = bookmark.isPinned && (own ?? matchByNumber(script, bookmark));
  if (pinned) return at(pinned.label, pinned.today);
  if (own && !hasCrossed(own.old, own.today)) {
    // An author may add and remove steps before a label. That is what a label is for.
    if (script.labelled(own.label) || isSameSince(matches.at(-1), own)) return at(own.label, own.today);
  }
  const last = fallbacks.at(-1);
  if (last)
    return { ...at(last.gameflag[LABEL], last.spot), gameflag: last.gameflag, setback: 'line-changed' };

  // The event is gone. With the array from its start, it is as if it had never begun.
  const [first] = bookmark.fallbacks;
  if (first?.spot.steps.length === 0 && !matches[0])
    return { label: screenId(IDLE_LABEL), gameflag: first.gameflag, setback: 'line-changed' };
  return { ...(own ? at(own.label, own.today) : { label: screenId(IDLE_LABEL) }), setback: 'scene-changed' };
}
