// These play a copy of the game whose `anchor` ends at one press, with more isles than fit in view.

import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { play, type TestGame } from 'gameflag/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';

const ISLES = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
const WIN = { score: 1500, won: true, medal: 'silver' };
const INSTANT_ANCHOR = `
  import { defineScreen, int } from 'gameflag';
  import * as z from 'zod';
  import { score } from './_shared/flags.ts';
  const count = int({ min: 0, max: 999 });
  export default defineScreen({
    flags: { bestChain: count, catches: count, throws: count, life: count, enemyScore: score, treasureScore: score, hullBonus: score },
    stage: z.object({ title: z.string(), blurb: z.string(), isle: z.int(), medals: z.array(z.int()) }),
    main: ({ input, back }) => ({ update() { if (input.pressed('confirm')) back(); } }),
  });`;

const root = mkdtempSync(path.join(tmpdir(), 'gameflag-select-'));

beforeAll(() => {
  const screens = ['_shared', 'title', 'select', 'result', 'scores'].map((name) => `screens/${name}`);
  for (const part of ['game.ts', 'stages/result', 'stages/scores', ...screens]) {
    cpSync(part, path.join(root, part), { recursive: true });
  }
  symlinkSync(path.resolve('node_modules'), path.join(root, 'node_modules'), 'junction');
  writeFileSync(path.join(root, 'screens/anchor.ts'), INSTANT_ANCHOR);
  mkdirSync(path.join(root, 'stages/title'));
  const menu = [{ do: 'continue' }, { newGame: 'select' }];
  writeFileSync(path.join(root, 'stages/title/title.json'), JSON.stringify({ title: 'Isles', menu }));
  mkdirSync(path.join(root, 'stages/anchor'));
  ISLES.forEach((name, isle) => {
    const stage = { title: `Isle ${name}`, blurb: `About ${name}`, isle, medals: [1000, 2000] };
    writeFileSync(path.join(root, `stages/anchor/${name}.json`), JSON.stringify(stage));
  });
});

afterAll(() => rmSync(root, { recursive: true }));

function openChart(flags = {}): Promise<TestGame> {
  return play({ root, screen: 'select', flags });
}

/** Plays the chosen isle to this outcome, and dismisses the result. */
async function sail(game: TestGame, outcome: { score: number; won: boolean; medal: string }): Promise<void> {
  await game.press('confirm');
  expect(game.screen).toBe('anchor');
  Object.assign(game.flags, outcome);
  await game.press('confirm');
  expect(game.screen).toBe('result');
  await game.press('confirm');
  await game.press('confirm');
}

/** Takes the offer to sign, and dismisses the board. */
async function sign(game: TestGame): Promise<void> {
  expect(game.texts()).toContain('Sign as AAA');
  await game.press('confirm');
  await game.press('confirm');
}

/** As the browser loads a save: the board is the player's, and stays as it is. */
async function load(game: TestGame, gameflag: Int32Array): Promise<void> {
  const { voyageScores, voyageNames, voyageIds, voyagesBegun } = structuredClone(game.flags);
  await game.driver.load({ gameflag });
  Object.assign(game.flags, { voyageScores, voyageNames, voyageIds, voyagesBegun });
}

async function click(game: TestGame, x: number, y: number): Promise<void> {
  game.point(x, y, true);
  await game.step();
  game.point(x, y, false);
}

test('a locked isle says what opens it, and cannot be sailed to', async () => {
  const game = await openChart();
  await game.press('right');
  await game.press('confirm');
  expect(game.screen).toBe('select');
  expect(game.texts()).toContain('Clear Isle a to open the way.');
});

test('clearing an isle records it and puts the cursor on the next, now open', async () => {
  const game = await openChart();
  await sail(game, { score: 1500, won: true, medal: 'silver' });
  expect(game.flags).toMatchObject({ chosenIsle: 'b', isleScores: { a: 1500 }, isleMedals: { a: 'silver' } });
  expect(game.texts()).toEqual(expect.arrayContaining(['Voyage total 1,500', 'About b']));
});

test('a worse attempt takes nothing away', async () => {
  const game = await openChart({ isleScores: { a: 1500 }, isleMedals: { a: 'gold' } });
  await sail(game, { score: 200, won: true, medal: 'bronze' });
  expect(game.flags).toMatchObject({ isleScores: { a: 1500 }, isleMedals: { a: 'gold' } });
});

test('sinking opens nothing, and offers the total to the high scores only once', async () => {
  const game = await openChart({ chosenIsle: 'b', isleCleared: { a: true }, isleScores: { a: 1000 } });
  await sail(game, { score: 300, won: false, medal: 'none' });
  await sign(game);
  await sail(game, { score: 250, won: false, medal: 'none' });
  expect(game.screen).toBe('select');
  expect(game.flags).toMatchObject({
    chosenIsle: 'b',
    isleCleared: { b: false },
    voyageScores: [1300, 0, 0, 0, 0],
  });
});

test('the last isle leads to the ending, the high scores, and the chart again', async () => {
  const game = await openChart();
  for (const _ of ISLES) await sail(game, { score: 1000, won: true, medal: 'gold' });
  await game.until(() => game.texts().includes('Voyage total 7,000'), 600);
  expect(game.texts()).toContain('Voyage complete!');
  await game.step(10);
  await game.press('confirm');
  await game.press('confirm');
  await game.press('confirm');
  expect(game.texts()).toContain('Sea chart');
  expect(game.flags.voyageScores).toEqual([7000, 0, 0, 0, 0]);
});

test('a save on the chart loads to the same isle, without showing the result again', async () => {
  const game = await openChart();
  await sail(game, { score: 1500, won: true, medal: 'silver' });
  await game.press('left');
  await game.driver.load({ gameflag: game.driver.checkpoint });
  expect([game.screen, game.flags.chosenIsle]).toEqual(['select', 'a']);
});

test('holding a direction scrolls to the far end', async () => {
  const game = await openChart();
  expect(game.texts()).not.toContain('About g');
  game.hold('right');
  await game.step(90);
  expect(game.flags.chosenIsle).toBe('g');
  expect(game.texts()).toContain('Isle g');
});

test('the pointer scrolls by the arrow at the edge, and sails with a click', async () => {
  const game = await openChart({ isleCleared: { e: true } });
  await click(game, 608, 140);
  expect(game.flags.chosenIsle).toBe('f');
  await click(game, 544, 114);
  expect([game.screen, game.stage]).toEqual(['anchor', 'f']);
});

test('the prompts open the save menu and go back to the title', async () => {
  const game = await openChart();
  await click(game, 496, 346);
  expect(game.requests).toEqual(['menu:save']);
  await game.press('cancel');
  expect(game.screen).toBe('title');
});

test('leaving by Title offers to sign, and then goes there', async () => {
  const game = await openChart();
  await sail(game, WIN);
  await game.press('cancel');
  await sign(game);
  expect([game.screen, game.flags.voyageScores]).toEqual(['title', [1500, 0, 0, 0, 0]]);
});

test('a voyage has one row, whichever of its saves is loaded', async () => {
  const game = await openChart();
  const beforeSailing = game.driver.checkpoint;
  await sail(game, WIN);
  const beforeSigning = game.driver.checkpoint;
  await game.press('cancel');
  await sign(game);

  await load(game, beforeSigning);
  await game.press('cancel');
  expect(game.screen).toBe('title');
  for (const [save, score, best] of [
    [beforeSailing, 900, 1500],
    [beforeSailing, 1600, 1600],
    [beforeSigning, 700, 2200],
  ] as const) {
    await load(game, save);
    await sail(game, { score, won: false, medal: 'none' });
    if (game.screen === 'scores') await sign(game);
    expect(game.flags.voyageScores).toEqual([best, 0, 0, 0, 0]);
  }
});

test('two voyages have a row each, even with the same luck, initials and score', async () => {
  const game = await play({ root });
  const atTitle = game.driver.checkpoint;
  for (let voyages = 0; voyages < 2; voyages++) {
    await load(game, atTitle);
    await game.press('confirm');
    await sail(game, { ...WIN, won: false });
    await sign(game);
  }
  expect(game.flags.voyageScores).toEqual([1500, 1500, 0, 0, 0]);
});

test('a voyage that was signed in release 0.1 keeps its row', async () => {
  const board = { voyageScores: [9000, 1500, 0, 0, 0], voyageNames: ['BOB', 'KIM', '', '', ''] };
  const game = await openChart({
    ...board,
    isleScores: { a: 1500 },
    isleCleared: { a: true },
    chosenIsle: 'b',
  });
  await sail(game, { score: 500, won: false, medal: 'none' });
  await sign(game);
  expect(game.flags.voyageScores).toEqual([9000, 2000, 0, 0, 0]);
});

test('a save made during the ending loads to the chart, from where the board can still be signed', async () => {
  const game = await openChart({ chosenIsle: 'g', isleCleared: { f: true } });
  await sail(game, WIN);
  await game.step(60);
  expect(game.texts()).toContain('Voyage complete!');
  await game.saveAndLoad();
  expect(game.texts()).toContain('Sea chart');
  await game.press('cancel');
  await sign(game);
});

test('a finger’s first tap shows an isle, and its second sets sail', async () => {
  const device = { width: 390, height: 664, touch: true };
  const game = await play({ root, screen: 'select', flags: { isleCleared: { a: true } }, device });
  for (const screen of ['select', 'anchor']) {
    await game.step(20);
    await click(game, 260, 178);
    await game.step();
    expect([game.screen, game.flags.chosenIsle]).toEqual([screen, 'b']);
  }
});
