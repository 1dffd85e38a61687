import { expect, test } from 'vitest';
import { memoryGame } from '../../tests/memory-game.ts';
import { defineScreen } from '../screen/define-screen.ts';
import type { Input } from './input.ts';
import { createKeyRepeat } from './key-repeat.ts';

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

test('a key repeats after its delay, the latest press takes over, and one held from before does nothing', async () => {
  const seen: string[] = [];
  const title = defineScreen({
    main({ input, frame, jump }) {
      const keys = createKeyRepeat(input, ['left', 'right'], { delay: 4, interval: 2 });
      return {
        update() {
          const key = keys.update();
          if (key) seen.push(`${key} ${frame()}`);
          if (frame() === 13) jump('title');
        },
      };
    },
  });
  const game = await memoryGame({ screens: { title } }).start();
  game.hold('left');
  await game.step(7);
  game.hold('left', 'right');
  await game.step(20);
  expect(seen).toEqual(['left 0', 'left 4', 'left 6', 'right 7', 'right 11', 'right 13']);
});
