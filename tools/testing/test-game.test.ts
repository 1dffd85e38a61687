import { defineScreen, int } from 'gameflag';
import { expect, test } from 'vitest';
import { memoryGame } from '../../tests/memory-game.ts';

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
});

test('saveAndLoad shows what a checkpoint left out, and keeps the high score', async () => {
  const game = await memoryGame({ screens: { title } }).start();
  for (const action of ['confirm', 'cancel', 'confirm']) await game.press(action);
  await game.saveAndLoad();
  expect(game.texts()).toEqual(['0 steps, best 2']);
});

test('saveAndLoad fails for a screen that does not play the same twice', async () => {
  let visits = 0;
  const leaky = defineScreen({ flags: { n: int() }, main: ({ flags }) => void (flags.n = ++visits) });
  const game = await memoryGame({ screens: { title: leaky } }).start();
  await game.step();
  await expect(game.saveAndLoad()).rejects.toThrow('screen "title" did not play the same again');
});
