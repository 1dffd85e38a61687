// Turns an array that any build described into the array that means the same in this one.

import {
  CALLER_CELLS,
  CELL_COUNT,
  FIRST_FREE_CELL,
  LABEL,
  SCREEN,
  STACK,
  STAGE,
} from '../runtime/array/cells.ts';
import { freshArray } from '../runtime/flags/fresh-array.ts';
import { viewFlags } from '../runtime/flags/view.ts';
import { aimAt, type Place, placeNamed } from '../runtime/project/places.ts';
import type { Project } from '../runtime/project/project.ts';
import { type DescribedArray, placeCells } from '../runtime/runner/described-array.ts';
import { latestMigration } from '../runtime/screen/migrations.ts';
import { savedValues } from './abridge.ts';
import { updated, writeValues } from './by-name.ts';
import { refuse } from './envelope.ts';
import { labelAfter, scriptMovesAt, placeAfter, type ScriptMoves, updatesSince } from './renames.ts';

function refuseIfNewer(project: Project, { release, migration }: DescribedArray): void {
  if (release > project.release || migration > latestMigration(project.game.migrations)) {
    refuse('newer', 'this save is from a newer version of the game; update the game to open it');
  }
}

function moveFlags(project: Project, saved: DescribedArray): Int32Array {
  const old = Int32Array.from(saved.gameflag);
  const gameflag = freshArray(project.flags, 0);
  const freeEnd = FIRST_FREE_CELL + Math.min(saved.freeCells, project.game.freeCells);
  const lost = old.findIndex(
    (value, cell) => value !== 0 && cell >= freeEnd && cell < FIRST_FREE_CELL + saved.freeCells,
  );
  if (lost >= 0) refuse('stranded', `the save uses gameflag[${lost}], which is no longer a free cell`);
  gameflag.set(old.subarray(0, freeEnd));
  gameflag.set(old.subarray(STACK, CELL_COUNT), STACK);
  const values = updated(project, savedValues(project, saved), saved, 'migration');
  writeValues(project, viewFlags(gameflag, project.flags), values);
  return gameflag;
}

/** Takes the running screen or a caller, whose cells start at `cell`, through the updates. */
function followPlace(
  project: Project,
  saved: DescribedArray,
  cell: number,
): { place: Place; renames: ScriptMoves[] } {
  const nameOf = (id: number): string => (id ? (saved.names[id] ?? String(id)) : '');
  let place = {
    screen: nameOf(saved.gameflag[cell]) || project.game.firstScreen,
    stage: nameOf(saved.gameflag[cell + STAGE]),
  };
  const updates = saved.build === project.build ? [] : updatesSince(project, saved.release);
  const renames = updates.map((update) => scriptMovesAt(update, (place = placeAfter(update, place))));
  return { place, renames };
}

/** Each release's renames of the labels and events of the screen at this depth, in order. */
export function scriptRenames(project: Project, saved: DescribedArray, depth: number): ScriptMoves[] {
  return followPlace(project, saved, placeCells(saved.gameflag)[depth + 1] ?? SCREEN).renames;
}

function movePlace(project: Project, saved: DescribedArray, gameflag: Int32Array, cell: number): void {
  const { place, renames } = followPlace(project, saved, cell);
  const label = cell === SCREEN ? LABEL : cell + CALLER_CELLS.indexOf(LABEL);
  gameflag[label] = labelAfter(renames, gameflag[label]);
  try {
    aimAt(gameflag.subarray(cell), placeNamed(project, place.screen, place.stage));
  } catch (error) {
    refuse(
      'stranded',
      `the save is in a place that the game no longer has: ${(error as Error).message.split(';')[0]}`,
    );
  }
}

/** Throws a `Refusal` that names whatever no longer resolves. */
export function translate(project: Project, saved: DescribedArray): Int32Array {
  refuseIfNewer(project, saved);
  const gameflag =
    saved.build === project.build ? Int32Array.from(saved.gameflag) : moveFlags(project, saved);
  for (const cell of placeCells(gameflag)) movePlace(project, saved, gameflag, cell);
  return gameflag;
}
