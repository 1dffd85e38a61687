// How the editor finds the running game. Either may start first, and the editor works without a game.

import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { Edited } from './messages.ts';
import type { TimeTravel } from './time-travel.ts';

export interface LiveGame {
  page: FirstPage;
  time: TimeTravel;
  swap(edit: Edited): Promise<void>;
}

export const IS_EDITING: boolean = new URLSearchParams(location.search).has('edit');

let announce: (game: LiveGame) => void;

export const liveGame = new Promise<LiveGame>((resolve) => (announce = resolve));

/** Resolves once the editor has started a screen, or has failed to. */
export function handToEditor(game: LiveGame): Promise<unknown> {
  announce(game);
  return new Promise((resolve) => game.page.status.on('change', resolve));
}
