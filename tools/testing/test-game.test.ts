import { defineScreen, int } from 'gameflag';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_REPLAY_TICKS } from '../../runtime/runner/snapshot.ts';
import { memoryGame } from '../../tests/memory-game.ts';
import { HIDDEN_STATE, SAFE_STATE, screenWith } from '../../tests/module-state-cases.ts';
import { tempProject } from '../../tests/temp-project.ts';
import { play } from './index.ts';

function collectWarnings() {
  const warnings: string[] = [];
  const spy = vi.spyOn(console, 'warn').mockImplementation((text) => void warnings.push(text));
  onTestFinished(() => spy.mockRestore());
  return warnings;
}

/** `confirm` takes a step, which only a variable counts. `cancel` is a checkpoint that leaves it out. */
const title = defineScreen({
  flags: { best: int({ keep: true }) },
  main({ flags, input, checkpoint }) {
    let steps = 0;
    return {
      update() {
        if (input.pressed('confirm')) flags.best = Math.max(flags.best, ++steps);
        if (input.pressed('cancel')) checkpoint();
      },
      draw: (g) => g.text(`${steps} steps, best ${flags.best}`, 0, 0),
    };
  },
});

test('saveAndLoad resumes on the very frame', async () => {
  const game = await memoryGame({ screens: { title } }).start();
  await game.press('confirm');
  await game.step(9);
  await game.saveAndLoad();
  expect([game.frame, game.texts()]).toEqual([10, ['1 steps, best 1']]);
  expect(game.setback).toBeUndefined();
});

test('saveAndLoad shows what a checkpoint left out, and keeps the high score', async () => {
  const warnings = collectWarnings();
  const game = await memoryGame({ screens: { title } }).start();
  for (const action of ['confirm', 'cancel', 'confirm']) await game.press(action);
  await game.saveAndLoad();
  expect(game.texts()).toEqual(['0 steps, best 2']);
  expect(game.setback).toEqual({ cause: 'checkpoint', frames: 1, flags: [], pictureChanged: true });
  expect(warnings).toEqual([
    'saveAndLoad: screen "title" resumed from its last checkpoint, 1 frame earlier; the picture shows "0 steps, best 2" where it showed "2 steps, best 2"',
  ]);
});

test('saveAndLoad fails for a screen that does not play the same twice', async () => {
  let visits = 0;
  const leaky = defineScreen({ flags: { n: int() }, main: ({ flags }) => void (flags.n = ++visits) });
  const game = await memoryGame({ screens: { title: leaky } }).start();
  await game.step();
  await expect(game.saveAndLoad()).rejects.toThrow('screen "title" did not play the same again');
});

test('saveAndLoad fails for a screen whose picture alone differs', async () => {
  let visits = 0;
  const leaky = defineScreen({
    main() {
      const x = ++visits;
      return { draw: (g) => g.rect(x, 0, 1, 1) };
    },
  });
  const game = await memoryGame({ screens: { title: leaky } }).start();
  await game.step();
  await expect(game.saveAndLoad()).rejects.toThrow('after the load, the picture differs');
});

test('saveAndLoad warns of a checkpoint only if something was lost', async () => {
  const warnings = collectWarnings();
  const camp = defineScreen({
    flags: { gold: int() },
    main: ({ flags, input, checkpoint }) => ({
      update() {
        if (input.pressed('confirm')) flags.gold++;
        if (input.pressed('cancel')) checkpoint();
      },
      draw: (g) => g.rect(0, 0, 1, 1),
    }),
  });
  const game = await memoryGame({ screens: { camp } }).start();
  await game.press('cancel');
  await game.saveAndLoad();
  expect(game.setback).toBeUndefined();
  await game.press('cancel');
  await game.step(5);
  await game.saveAndLoad();
  expect([game.setback, warnings]).toEqual([
    { cause: 'checkpoint', frames: 5, flags: [], pictureChanged: false },
    [],
  ]);
  await game.press('cancel');
  await game.press('confirm');
  await game.saveAndLoad();
  expect(game.setback?.flags).toEqual(['gold']);
  expect(warnings).toEqual([expect.stringContaining('gold is 0, and was 1')]);
});

test('saveAndLoad reports a stay of over 30 minutes, and none of exactly 30', async () => {
  const warnings = collectWarnings();
  const game = await memoryGame({ screens: { title } }).start();
  await game.step(MAX_REPLAY_TICKS);
  await game.saveAndLoad();
  expect([game.setback, warnings]).toEqual([undefined, []]);
  await game.step();
  await game.saveAndLoad();
  expect(game.setback).toMatchObject({ cause: 'too-long', frames: MAX_REPLAY_TICKS + 1 });
  expect(warnings).toEqual([expect.stringContaining('over 30 minutes')]);
});

describe('saveAndLoad and module-level state', () => {
  async function played(files: Parameters<typeof tempProject>[0]) {
    const game = await play({ root: tempProject(files).root });
    await game.step(11);
    return game;
  }

  test.each(HIDDEN_STATE)('it fails for $name', async ({ files, words }) => {
    onTestFinished(() => void Reflect.deleteProperty(globalThis, 'purse'));
    await expect((await played(files)).saveAndLoad()).rejects.toThrow(words);
  });

  test('it fails in a screen that takes checkpoints, where a load replays nothing', async () => {
    const game = await played(
      screenWith('const HERO = { x: 0 };', 'const hero = HERO;', '(checkpoint(), ++hero.x)'),
    );
    await expect(game.saveAndLoad()).rejects.toThrow('HERO.x changed from 0 to 11');
  });

  test('it only warns if play does not depend on it, even after a test wrote to a flag', async () => {
    const warnings = collectWarnings();
    const game = await played(
      screenWith('const SCRATCH = { x: 0 };', 'const at = SCRATCH;', '(checkpoint(), (at.x = frame()))'),
    );
    game.flags.gold = 5;
    await game.step();
    await game.saveAndLoad();
    expect(warnings[0]).toContain('screens/title.ts:3:7: warning: SCRATCH.x changed from 0 to 11');
  });

  test('it says nothing of constants, copies, or a changed stage or table', async () => {
    const warnings = collectWarnings();
    const game = await played(SAFE_STATE);
    await game.saveAndLoad();
    expect([game.setback, warnings]).toEqual([undefined, []]);
  });
});

test('a test may play on after an error that it expected', async () => {
  const fragile = defineScreen({
    main: ({ input }) => ({
      update() {
        if (input.held('up')) throw new Error('boom');
      },
    }),
  });
  const game = await memoryGame({ screens: { fragile } }).start();
  game.hold('up');
  await expect(game.step()).rejects.toThrow('boom');
  game.hold();
  await game.step(3);
  expect(game.frame).toBe(3);
});
