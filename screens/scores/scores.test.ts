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

async function openField(game: TestGame): Promise<void> {
  await game.press('down');
  await game.press('confirm');
}

test('with nothing on offer it shows the board, with dashes in empty rows', async () => {
  const game = await play({ screen: 'scores', stage: 'voyage', flags: { score: 900 } });
  expect(game.texts().filter((text) => text === '---')).toHaveLength(5);
});

test('typed initials go in below an equal score, and push the last row off', async () => {
  const game = await offer(400);
  await openField(game);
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
  await openField(game);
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
  await openField(game);
  await game.type('jox\be');
  await game.press('confirm');
  expect(game.flags.lastInitials).toBe('JOE');
});

test('Z confirms the offer, and types nothing into the initials', async () => {
  const game = await offer(900, { lastInitials: 'KIM' });
  game.hold('confirm');
  await game.type('z');
  expect(game.flags.voyageNames).toEqual(['KIM', 'ANN', 'BOB', 'CAT', 'DAN']);
});

test('a gamepad alone can change the initials', async () => {
  const game = await offer(900, { lastInitials: 'KIM' });
  await openField(game);
  for (const action of ['confirm', 'right', 'confirm', 'down', 'confirm', 'confirm'])
    await game.press(action);
  expect(game.flags.lastInitials).toBe('ABO');
});

test('the pointer alone can sign', async () => {
  const game = await offer(900);
  for (const [x, y] of [
    [320, 205],
    [186, 190],
    [160, 190],
    [420, 284],
  ]) {
    game.point(x, y, true);
    await game.step(1);
    game.point(x, y, false);
    await game.step(1);
  }
  expect(game.flags.lastInitials).toBe('BA');
});

test('the offer can be turned down', async () => {
  const game = await offer(900);
  await game.press('cancel');
  expect(game.screen).toBe('title');
  expect(game.flags).toMatchObject({ ...fullBoard, scoreOnOffer: false });
});

test('a run that betters its score moves its own row, and pushes nobody off', async () => {
  const game = await offer(450, { voyageId: 7, voyageIds: [1, 2, 3, 7, 0] });
  await game.press('confirm');
  expect(game.flags).toMatchObject({
    voyageScores: [500, 450, 400, 300, 100],
    voyageNames: ['ANN', 'AAA', 'BOB', 'CAT', 'EVE'],
    voyageIds: [1, 7, 2, 3, 0],
  });
});

test('a score that misses the board is withdrawn without asking for initials', async () => {
  const game = await offer(100);
  expect(game.texts()).toContain('EVE');
  expect(game.flags).toMatchObject({ ...fullBoard, scoreOnOffer: false });
});

test('the same name and score is not entered twice', async () => {
  const game = await offer(400);
  await openField(game);
  await game.type('bob');
  await game.press('confirm');
  expect(game.flags).toMatchObject({ ...fullBoard, scoreOnOffer: false });
});
