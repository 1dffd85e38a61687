import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer, shown } from '../../tests/script-game.ts';
import { readingGame } from '../../tests/reading-game.ts';
import type { TestGame } from '../../tools/testing/test-game.ts';
import { PLAY_TIME } from '../array/cells.ts';
import { HISTORY_DEPTH } from './history.ts';

const FORK = {
  ask: 'Which?',
  choose: [
    { text: 'Left', do: [{ set: 'gold', add: 1 }, { say: 'Cave' }] },
    { text: 'Right', do: [{ set: 'gold', add: 10 }, { say: 'Beach' }] },
  ],
};

async function pass(game: TestGame, ...answers: number[]): Promise<void> {
  for (const position of answers) await shown(game).then(() => answer(game, position));
}

const words = (game: TestGame) => game.driver.visit!.shownLine?.words();

test('goes back a line at a time, undoing what came between, and then no further', async () => {
  const game = await readingGame([{ say: 'One' }, { set: 'gold', add: 5 }, { say: 'Two' }, { say: 'Three' }]);
  await pass(game, 0, 0);
  expect([await game.rollBack(), words(game), game.flags.gold]).toEqual([true, 'Two', 5]);
  expect([await game.rollBack(), words(game), game.flags.gold]).toEqual([true, 'One', 0]);
  expect([await game.rollBack(), words(game)]).toEqual([false, 'One']);
});

test('goes back to a choice, which can be made differently, and the backlog follows', async () => {
  const game = await readingGame([{ say: 'One' }, FORK, { say: 'End' }]);
  const { history } = game;
  await pass(game, 0, 0, 0);
  const backlog = () => history.lines.map((line) => [line.words, line.answer].filter(Boolean).join(' '));
  expect(backlog()).toEqual(['One', 'Which? Left', 'Cave', 'End']);
  await history.returnTo(history.previous('choice'));
  await pass(game, 1);
  expect([backlog(), game.flags.gold]).toEqual([['One', 'Which? Right', 'Beach'], 10]);
});

test('keeps the music playing, the play time running and the language as it is now', async () => {
  const game = await readingGame([{ music: 'tune' }, { say: { en: 'One', ja: '一' } }, { say: 'Two' }]);
  await pass(game, 0);
  const before = game.gameflag.slice();
  game.flags.language = 'ja';
  const chosen = game.gameflag.slice();
  game.gameflag.set(before);
  chosen.forEach((value, cell) => game.driver.write(cell, value));
  await game.step();
  const playTime = game.gameflag[PLAY_TIME];
  await game.rollBack();
  expect([words(game), game.music]).toEqual(['一', 'screens/tale/tune.wav']);
  expect(game.gameflag[PLAY_TIME]).toBeGreaterThanOrEqual(playTime);
});

test.each([
  ['the author has barred it', { rollback: false }],
  ['a keep flag has changed', { set: 'endings', add: 1 }],
  ['a fight', { call: 'fight', label: 'fought' }],
])('stops where %s', async (_, step) => {
  const game = await readingGame([{ say: 'One' }, step, { say: 'Two' }, { say: 'Three' }]);
  while (words(game) !== 'Three') await pass(game, 0);
  expect([await game.rollBack(), await game.rollBack(), words(game)]).toEqual([true, false, 'Two']);
});

test('does not undo the play that follows a script', async () => {
  const game = await readingGame([{ say: 'One' }]);
  await pass(game, 0);
  await game.step(60);
  expect(await game.rollBack()).toBe(false);
});

test('crosses from one stage into the one before', async () => {
  const game = await readingGame([{ say: 'One' }, { chapter: 'two' }]);
  await pass(game, 0);
  expect(await shown(game)).toBe('Second chapter');
  expect([await game.rollBack(), game.stage, words(game)]).toEqual([true, 'one', 'One']);
});

test('a command that says two lines is returned to at its first', async () => {
  const game = await readingGame([{ chat: ['One', 'Two'] }, { say: 'Three' }]);
  await pass(game, 0, 0);
  expect([await game.rollBack(), words(game), game.flags.gold]).toEqual([true, 'One', 1]);
});

test('reaches as far as the backlog does', async () => {
  const game = await readingGame(Array.from({ length: HISTORY_DEPTH + 5 }, (_, i) => ({ say: `${i}` })));
  const { history } = game;
  while (words(game) !== `${HISTORY_DEPTH + 4}`) await game.press('confirm');
  await history.returnTo(history.lines[0]);
  expect(words(game)).toBe('5');
});

test('is off unless game.ts turns it on, though there is still a backlog', async () => {
  const game = await readingGame([{ say: 'One' }, { say: 'Two' }], { rollback: undefined });
  const { history } = game;
  await pass(game, 0);
  expect([history.lines.length, history.previous('line')]).toEqual([2, undefined]);
  await expect(game.rollBack()).rejects.toThrow('"rollback: true"');
});

const { steps } = fc.letrec<{ steps: object[]; step: object }>((tie) => ({
  steps: fc.array(tie('step'), { minLength: 2, maxLength: 5 }),
  step: fc.oneof(
    { maxDepth: 2 },
    fc.record({ say: fc.constantFrom('Hm', 'Gold: {gold}') }),
    fc.constantFrom<object>({ roll: 1000 }, { set: 'gold', add: 3 }, { wait: 5 }, { chat: ['A', 'B'] }),
    fc.constantFrom<object>(
      { set: 'gold', add: { dice: 6 } },
      { say: 'Rolled {n}', values: { n: { dice: 1000 } } },
      { once: 'isLucky', do: [{ say: 'Once' }] },
      { detour: 'aside' },
    ),
    fc.record({ if: fc.constant({ flag: 'isLucky' }), do: tie('steps'), else: tie('steps') }),
    fc.record({
      choose: fc.array(fc.record({ text: fc.constant('This'), do: tie('steps') }), {
        minLength: 2,
        maxLength: 2,
      }),
    }),
  ),
}));

test('rolling back and choosing the same ends in the same flags, however long the player takes', async () => {
  let rollbacks = 0;
  async function check(script: object[], answers: number[], backs: number[]) {
    const game = await readingGame([...script, { say: 'End' }]);
    const { history } = game;
    async function readToEnd(delay: number) {
      for (await game.step(delay); words(game) !== 'End'; await game.step(delay)) {
        const line = game.driver.visit!.shownLine;
        if (line) await answer(game, line.answers ? answers[history.lines.length % answers.length] : 0);
      }
      return [game.flags.gold, game.flags.isLucky, history.lines.map((line) => line.words)];
    }
    const first = await readToEnd(20);
    for (const [turn, back] of backs.entries()) {
      if (await history.returnTo(history.lines[back % history.lines.length])) rollbacks++;
      expect(await readToEnd(21 + turn)).toEqual(first);
    }
  }
  const some = (most: number) => fc.array(fc.nat(most), { minLength: 1, maxLength: 4 });
  await fc.assert(fc.asyncProperty(steps, some(1), some(50), check), { seed: 14, numRuns: 25 });
  expect(rollbacks).toBeGreaterThan(20);
});
