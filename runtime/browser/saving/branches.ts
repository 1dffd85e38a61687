// Starts a branch: of a new playthrough, or of the one that a save belongs to.

import { screenId } from '../../array/ids.ts';
import type { Branch, SaveOrigin } from '../../runner/playthrough.ts';
import type { NewGame } from '../../runner/exits.ts';

function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}

export function branchFrom(origin: SaveOrigin): Branch {
  return { id: randomId(), playthrough: origin.playthrough, origin };
}

/** A game that has not called `newGame` is a playthrough too. Every visit to a side mode is the same one. */
export function newPlaythrough(newGame?: NewGame): Branch {
  const { title } = newGame ?? {};
  if (!newGame?.sideMode)
    return { id: randomId(), playthrough: { id: randomId(), title, startedAt: Date.now() } };
  const id = `mode${(screenId(`${newGame.screen}/${newGame.stage}`) >>> 0).toString(36)}`;
  return { id: randomId(), playthrough: { id, title, isSideMode: true } };
}
