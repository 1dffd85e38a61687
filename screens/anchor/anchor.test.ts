import { play, type TestGame } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { steer } from '../../tests/shooter-bot.ts';
import { GRABBED, THROWN } from './world.ts';

const STAGES = ['01-harbour', '02-reef', '03-wreck', '04-storm', '05-kraken', '06-home'];
const MINUTE = 3600;

const shows = (game: TestGame, words: string): boolean => game.texts().some((text) => text.includes(words));

function hasEnemy(game: TestGame, state: number): boolean {
  const enemies = game.pool<'state'>('enemies');
  return enemies.state.some((each, i) => enemies.alive[i] && each === state);
}

function sailUntil(game: TestGame, condition: () => unknown): Promise<void> {
  return game.until(() => {
    game.hold(...steer(game));
    return condition();
  }, 3 * MINUTE);
}

/** The first stage, with its first crab within the anchor's reach. */
async function meetFirstCrab(): Promise<TestGame> {
  const game = await play({ screen: 'anchor', stage: '01-harbour' });
  game.hold('right');
  await game.step(45);
  game.hold();
  const enemies = game.pool('enemies');
  await game.until(() => enemies.count > 0 && enemies.x[0] - game.pool('ship').x[0] < 160);
  return game;
}

async function loseTheStorm(): Promise<TestGame> {
  const game = await play({ screen: 'anchor', stage: '04-storm' });
  await game.until(() => game.flags.life === 0, 2 * MINUTE);
  await game.step(90);
  return game;
}

describe('the ship', () => {
  test('coasts a little, then stops', async () => {
    const game = await play({ screen: 'anchor' });
    const ship = game.pool('ship');
    game.hold('right');
    await game.step(30);
    const letGoAt = ship.x[0];
    game.hold();
    await game.step(60);
    expect(ship.x[0] - letGoAt).toBeGreaterThan(5);
    expect(ship.x[0] - letGoAt).toBeLessThan(25);
    expect(ship.vx[0]).toBeCloseTo(0);
  });

  test('cannot be hurt again straight after a hit', async () => {
    const game = await play({ screen: 'anchor', stage: '04-storm' });
    await game.until(() => game.flags.life === 4);
    await game.step(100);
    expect(game.flags.life).toBe(4);
  });
});

describe('the anchor', () => {
  test('holding catches and swings, and letting go hurls', async () => {
    const game = await meetFirstCrab();
    game.hold('confirm');
    await game.step(120);
    expect(hasEnemy(game, GRABBED)).toBe(true);
    game.hold();
    await game.until(() => hasEnemy(game, THROWN), 15);
    expect(game.flags).toMatchObject({ catches: 1, throws: 1 });
  });

  test('one tap catches, and the next hurls', async () => {
    const game = await meetFirstCrab();
    await game.press('confirm');
    await game.step(120);
    expect(game.flags).toMatchObject({ catches: 1, throws: 0 });
    await game.press('confirm');
    await game.step(15);
    expect(game.flags.throws).toBe(1);
  });

  test('the pointer alone steers, catches and hurls', async () => {
    const game = await play({ screen: 'anchor', stage: '01-harbour' });
    game.point(300, 230, true);
    await game.until(() => game.flags.catches === 1);
    expect(game.pool('ship').x[0]).toBeCloseTo(300, 0);
    await game.step(30);
    game.point(300, 230, false);
    await game.step(15);
    expect(game.flags.throws).toBe(1);
  });
});

describe('the first stage', () => {
  test('waits for the player to steer', async () => {
    const game = await play({ screen: 'anchor', stage: '01-harbour' });
    await game.step(MINUTE);
    expect(shows(game, 'Steer')).toBe(true);
  });

  test('keeps sending crabs, harmlessly, until one is caught', async () => {
    const game = await meetFirstCrab();
    await game.step(MINUTE);
    expect(shows(game, 'hook it')).toBe(true);
    expect(game.flags.life).toBe(5);
    await sailUntil(game, () => game.flags.won);
  });
});

describe('a stage', () => {
  test.each(STAGES)('%s can be won with the buttons alone', { tags: 'slow' }, async (stage) => {
    const game = await play({ screen: 'anchor', stage, seed: 1 });
    await sailUntil(game, () => game.flags.won || game.flags.life === 0);
    expect(game.flags.won).toBe(true);
    await game.step(100);
    expect(shows(game, 'ALL CLEAR')).toBe(true);
    expect(game.flags.bestChain).toBeGreaterThan(5);
    expect(['silver', 'gold']).toContain(game.flags.medal);
    await game.until(() => game.screen !== 'anchor', 300);
  });

  test('starts from nothing, whatever the last one left', async () => {
    const game = await play({ screen: 'anchor', flags: { score: 900, won: true, life: 1, medal: 'gold' } });
    expect(game.flags).toMatchObject({ score: 0, won: false, life: 5, medal: 'none' });
  });

  test('plays the same twice, drawn or not', async () => {
    const hashes = [];
    for (const isDrawn of [false, true]) {
      const game = await play({ screen: 'anchor', stage: '03-wreck', seed: 7 });
      await sailUntil(game, () => (isDrawn && shows(game, 'GAME OVER')) || game.frame === 900);
      hashes.push(game.hash());
    }
    expect(hashes[0]).toBe(hashes[1]);
  });
});

describe('doing nothing in the storm', () => {
  test('sinks the ship, and offers another try', async () => {
    const game = await loseTheStorm();
    expect(shows(game, 'GAME OVER')).toBe(true);
    await game.press('confirm');
    expect([game.stage, game.frame, game.flags.life]).toEqual(['04-storm', 0, 5]);
  });

  test('giving up leaves without a medal', async () => {
    const game = await loseTheStorm();
    await game.press('down');
    await game.press('confirm');
    expect(game.screen).not.toBe('anchor');
    expect(game.flags).toMatchObject({ won: false, medal: 'none' });
  });
});
