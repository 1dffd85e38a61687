// What docs/rpg.md has an author do to a new RPG, and a player for any game that is made of those screens.

import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { TestGame } from 'gameflag/testing';
import { expect } from 'vitest';
import { isAsking, order, tap } from './battle-bot.ts';
import { writeFiles } from './novel-project.ts';
import { storyBot } from './story-bot.ts';

/** The text of each numbered step. */
export const GUIDE_STEPS = readFileSync(new URL('../docs/rpg.md', import.meta.url), 'utf8')
  .split(/^## (?=\d)/m)
  .slice(1);

/** Writes and deletes the files that a step shows. Returns whether it shows any. */
export function follow(step: string, root: string): boolean {
  const blocks = [...step.matchAll(/^```\w+\n(?:\/\/ (.+?)|<!-- (\S+) -->)\n(.*?)^```/gms)];
  for (const [, name, xmlName, text] of blocks) {
    if (name === 'Delete these') for (const file of text.trim().split(/\s+/)) rmSync(path.join(root, file));
    else writeFiles(root, [[name ?? xmlName, text]]);
  }
  return blocks.length > 0;
}

/** From now on the game is saved and loaded after each frame that takes a checkpoint. */
export function loadAtEveryCheckpoint(game: TestGame): { loads: number } {
  const count = { loads: 0 };
  const step = game.step.bind(game);
  let last = game.driver.checkpoint.join();
  game.step = async (frames = 1) => {
    for (let frame = 0; frame < frames; frame++) {
      await step();
      // A load at the closing card goes to a hero who can walk, and not on to the title.
      if (game.screen === 'title' || game.driver.checkpoint.join() === last || game.texts().includes('Title'))
        continue;
      await game.saveAndLoad();
      last = game.driver.checkpoint.join();
      count.loads++;
    }
  };
  return count;
}

export async function startNewGame(game: TestGame): Promise<void> {
  await game.until(() => game.texts().includes('New game'));
  await tap(game, 'confirm');
  await game.until(() => game.screen === 'field');
}

/** Plays a whole battle, in which `command` gives each order. */
export function fightBy(command: (game: TestGame) => Promise<void>): (game: TestGame) => Promise<void> {
  return async (game) => {
    for (let presses = 0; game.screen === 'battle'; presses++) {
      if (presses > 2000) throw new Error(`the battle is stuck at: ${game.texts().join(' | ')}`);
      if (game.texts().includes('Back')) await tap(game, 'cancel');
      else await (isAsking(game) ? command(game) : tap(game, 'confirm'));
    }
  };
}

/** Plays the game that the guide ends with, from its title to its ending. */
export async function playGuideGame(game: TestGame): Promise<void> {
  const seen = new Set<string>();
  const fight = fightBy(() => {
    for (const text of game.texts()) seen.add(text);
    const { ash: spent } = game.flags.pointsSpent as Record<string, number>;
    return spent <= 2 ? order(game, 'Skills', 'Shoo') : order(game, 'Attack');
  });
  await startNewGame(game);
  const bot = storyBot(game, {
    fight,
    lastAnswer: "I'll need apples.",
    until: () => game.texts().includes('Pie for Everyone'),
  });
  await bot.settle();
  await bot.visit('farmer', 'hay', 'thief', 'farmer');
  expect([...seen]).toEqual(expect.arrayContaining(['Ash', 'Heart', 'Breath', 'Rank 1']));
  expect(game.texts()).toContain('Pie for Everyone');
  expect(game.flags).toMatchObject({
    gold: 12,
    quests: { pumpkins: 'done' },
    worn: { 'ash.hand': 'rake' },
    experience: { ash: 20 },
  });
}
