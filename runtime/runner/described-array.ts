import { CALLER_CELLS, SCREEN, STACK, STACK_DEPTH, STAGE } from '../array/cells.ts';
import type { Layout } from '../flags/layout.ts';
import type { FlagView } from '../flags/view.ts';
import { latestMigration } from '../screen/migrations.ts';
import { namesOfIds } from '../project/places.ts';
import type { Project } from '../project/project.ts';
import type { Bookmark, Spot } from './bookmarks.ts';
import type { Snapshot } from './snapshot.ts';

/** An array together with what its cells meant, which any later build can read by name. */
export interface DescribedArray {
  build: string;
  release: number;
  /** The last of the game's migrations that the build had. */
  migration: number;
  gameflag: number[];
  flags: Layout;
  /** Only in a large game's save: the values that play has changed, of the flags that `flags` leaves out. */
  changed?: FlagView;
  freeCells: number;
  /** The name behind each screen and stage id in the array. */
  names: Record<string, string>;
}

/** A fallback shares the rest of its description with the main array. */
export interface DescribedBookmark extends Omit<Bookmark, 'fallbacks'> {
  fallbacks: (Pick<DescribedArray, 'gameflag' | 'names' | 'changed'> & { spot: Spot })[];
}

export interface DescribedCheckpoint extends DescribedArray {
  bookmarks?: DescribedBookmark[];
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

export function describeCheckpoint(project: Project, snapshot: Snapshot): DescribedCheckpoint {
  const bookmarks = snapshot.bookmarks?.map((bookmark) => ({
    ...bookmark,
    fallbacks: bookmark.fallbacks.map((fallback) => {
      const { gameflag, names } = describeArray(project, fallback.gameflag);
      return { gameflag, names, spot: fallback.spot };
    }),
  }));
  return { ...describeArray(project, snapshot.gameflag), bookmarks };
}
