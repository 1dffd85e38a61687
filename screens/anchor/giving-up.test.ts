import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { steer } from '../../tests/shooter-bot.ts';

const isAsking = (game: TestGame): boolean => game.texts().includes('GIVE UP?');

test.each(['cancel', 'giveUp'])('%s asks, and giving up keeps the score', async (action) => {
  const game = await play({ screen: 'select' });
  while (game.screen !== 'anchor') await game.press('confirm');
  await game.until(() => (game.hold(...steer(game)), game.flags.score > 0));
  game.hold();
  await game.press(action);
  const { score } = game.flags;
  await game.step(30);
  await game.press('right');
  await game.press('confirm');
  expect(game.screen).toBe('result');
  expect(game.flags).toMatchObject({ won: false, isleScores: { '01-harbour': score } });
});

test('a player who goes on dodging and throwing does not give up', async () => {
  const game = await play({ screen: 'anchor', stage: '04-storm' });
  await game.press('cancel');
  for (let presses = 0; presses < 20; presses++) {
    await game.press(presses % 2 ? 'confirm' : 'down');
    await game.step(12);
  }
  expect([game.screen, isAsking(game)]).toEqual(['anchor', true]);
  await game.step(30);
  await game.press('confirm');
  expect([game.screen, isAsking(game)]).toEqual(['anchor', false]);
});

test('nothing moves while the player is asked, and the click that sails on does not steer', async () => {
  const game = await play({ screen: 'anchor', stage: '04-storm' });
  await game.step(400);
  const places = () => ['ship', 'enemies'].map((name) => game.pool(name).x[0]);
  const before = places();
  await game.press('giveUp');
  await game.step(600);
  expect(places()).toEqual(before);
  game.point(220, 180, true);
  await game.step(5);
  game.point(220, 180, false);
  await game.step(10);
  expect([isAsking(game), places()[0]]).toEqual([false, before[0]]);
  expect(places()[1]).not.toBe(before[1]);
});
