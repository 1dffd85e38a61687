// Plays a page with real keys, beside a headless twin that gets the same input. A bot can look at the
// twin's pools, which the page does not expose; and if the two ever part, the test fails.

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { viewFlags } from '../../runtime/flags/view.ts';
import { play, type TestGame } from '../../tools/testing/index.ts';
import { runFrames } from './harness/index.ts';

/** An init script, which gives the page's game the seed that its twin has. */
export function fixSeed(): void {
  Math.random = () => 0.25;
}

export interface Twin {
  game: TestGame;
  /** Holds exactly these actions for some updates, or until the screen changes. */
  hold(actions: string[], updates?: number): Promise<void>;
  press(action: string): Promise<void>;
}

export async function twinOf(page: Page): Promise<Twin> {
  const game = await play({ seed: 2 ** 30 });
  const keyOf = (action: string) => game.runner.project.actions[action][0];
  let held: string[] = [];

  async function hold(actions: string[], updates = 1) {
    for (const action of held) if (!actions.includes(action)) await page.keyboard.up(keyOf(action));
    for (const action of actions) if (!held.includes(action)) await page.keyboard.down(keyOf(action));
    game.hold(...(held = actions));
    const { visit } = game.runner;
    for (let i = 0; i < updates && game.runner.visit === visit; i++) await game.step();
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

/** Clicks a button of the menu, and reads the file that it downloads. */
export async function downloadFrom(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

export function flagsInSave(text: string): Record<string, any> {
  const { gameflag, flags } = JSON.parse(text);
  return structuredClone(viewFlags(Int32Array.from(gameflag), flags));
}
