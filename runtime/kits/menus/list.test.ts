import { expect, test } from 'vitest';
import { memoryGame } from '../../../tests/memory-game.ts';
import { createList, defineScreen, int } from '../../index.ts';

const shop = defineScreen({
  flags: { chosen: int({ default: -1 }), stock: int({ default: 5 }) },
  main(context) {
    const rows = () =>
      [...'abcde'].slice(0, context.flags.stock).map((label) => ({ label, disabled: label === 'b' }));
    const list = createList(context, { area: { x: 0, y: 0, width: 100, height: 86 }, rows });
    return {
      update() {
        const chosen = list.update();
        if (chosen !== undefined) context.flags.chosen = chosen === 'cancel' ? -2 : chosen;
      },
      draw: list.draw,
    };
  },
});
const open = () => memoryGame({ screens: { shop } }).start();

test('the cursor wraps, scrolls, repeats, and cannot choose a disabled row', async () => {
  const game = await open();
  await game.press('up');
  expect(game.texts()).toEqual(['c', 'd', 'e']);
  game.hold('down');
  await game.step(21);
  game.hold();
  await game.press('confirm');
  expect([game.texts(), game.flags.chosen]).toEqual([['a', 'b', 'c'], -1]);
  await game.press('cancel');
  expect(game.flags.chosen).toBe(-2);
});

test('a click chooses a row, and one on the margin scrolls', async () => {
  const game = await open();
  for (const y of [82, 70]) {
    game.point(50, y, true);
    await game.step();
    game.point(50, y);
    await game.step();
  }
  expect([game.texts(), game.flags.chosen]).toEqual([['b', 'c', 'd'], 3]);
});

test('the rows may shrink under the cursor, to nothing', async () => {
  const game = await open();
  await game.press('up');
  game.flags.stock = 1;
  await game.press('confirm');
  expect(game.flags.chosen).toBe(0);
  Object.assign(game.flags, { stock: 0, chosen: -1 });
  await game.press('confirm');
  expect([game.texts(), game.flags.chosen]).toEqual([[], -1]);
});
