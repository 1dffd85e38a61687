import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { steer } from '../../tests/shooter-bot.ts';
import { GRABBED } from './world.ts';

const MINUTE = 3600;

async function setSailTogether(stage: string): Promise<TestGame> {
  const game = await play({ screen: 'anchor', stage, seed: 1 });
  game.join(2);
  await game.step();
  return game;
}

function sailUntil(game: TestGame, players: number[], condition: () => unknown): Promise<void> {
  return game.until(() => {
    game.hold(...players.flatMap((player) => steer(game, player)));
    return condition();
  }, 3 * MINUTE);
}

test('a friend is invited, gets a boat of their own, and steers only that', async () => {
  const game = await play({ screen: 'anchor' });
  expect(game.texts()).toContain('2P: press join@2 to join');
  game.join(2);
  game.hold('right@2');
  await game.step(130);
  const { x, count } = game.pool('ship');
  expect([count, game.pool('anchor').count, x[0]]).toEqual([2, 2, 120]);
  expect(x[1]).toBeGreaterThan(400);
  expect(game.texts()).toEqual(expect.arrayContaining(['1P', '2P']));
});

test('a friend who leaves takes their anchor, chain and catch, and can come back', async () => {
  const game = await setSailTogether('02-reef');
  const enemies = game.pool<'state'>('enemies');
  const hasCatch = () => enemies.state.some((state, i) => enemies.alive[i] && state === GRABBED);
  const counts = () => ['ship', 'anchor', 'links'].map((name) => game.pool(name).count);
  await sailUntil(game, [2], hasCatch);
  game.leave(2);
  await game.step(20);
  expect([...counts(), hasCatch()]).toEqual([1, 1, 22, false]);
  game.join(2);
  await game.step(20);
  expect(counts()).toEqual([2, 2, 44]);
});

test('hearts are shared, one hit protects both boats, and they sink and try again together', async () => {
  const game = await setSailTogether('04-storm');
  for (let life = 4; life > 0; life--) {
    await game.until(() => game.flags.life <= life, MINUTE);
    await game.step(100);
    expect(game.flags.life).toBe(life);
  }
  await game.until(() => game.flags.life === 0, MINUTE);
  await game.step(90);
  expect(game.pool('ship').count).toBe(0);
  await game.press('confirm@2');
  await game.step();
  expect([game.flags.life, game.pool('ship').count]).toEqual([5, 2]);
});

test.each(['01-harbour', '05-kraken'])(
  'two win %s, with a save on the way',
  { tags: 'slow' },
  async (stage) => {
    const game = await setSailTogether(stage);
    await sailUntil(game, [1, 2], () => game.frame === 900);
    await game.saveAndLoad();
    expect([game.setback, game.pool('ship').count]).toEqual([undefined, 2]);
    await sailUntil(game, [1, 2], () => game.flags.won || game.flags.life === 0);
    expect(game.flags.won).toBe(true);
  },
);
