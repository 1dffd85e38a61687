// Tells reading from playing. Rollback and skip belong to a script, and must not reach into a walk or a fight.

import { STACK_DEPTH } from '../array/cells.ts';
import { bookmarkAt } from '../runner/bookmarks.ts';
import type { GameState } from '../runner/runner.ts';

/** One script may take this many updates to hand over to the next, as between two chapters. Any longer is play. */
export const HANDOVER_UPDATES = 10;

export function isInScript({ bookmarks, checkpoint, visit }: GameState): boolean {
  return !!visit?.script && bookmarkAt(bookmarks, checkpoint, checkpoint[STACK_DEPTH]) !== undefined;
}
