import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';

const root = new URL('../..', import.meta.url);
const hero = (game: TestGame) => game.sprites('hero')[0];
const heard = (game: TestGame, name: string) => game.sounds.filter((file) => file.includes(name)).length;

async function standing(stage: string): Promise<TestGame> {
  const game = await play({ root, screen: 'level', stage, flags: { coins: 5 } });
  await game.step(10);
  return game;
}

/** Hops, with the button down for this many frames, and returns the height reached. */
async function hop(game: TestGame, frames: number): Promise<number> {
  const ground = hero(game).y;
  let top = ground;
  for (let frame = 0; frame < 50; frame++) {
    game.hold(...(frame < frames ? ['confirm'] : []));
    await game.step();
    top = Math.min(top, hero(game).y);
  }
  return ground - top;
}

test('a tap hops about one tile, and a long press over three', async () => {
  const game = await standing('1-meadow');
  expect(await hop(game, 2)).toBeLessThan(20);
  expect(await hop(game, 30)).toBeGreaterThan(48);
});

test.each([
  [3, 1],
  [8, 0],
])('a press %i frames after leaving a ledge gives %i hops', async (late, hops) => {
  const game = await standing('1-meadow');
  game.hold('right');
  await game.until(() => hero(game).x > 150);
  await hop(game, 0);
  game.hold('right', 'confirm');
  await game.step(12);
  await hop(game, 0);
  const ledge = hero(game).y;
  game.hold('right');
  await game.until(() => hero(game).y > ledge);
  await game.step(late - 1);
  const before = heard(game, 'hop');
  await game.press('confirm');
  expect(heard(game, 'hop') - before).toBe(hops);
});

test('spikes restart the level, and keep the coins of earlier ones', async () => {
  const game = await standing('2-ridge');
  game.hold('right');
  await game.until(() => heard(game, 'ouch'));
  await game.until(() => game.frame === 0);
  expect([game.stage, game.flags.coins]).toEqual(['2-ridge', 5]);
});
