// Plays a page with real keys, and gives the same input to a headless game in Node. A bot can then read
// the headless game's pools, which the page does not expose. If the two games diverge, the test fails.

import type { Page } from 'playwright-core';
import { play, type TestGame } from '../../tools/testing/index.ts';
import { runFrames } from './harness/index.ts';

/** An init script that gives the page's game the same seed as the headless game. */
export function fixSeed(): void {
  Math.random = () => 0.25;
}

export interface MirroredGame {
  game: TestGame;
  /** Holds exactly these actions for some updates, or until the screen changes. */
  hold(actions: string[], updates?: number): Promise<void>;
  press(action: string): Promise<void>;
}

export async function mirrorHeadless(page: Page): Promise<MirroredGame> {
  const game = await play({ seed: 2 ** 30 });
  const keyOf = (action: string) => game.driver.project.actions[action][0];
  let held: string[] = [];

  async function hold(actions: string[], updates = 1) {
    for (const action of held) if (!actions.includes(action)) await page.keyboard.up(keyOf(action));
    for (const action of actions) if (!held.includes(action)) await page.keyboard.down(keyOf(action));
    game.hold(...(held = actions));
    const { visit } = game.driver;
    for (let i = 0; i < updates && game.driver.visit === visit; i++) await game.step();
    await runFrames(page, 1, 60 / updates);
  }

  return {
    game,
    hold,
    async press(action) {
      await hold([action]);
      await hold([], 5);
    },
  };
}
