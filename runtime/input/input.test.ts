import { expect, test } from 'vitest';
import { memoryGame } from '../../tests/memory-game.ts';
import { defineScreen } from '../screen/define-screen.ts';
import type { Input } from './input.ts';

async function watch(read: (input: Input) => unknown) {
  const seen: unknown[] = [];
  const title = defineScreen({ main: ({ input }) => ({ update: () => void seen.push(read(input)) }) });
  return { seen, game: await memoryGame({ screens: { title } }).start() };
}

test('a held action is pressed for one frame only', async () => {
  const { game, seen } = await watch((input) => `${input.held('confirm')} ${input.pressed('confirm')}`);
  game.hold('confirm');
  await game.step(2);
  game.hold();
  await game.step();
  expect(seen).toEqual(['true true', 'true false', 'false false']);
});

test('opposite directions cancel out', async () => {
  const { game, seen } = await watch((input) => [input.axis('x'), input.axis('y')]);
  game.hold('left', 'right', 'up');
  await game.step();
  expect(seen).toEqual([[0, -1]]);
});

test('a second finger and typed text arrive', async () => {
  const { game, seen } = await watch((input) => [
    input.typed(),
    input.pointer.held,
    { ...input.pointers[1] },
  ]);
  game.point(3, 4, true, 1);
  await game.type('🐙');
  expect(seen).toEqual([['🐙', false, { x: 3, y: 4, held: true, pressed: true }]]);
});

test('a mistyped action is an error', async () => {
  const { game } = await watch((input) => input.held('confrim'));
  await expect(game.step()).rejects.toThrow('no action "confrim"; did you mean "confirm"?');
});
