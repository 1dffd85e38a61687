import { freshArray } from '../../runtime/flags/fresh-array.ts';
import { writeFlag } from '../../runtime/flags/paths.ts';
import { type FlagValue, viewFlags } from '../../runtime/flags/view.ts';
import { aimAt, placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import { type Device, putDate, putDevice } from './device.ts';

export interface Start {
  /** The first screen by default. */
  screen?: string;
  stage?: string;
  /** Values by name. A list or table may be given in part, or one value of it as `'items.potion'`. */
  flags?: Record<string, FlagValue>;
  /** The seed of `random`. */
  seed?: number;
  /** As a person would play, in a page of this size. */
  device?: Device;
  /** For a game that has `dateFlags()`. */
  date?: Date;
}

/** The array that opens any screen directly. */
export function startArray(project: Project, start: Start): Int32Array {
  const { screen, stage, flags = {}, seed = 1, device, date } = start;
  const cells = freshArray(project.flags, seed);
  const view = viewFlags(cells, project.flags);
  for (const [name, value] of Object.entries(flags)) {
    if (typeof value !== 'object') writeFlag(view, name, value);
    else for (const [key, member] of Object.entries(value)) writeFlag(view, `${name}.${key}`, member);
  }
  if (device) putDevice(cells, device);
  if (date) putDate(project, cells, date);
  aimAt(cells, placeNamed(project, screen ?? project.game.firstScreen, stage));
  return cells;
}
