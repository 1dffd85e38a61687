// Describes a place in a script for a save, and finds it again in a stage that may have been edited.

import { LABEL } from '../../array/cells.ts';
import { screenId } from '../../array/ids.ts';
import type { Bookmark, Fallback, Relocated, Spot } from '../../runner/bookmarks.ts';
import { difference, hasCrossed, hashOfJson, hashOfSet, sidesOf } from './effects.ts';
import type { Command } from './interpreter.ts';
import { ENTRY_LABEL, IDLE_LABEL } from './labels.ts';
import { describeStep, recogniseStep } from './recognise-step.ts';
import { type Position, stepsAlong } from './routes.ts';
import { nameOf, type ScriptEvents, type Step, stepIs } from './steps.ts';
import { unwrap } from './wrap-commands.ts';

/** A stage's scripts, as they are today. */
export interface Script {
  events: ScriptEvents;
  commands: Record<string, Command<never>>;
  idOf(position: Position): number | undefined;
  labelled(id: number): Position | undefined;
}

export function describeSpot({ events, commands }: Script, position: Position, staged?: number[]): Spot {
  const commandOf = (step: Step): Command<never> | undefined => commands[nameOf(unwrap(step))];
  function effectOf(step: Step): number | undefined {
    if (stepIs(step, 'call')) return hashOfJson(step.call);
    const command = commandOf(step);
    return command && !command.cosmetic ? hashOfJson(step) : undefined;
  }
  const scenery = sidesOf(events, position, (step) => commandOf(step)?.restore && hashOfJson(step));
  const along = stepsAlong(events, position);
  return {
    event: position.event,
    contents: hashOfJson(events[position.event].do),
    steps: along.map(({ event, step }) => describeStep(events[event].do, step)),
    ...sidesOf(events, position, effectOf),
    staged,
    scenery: hashOfSet(scenery.past),
  };
}

function findEvent(events: ScriptEvents, { event, contents }: Spot): string | undefined {
  if (Object.hasOwn(events, event)) return event;
  const copies = Object.keys(events).filter((name) => hashOfJson(events[name].do) === contents);
  return copies.length === 1 ? copies[0] : undefined;
}

function findSpot({ events, labelled }: Script, label: number, spot: Spot): Position | undefined {
  const byLabel = labelled(label);
  // A label has nothing but its name to be known by.
  if (byLabel || spot.steps.at(-1)?.kind === 'label') return byLabel;
  const event = findEvent(events, spot);
  if (event === undefined) return undefined;
  let route: number[] = [];
  let inner = event;
  for (const description of spot.steps) {
    const found = recogniseStep(events[inner].do, description);
    if (!found) return undefined;
    route = route.length === 0 ? [...found] : [...route, 0, ...found];
    const { step } = stepsAlong(events, { event, route }).at(-1)!;
    if (stepIs(step, 'run')) inner = step.run;
    else if (description !== spot.steps.at(-1)) return undefined;
  }
  return { event, route };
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
  // What ran before the edit no longer sets this scene.
  return { label, old, today: today.scenery === old.scenery ? today : { ...today, staged: undefined } };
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
