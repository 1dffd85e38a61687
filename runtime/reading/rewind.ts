// How a game is put back at an earlier line: a fresh start from that line's checkpoint, and a short tape.

import { HOST, PLAY_TIME, RANDOM } from '../array/cells.ts';
import type { Tape } from '../driver/catch-up.ts';
import { playerCells } from '../flags/fresh-array.ts';
import { CELL_WRITES } from '../input/channels.ts';
import { withInstantText } from '../input/text-options.ts';
import type { GameState } from '../runner/runner.ts';
import type { Snapshot } from '../runner/snapshot.ts';

/** A script sets its scene in the first, and the box shows its text in the second. So no picture or music is missed. */
const UPDATES = 2;

export function tapeBackTo({ gameflag: now, project }: GameState, earlier: Snapshot): Tape {
  const gameflag = earlier.gameflag.slice();
  // Play time runs on, so the next autosave counts as the later one, and Continue comes back to it.
  for (const cell of [PLAY_TIME, ...playerCells(project.flags)]) gameflag[cell] = now[cell];
  const changes = [
    // The screen's `main` may draw random numbers, which it did not do at this point the first time.
    [0, CELL_WRITES + RANDOM, gameflag[RANDOM]],
    [0, CELL_WRITES + HOST, withInstantText(now[HOST])],
    [UPDATES, CELL_WRITES + HOST, now[HOST]],
  ].flat();
  return { gameflag, bookmarks: earlier.bookmarks, recording: { ticks: UPDATES, changes } };
}
