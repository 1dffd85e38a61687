// From a save to the place where the solver starts, and from a dead end to a save.

import * as cell from '../../runtime/array/cells.ts';
import { screenId } from '../../runtime/array/ids.ts';
import { writeFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { positionIn } from '../../runtime/kits/scripts/bookmarker.ts';
import { ENTRY_LABEL, IDLE_LABEL } from '../../runtime/kits/scripts/labels.ts';
import { createLineIds } from '../../runtime/kits/scripts/line-ids.ts';
import { labelOf, stepsAlong } from '../../runtime/kits/scripts/routes.ts';
import { wayBackCells } from '../../runtime/kits/scripts/way-back.ts';
import { aimAt, type Place, placeOfIds } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Bookmark } from '../../runtime/runner/bookmarks.ts';
import { popCaller } from '../../runtime/runner/exits.ts';
import { type Graph, isNote, type Way } from './graph/graph.ts';
import { playOnTo } from './graph/onward.ts';
import type { SavedVisit, World } from './graph/scene.ts';

/** The array as it will be once the running screen has gone back. */
function afterBack(gameflag: Int32Array): Int32Array {
  const array = gameflag.slice();
  popCaller(array);
  return array;
}

/** Callers first. */
export function visitsIn(
  project: Project,
  world: World,
  gameflag: Int32Array,
  bookmarks: readonly Bookmark[],
): SavedVisit[] {
  const place = placeOfIds(project, gameflag[cell.SCREEN], gameflag[cell.STAGE]);
  const position = positionIn(gameflag, bookmarks, world.sceneAt(place.screen, place.stage).events);
  const isArrival = gameflag[cell.LABEL] === 0 && gameflag[cell.ENTRY_FRAME] === 0;
  const at =
    position ?? (isArrival ? 'arrival' : gameflag[cell.LABEL] === screenId(ENTRY_LABEL) ? 'entry' : 'idle');
  const callers =
    gameflag[cell.STACK_DEPTH] > 0 ? visitsIn(project, world, afterBack(gameflag), bookmarks) : [];
  return [...callers, { place, at }];
}

/** `start` is the array that the solver started from. Undefined if nothing can be saved after the dead end. */
export function arrayAfter(
  project: Project,
  start: Int32Array,
  graph: Graph,
  way: Way,
): { gameflag: Int32Array; place: Place } | undefined {
  const end = playOnTo(graph, way, ({ rest }) => {
    const step = rest?.position && stepsAlong(rest.events, rest.position).at(-1)!.step;
    return rest !== undefined && !(step && labelOf(step));
  });
  if (!end) return undefined;
  const { place, events, position } = end.node.rest!;
  const gameflag = start.slice().fill(0, cell.STACK, cell.STACK_DEPTH + 1);
  const flags = viewFlags(gameflag, project.flags);
  for (const name of graph.named) if (!isNote(name)) writeFlag(flags, name, end.play.read(end.values, name));
  aimAt(gameflag, place);
  const lines = createLineIds(events);
  gameflag[cell.ENTRY_FRAME] = 1;
  gameflag[cell.LABEL] = (position && lines.idOf(position)) ?? screenId(IDLE_LABEL);
  wayBackCells(gameflag, events, lines).write(position ?? {});
  return { gameflag, place };
}
