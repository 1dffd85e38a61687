import type { TestGame } from '../tools/testing/index.ts';

/** Presses each button of a list such as `'down confirm'`, with a frame between them. */
export async function pressAll(game: TestGame, buttons: string): Promise<TestGame> {
  for (const button of buttons.split(' ')) {
    await game.press(button);
    await game.step(1);
  }
  return game;
}
