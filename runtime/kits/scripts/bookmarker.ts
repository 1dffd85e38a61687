// Makes a checkpoint of each line that a script reaches, and keeps the bookmark that goes with it into a save.
// A line's id goes into the checkpoint only, and never into the live array. So marking lines changes neither
// how a game plays nor its hash, and a recording made without them still ends as it did.

import { ENTRY_FRAME, LABEL, RANDOM, STACK_DEPTH } from '../../array/cells.ts';
import { screenId } from '../../array/ids.ts';
import { aimAt } from '../../project/places.ts';
import { type Bookmark, bookmarkAt, type Fallback, type Spot } from '../../runner/bookmarks.ts';
import type { ScriptAccess } from '../../runner/visit.ts';
import { commandOf, type CommandTable } from './commands.ts';
import { hashOfJson } from './effects.ts';
import { ENTRY_LABEL } from './labels.ts';
import { createLineIds, type LineIds } from './line-ids.ts';
import type { Progress } from './performer.ts';
import { eventBlock, labelledPositions, type Position, stepsIn } from './routes.ts';
import { describeSpot, relocate, type Script, withWayBack } from './spots.ts';
import type { ScriptEvents, Step } from './steps.ts';
import { wayBackCells } from './way-back.ts';

/** Besides the script's start. More than one, since an edit may rename the last, or move a reward across it. */
const LABELS_KEPT = 3;
/** Past this, a step that has run many times in a loop is remembered once. */
const MOST_STAGED = 256;

export interface Bookmarker extends Progress {
  /** Where the array says that a script was, if it is at a line or a label of these events. */
  resumed: Position | undefined;
  /** The steps to restore there. Absent if the array came without a bookmark that says. */
  staged: Step[] | undefined;
  /** An event is starting. `isFirstEntry` is for the first of the entry events. */
  begin(event: string, isFirstEntry: boolean): void;
  atCall(position: Position): void;
  hasRestored(steps: Step[]): void;
  /** No event is running any more. */
  end(): void;
}

interface Reached {
  position: Position;
  label: number;
  isLine: boolean;
  isFirstEntry?: boolean;
  /** The array to keep, if not the one at the end of the frame. */
  array?: Int32Array;
}

function labelledIn(events: ScriptEvents): Map<number, Position> {
  return new Map(labelledPositions(events).map(({ label, ...position }) => [screenId(label), position]));
}

/** Where an array says that its screen's script was, if that is at a line or a label of these events. */
export function positionIn(
  array: Int32Array,
  bookmarks: readonly Bookmark[],
  events: ScriptEvents,
  labels: Map<number, Position> = labelledIn(events),
  lines: LineIds = createLineIds(events),
): Position | undefined {
  const place = labels.get(array[LABEL]) ?? lines.positionOf(array[LABEL]);
  if (!place) return undefined;
  const bookmark = bookmarkAt(bookmarks, array, array[STACK_DEPTH]);
  return (
    (bookmark && withWayBack(events, place, bookmark.spot)) ?? {
      ...place,
      ...wayBackCells(array, events, lines).read(),
    }
  );
}

export function createBookmarker(
  { visit, gameflag, bookmarks }: ScriptAccess,
  events: ScriptEvents,
  commands: CommandTable,
): Bookmarker {
  const { entry } = visit;
  const depth = entry[STACK_DEPTH];
  const fingerprint = visit.data?.fingerprint ?? 0;
  const lines = createLineIds(events);
  const labels = labelledIn(events);
  const keyOf = ({ event, route }: Position): string => `${route} ${event}`;
  const labelIds = new Map([...labels].map(([id, position]) => [keyOf(position), id]));
  const script: Script = {
    events,
    commands,
    labelled: (id) => labels.get(id),
    numbered: lines.positionOf,
    idOf(position): number | undefined {
      const id = labelIds.get(keyOf(position));
      if (id !== undefined) return id;
      const line = lines.idOf(position);
      return line === undefined || labels.has(line) ? undefined : line;
    },
  };

  const inherited = bookmarkAt(bookmarks, entry, depth);
  const wayBack = wayBackCells(gameflag, events, lines);
  const resumed = positionIn(entry, bookmarks, events, labels, lines);
  wayBack.write(resumed ?? {});
  let fallbacks = inherited?.fallbacks ?? [];
  let staged = inherited?.spot.staged;
  let reached: Reached | undefined;
  let isAtResumedLine = resumed !== undefined && !labels.has(entry[LABEL]);
  let mayRewind = isAtResumedLine;

  /** Describing a place reads the whole event, so it is put off until a save needs it. */
  function withSpot<Fields extends object>(fields: Fields, position: Position): Fields & { spot: Spot } {
    const stagedThen = staged;
    let spot: Spot | undefined;
    return {
      ...fields,
      get spot(): Spot {
        return (spot ??= describeSpot(script, position, stagedThen));
      },
    };
  }

  const bookmarkOf = (label: number, position: Position): Bookmark =>
    withSpot({ depth, label, fingerprint, fallbacks }, position);

  function addFallback(array: Int32Array, position: Position): void {
    const isOther = (each: Fallback): boolean => each.gameflag[LABEL] !== array[LABEL];
    const later = [...fallbacks.slice(1).filter(isOther), withSpot({ gameflag: array }, position)];
    fallbacks = [...fallbacks.slice(0, 1), ...later.slice(-LABELS_KEPT)];
  }

  function asCheckpoint(array: Int32Array, label: number): Int32Array {
    array[ENTRY_FRAME] = visit.frame;
    array[LABEL] = label;
    aimAt(array, visit);
    return array;
  }

  function stagedSteps(): Step[] | undefined {
    if (!staged?.length) return staged && [];
    const all = Object.keys(events).flatMap((name) => [...stepsIn(eventBlock(events, name))]);
    const restorable = all.filter(({ step }) => commandOf(commands, step)?.restore);
    const byHash = new Map(restorable.map(({ step }) => [hashOfJson(step), step]));
    return staged.flatMap((hash) => byHash.get(hash) ?? []);
  }

  // The list is the runner's. It keeps the callers' bookmarks, the entry's, the checkpoint's and a call's.
  const kept = bookmarks.filter((each) => each.depth < depth);
  if (resumed) {
    if (!isAtResumedLine || fallbacks.length === 0) addFallback(entry, resumed);
    kept.push(bookmarkOf(entry[LABEL], resumed));
  }
  bookmarks.splice(0, Infinity, ...kept);

  visit.script = {
    relocate: (bookmark) => relocate(script, bookmark, fingerprint),
    endFrame(checkpoint): Int32Array | undefined {
      if (!reached) return undefined;
      const { position, label, isLine, isFirstEntry, array } = reached;
      reached = undefined;
      if (isFirstEntry) addFallback(checkpoint.with(LABEL, screenId(ENTRY_LABEL)), position);
      if (!isLine) addFallback(checkpoint, position);
      bookmarks.splice(kept.length, Infinity, bookmarkOf(label, position));
      if (!isLine) return undefined;
      return array === entry ? entry : asCheckpoint(array ?? gameflag.slice(), label);
    },
  };

  function reach(position: Position, how: Omit<Reached, 'position' | 'label'>): void {
    const label = script.idOf(position);
    reached = label === undefined ? undefined : { position, label, ...how };
  }

  return {
    resumed,
    staged: resumed && stagedSteps(),
    begin(event, isFirstEntry): void {
      // Entry events play one after another, like one script.
      if (isFirstEntry || events[event].on !== 'entry') {
        fallbacks = [];
        staged = [];
      }
      reach({ event, route: [] }, { isLine: false, isFirstEntry });
    },
    end(): void {
      reached = undefined;
      mayRewind = false;
      wayBack.write({});
    },
    atEvent: wayBack.write,
    copyArray: () => gameflag.slice(),
    beforeRoll(): void {
      // The screen may have used the generator since the load, before the script's first update.
      if (isAtResumedLine && mayRewind) gameflag[RANDOM] = entry[RANDOM];
      mayRewind = false;
    },
    atLine(position, array): void {
      reach(position, { isLine: true, array });
      // A game that has just been loaded has nothing new in it.
      if (isAtResumedLine && reached?.label === entry[LABEL]) reached.array = entry;
      isAtResumedLine = false;
    },
    atLabel: (position) => reach(position, { isLine: false }),
    atGoto: (position) => addFallback(asCheckpoint(gameflag.slice(), script.idOf(position)!), position),
    atCall: (position) => void bookmarks.push(bookmarkOf(script.idOf(position)!, position)),
    hasRestored(steps): void {
      staged = steps.map(hashOfJson);
    },
    hasStaged(step): void {
      staged = [...(staged ?? []), hashOfJson(step)];
      if (staged.length > MOST_STAGED) staged = [...new Set(staged.toReversed())].toReversed();
    },
  };
}
