import { expect, test } from 'vitest';
import { readingGame } from '../../tests/reading-game.ts';
import { createChannels } from '../input/channels.ts';
import { hashOf } from '../runner/hash.ts';
import type { Settings } from '../runner/save-store.ts';
import { takeReplay } from '../runner/snapshot.ts';
import { Pace } from './pace.ts';
import { lineKey, ReadLines } from './read-lines.ts';

const lines = (...texts: string[]) => texts.map((say) => ({ say }));
const CHOICE = { ask: 'Which?', choose: [{ text: 'This', do: lines('After') }] };

async function reader(steps: object[], alreadyRead: string[] = [], settings: Settings = {}) {
  const game = await readingGame(steps);
  const { driver } = game;
  const read = new ReadLines();
  for (const text of alreadyRead) read.add(lineKey({ text }));
  const voice = { isSpeaking: false };
  const pace = new Pace({ driver, read, settings: () => settings, isSpeaking: () => voice.isSpeaking });
  function next() {
    const row = createChannels(Object.keys(driver.project.actions).length);
    pace.beforeUpdate(row);
    return row;
  }
  /** Plays with no input from the player, and returns the line that is then on show. */
  async function after(updates: number) {
    await driver.play({ next }, updates);
    return driver.visit!.shownLine?.words();
  }
  await after(2);
  return { game, pace, read, voice, after };
}

test('skip passes what was read, across waits and stages, and stops at what was not', async () => {
  const { pace, after } = await reader([...lines('A', 'B'), { wait: 30 }, { chapter: 'two' }], ['A', 'B']);
  pace.setMode('skip');
  expect([await after(200), pace.mode]).toEqual(['Second chapter', undefined]);
  pace.setMode('skip');
  expect([await after(200), pace.mode]).toEqual(['Second chapter', undefined]);
});

test('skip passes unread lines if the player wants, but never a choice or the end of a script', async () => {
  const { game, pace, after } = await reader([...lines('A', 'B'), CHOICE], [], { skipsUnread: true });
  pace.setMode('skip');
  expect([await after(200), pace.mode]).toEqual(['Which?', undefined]);
  await game.press('confirm');
  pace.setMode('skip');
  expect([await after(30), pace.mode]).toEqual([undefined, undefined]);
});

test('a line counts as read once the player has gone past it, and not by going back from it', async () => {
  const { game, pace, read, after } = await reader(lines('A', 'B'));
  await after(10);
  expect(pace.canSkip).toBe(false);
  await game.press('confirm');
  await game.rollBack();
  expect(['A', 'B'].map((text) => read.has(lineKey({ text })))).toEqual([true, false]);
  for (let steps = 0; steps < 5; steps++) {
    pace.stepForward();
    await after(5);
  }
  expect(await after(1)).toBe('B');
});

test('auto waits longer for more text, for denser text, and at a slower setting', async () => {
  async function updatesOn(text: string, autoSpeed?: string) {
    const { game, pace, after } = await reader(lines(text, 'Next'), [], { autoSpeed });
    await game.press('confirm');
    pace.setMode('auto');
    let updates = 0;
    while ((await after(1)) === text) updates++;
    return updates;
  }
  const usual = await updatesOn('Good morning');
  expect(await updatesOn('Good morning, and welcome aboard')).toBeGreaterThan(usual);
  expect(await updatesOn('おはようございます、船長')).toBeGreaterThan(usual);
  expect(await updatesOn('Good morning', 'slow')).toBeGreaterThan(usual);
  expect(await updatesOn('Good morning', 'fast')).toBeLessThan(usual);
});

test('auto waits for the voice and for an answer, and its presses are recorded', async () => {
  const { game, pace, voice, after } = await reader([...lines('A'), CHOICE]);
  pace.setMode('auto');
  voice.isSpeaking = true;
  expect(await after(600)).toBe('A');
  voice.isSpeaking = false;
  expect([await after(600), pace.mode]).toEqual(['Which?', 'auto']);
  const before = hashOf(game.driver);
  expect(await game.driver.load(takeReplay(game.driver))).toMatchObject({ isMidScreen: true });
  expect(hashOf(game.driver)).toBe(before);
});
