import { freshArray } from '../../runtime/flags/fresh-array.ts';
import { writeFlag } from '../../runtime/flags/paths.ts';
import { type FlagValue, viewFlags } from '../../runtime/flags/view.ts';
import { aimAt, placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';

export interface Start {
  /** The first screen by default. */
  screen?: string;
  stage?: string;
  /** Values by name. A list or table may be given in part, or one value of it as `'items.potion'`. */
  flags?: Record<string, FlagValue>;
  /** The seed of `random`. */
  seed?: number;
}

/** The array that opens any screen directly. */
export function startArray(project: Project, { screen, stage, flags = {}, seed = 1 }: Start): Int32Array {
  const cells = freshArray(project.flags, seed);
  const view = viewFlags(cells, project.flags);
  for (const [name, value] of Object.entries(flags)) {
    if (typeof value !== 'object') writeFlag(view, name, value);
    else for (const [key, member] of Object.entries(value)) writeFlag(view, `${name}.${key}`, member);
  }
  aimAt(cells, placeNamed(project, screen ?? project.game.firstScreen, stage));
  return cells;
}
