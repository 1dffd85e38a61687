// Turns an array that any build described into the array that means the same in this one.

import { CELL_COUNT, FIRST_FREE_CELL, STACK, STAGE } from '../runtime/array/cells.ts';
import { freshArray } from '../runtime/flags/fresh-array.ts';
import { viewFlags } from '../runtime/flags/view.ts';
import { aimAt, placeNamed } from '../runtime/project/places.ts';
import type { Project } from '../runtime/project/project.ts';
import { type DescribedArray, placeCells } from '../runtime/runner/described-array.ts';
import { latestMigration } from '../runtime/screen/migrations.ts';
import { updated, writeValues } from './by-name.ts';
import { refuse } from './envelope.ts';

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
  const values = updated(
    project,
    structuredClone(viewFlags(old, saved.flags)),
    project.game.migrations,
    saved.migration,
  );
  writeValues(project, viewFlags(gameflag, project.flags), values);
  return gameflag;
}

/** Throws a `Refusal` that names whatever no longer resolves. */
export function translate(project: Project, saved: DescribedArray): Int32Array {
  refuseIfNewer(project, saved);
  const gameflag =
    saved.build === project.build ? Int32Array.from(saved.gameflag) : moveFlags(project, saved);
  for (const cell of placeCells(gameflag)) {
    const [screen, stage] = [gameflag[cell], gameflag[cell + STAGE]];
    try {
      const screenName = screen ? (saved.names[screen] ?? String(screen)) : project.game.firstScreen;
      aimAt(
        gameflag.subarray(cell),
        placeNamed(project, screenName, stage ? (saved.names[stage] ?? String(stage)) : ''),
      );
    } catch (error) {
      refuse(
        'stranded',
        `the save is in a place that the game no longer has: ${(error as Error).message.split(';')[0]}`,
      );
    }
  }
  return gameflag;
}
