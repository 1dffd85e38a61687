// `gameflag/saves`: a game's slots and its player's record, in the browser's IndexedDB.

import type { Project } from '../runtime/project/project.ts';
import type { SaveStore } from '../runtime/runner/save-store.ts';
import { databaseShelf } from './shelf.ts';
import { createStore } from './store.ts';

/** Saves follow the game's `id`, so they stay apart from other games' and survive a move to another path. */
export function openSaves(project: Project): SaveStore {
  return createStore(project, databaseShelf(`gameflag:${project.game.id}`));
}
