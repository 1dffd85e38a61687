// A snapshot is all that it takes to carry on: the checkpoint's array and, in a screen that does not
// keep its flags current, the input since then.

import { CALLER_CELLS, SCREEN, STACK, STACK_DEPTH, STAGE } from '../array/cells.ts';
import type { Layout } from '../flags/layout.ts';
import type { Recording } from '../input/recording.ts';
import { latestMigration } from '../screen/migrations.ts';
import { hashOf } from './hash.ts';
import { namesOfIds } from './places.ts';
import type { Project } from './project.ts';
import type { Runner } from './runner.ts';

/** Thirty minutes. */
export const MAX_REPLAY_TICKS: number = 30 * 60 * 60;

export interface Replay extends Recording {
  /** Of the stage and tables that it was played on. */
  fingerprint: number;
  /** Where it must end up. */
  hash: string;
}

export interface Snapshot {
  gameflag: Int32Array;
  replay?: Replay;
  /** Why the snapshot starts earlier than the moment that was saved, if it does. */
  setback?: 'updated' | 'too-long';
}

/** The running screen from its entry, however long ago that was. */
export function takeReplay(runner: Runner): Snapshot {
  const { visit, checkpoint } = runner;
  if (!visit) return { gameflag: checkpoint };
  const { ticks, changes } = visit.recording;
  const replay = {
    ticks,
    changes: changes.slice(),
    fingerprint: visit.data?.fingerprint ?? 0,
    hash: hashOf(runner),
  };
  return { gameflag: visit.entry, replay };
}

export function takeSnapshot(runner: Runner): Snapshot {
  const { visit, checkpoint } = runner;
  if (!visit || visit.hasCheckpointed || visit.recording.ticks === 0) return { gameflag: checkpoint };
  return visit.recording.ticks > MAX_REPLAY_TICKS
    ? { gameflag: checkpoint, setback: 'too-long' }
    : takeReplay(runner);
}

/** An array together with what its cells meant, which any later build can read by name. */
export interface DescribedArray {
  build: string;
  release: number;
  /** The last of the game's migrations that the build had. */
  migration: number;
  gameflag: number[];
  flags: Layout;
  freeCells: number;
  /** The name behind each screen and stage id in the array. */
  names: Record<string, string>;
}

/** For the running screen and each caller: the cell of its screen id. The stage's is the next. */
export function placeCells(gameflag: ArrayLike<number>): number[] {
  return [
    SCREEN,
    ...Array.from({ length: gameflag[STACK_DEPTH] }, (_, level) => STACK + level * CALLER_CELLS.length),
  ];
}

export function describeArray(project: Project, gameflag: Int32Array): DescribedArray {
  const names: Record<string, string> = {};
  for (const cell of placeCells(gameflag)) {
    const { screen, stage } = namesOfIds(project, gameflag[cell], gameflag[cell + STAGE]);
    if (screen) names[gameflag[cell]] = screen;
    if (stage) names[gameflag[cell + STAGE]] = stage;
  }
  const { build, release, flags, game } = project;
  return {
    build,
    release,
    migration: latestMigration(game.migrations),
    gameflag: [...gameflag],
    flags,
    freeCells: game.freeCells,
    names,
  };
}
