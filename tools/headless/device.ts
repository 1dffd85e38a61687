// What a browser would tell a game about its surroundings, for a game that runs in Node.

import { HOST } from '../../runtime/array/cells.ts';
import { writeFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { dateFlagsAt } from '../../runtime/input/date.ts';
import { HAS_SAVE, viewportBits } from '../../runtime/input/viewport.ts';
import type { Project } from '../../runtime/project/project.ts';

/** The room that a page gives the game, in CSS pixels, and whether it is played by touch. */
export interface Device {
  width: number;
  height: number;
  touch?: boolean;
}

export function putDevice(gameflag: Int32Array, device: Device): void {
  gameflag[HOST] = (gameflag[HOST] & HAS_SAVE) | viewportBits(device, device.touch ?? false);
}

/** Throws unless the game has the flags of `dateFlags()`. */
export function putDate(project: Project, gameflag: Int32Array, date: Date): void {
  const flags = viewFlags(gameflag, project.flags);
  for (const [name, value] of Object.entries(dateFlagsAt(date))) writeFlag(flags, name, value);
}
