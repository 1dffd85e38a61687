// How the editor finds the running game. Either may start first, and the editor works without a game.

import type { FirstPage } from '../../runtime/browser/page/page.ts';
import type { TimeTravel } from './time-travel.ts';

export interface LiveGame {
  page: FirstPage;
  time: TimeTravel;
}

export const IS_EDITING: boolean = new URLSearchParams(location.search).has('edit');

export let announceGame: (game: LiveGame) => void;

export const liveGame = new Promise<LiveGame>((resolve) => (announceGame = resolve));
