import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';

const fullBoard = {
  voyageScores: [500, 400, 300, 200, 100],
  voyageNames: ['ANN', 'BOB', 'CAT', 'DAN', 'EVE'],
};

function offer(score: number, flags: object = {}): Promise<TestGame> {
  return play({
    screen: 'scores',
    stage: 'voyage',
    flags: { ...fullBoard, score, scoreOnOffer: true, ...flags },
  });
}

test('with nothing on offer it shows the board, with dashes in empty rows', async () => {
  const game = await play({ screen: 'scores', stage: 'voyage', flags: { score: 900 } });
  expect(game.texts().filter((text) => text === '---')).toHaveLength(5);
});

test('typed initials go in below an equal score, and push the last row off', async () => {
  const game = await offer(400);
  await game.type('kim');
  expect(game.flags).toMatchObject(fullBoard);
  await game.press('confirm');
  expect(game.flags).toMatchObject({
    voyageScores: [500, 400, 400, 300, 200],
    voyageNames: ['ANN', 'BOB', 'KIM', 'CAT', 'DAN'],
    lastInitials: 'KIM',
    scoreOnOffer: false,
  });
});

test('letters that are also actions are typed, and do not act even when held', async () => {
  const game = await offer(900);
  for (const [letter, action] of Object.entries({ w: 'up', x: 'cancel', z: 'confirm' })) {
    game.hold(action);
    await game.type(letter);
    await game.step(40);
    game.hold();
  }
  await game.step(1);
  await game.press('confirm');
  expect(game.flags.lastInitials).toBe('WXZ');
});

test('backspace takes a letter back', async () => {
  const game = await offer(900);
  await game.type('jox\be');
  await game.press('confirm');
  expect(game.flags.lastInitials).toBe('JOE');
});

test('the arrows start from the last initials, and repeat when held', async () => {
  const game = await offer(900, { lastInitials: 'KIM' });
  await game.press('down');
  await game.press('right');
  game.hold('up');
  await game.step(28);
  game.hold();
  for (let press = 0; press < 3; press++) await game.press('confirm');
  expect(game.flags.lastInitials).toBe('JLM');
});

test('the pointer alone can sign', async () => {
  const game = await offer(900);
  for (const [x, y] of [
    [288, 172],
    [408, 210],
  ]) {
    game.point(x, y, true);
    await game.step(1);
    game.point(x, y, false);
    await game.step(1);
  }
  expect(game.flags.lastInitials).toBe('ABA');
});

test('a score that misses the board is withdrawn without asking for initials', async () => {
  const game = await offer(100);
  expect(game.texts()).toContain('EVE');
  expect(game.flags).toMatchObject({ ...fullBoard, scoreOnOffer: false });
});

test('the same name and score is not entered twice', async () => {
  const game = await offer(400);
  await game.type('bob');
  await game.press('confirm');
  expect(game.flags).toMatchObject({ ...fullBoard, scoreOnOffer: false });
});
