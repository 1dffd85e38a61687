// A person at a mouse or a phone, for tests of lists, buttons and dialogue.

import type { TestGame } from '../tools/testing/test-game.ts';

export const DESKTOP = { width: 1280, height: 720 };
/** In a game of 640 × 360, rows are 43 pixels tall on this. */
export const WIDE_PHONE = { width: 667, height: 375, touch: true };
export const UPRIGHT_PHONE = { width: 390, height: 664, touch: true };

/** Long enough for something new to be seen. */
export const PAUSE = 20;

/** Goes down for two frames, lifts, and waits. */
export async function tapAt(game: TestGame, x: number, y: number, thenWait: number = PAUSE): Promise<void> {
  game.point(x, y, true);
  await game.step(2);
  game.point(x, y, false);
  await game.step(thenWait);
}
