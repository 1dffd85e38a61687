import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { HOST } from '../../runtime/array/cells.ts';
import { HAS_SAVE } from '../../runtime/input/viewport.ts';
import { PAUSE, tapAt, WIDE_PHONE } from '../../tests/pointer-play.ts';

test('pressing confirm again and again from a fresh boot starts the first stage', async () => {
  const game = await play({ screen: 'title' });
  expect(game.texts()).not.toContain('Continue');
  await game.press('confirm');
  expect(game.screen).toBe('select');
  await game.press('confirm');
  expect([game.screen, game.stage]).toEqual(['anchor', '01-harbour']);
});

test('each mode says what kind of game it is', async () => {
  const game = await play({ screen: 'title' });
  expect(game.texts().join()).toContain('New voyage,Shooter,Story,RPG,Festival,Rhythm');
});

test('the cursor wraps upward, and the high scores come back to the title', async () => {
  const game = await play({ screen: 'title' });
  await game.press('up');
  await game.press('up');
  await game.press('confirm');
  expect([game.screen, game.stage]).toEqual(['scores', 'voyage']);
  await game.press('cancel');
  expect(game.screen).toBe('title');
});

test('a click chooses the item under the pointer', async () => {
  const game = await play({ screen: 'title' });
  game.point(320, 270, true);
  await game.step(1);
  expect(game.screen).toBe('scores');
});

test('a mouse left lying on an item does not take the cursor', async () => {
  const game = await play({ screen: 'title' });
  game.point(320, 270, false);
  await game.step(5);
  await game.press('confirm');
  expect(game.screen).toBe('select');
});

test('a new voyage forgets the last one, but not the high scores', async () => {
  const game = await play({
    screen: 'title',
    flags: { 'isleScores.01-harbour': 900, 'voyageScores.0': 900 },
  });
  await game.press('confirm');
  expect(game.texts()).toContain('Voyage total 0');
  expect(game.flags.voyageScores).toEqual([900, 0, 0, 0, 0]);
});

test('the festival opens on its songs, and comes back', async () => {
  const game = await play({ screen: 'title' });
  for (let row = 0; row < 4; row++) await game.press('up');
  await game.press('confirm');
  expect(game.screen).toBe('songs');
  await game.press('cancel');
  expect(game.screen).toBe('title');
});

test('the story starts in town, with nothing left of an earlier one', async () => {
  const game = await play({ screen: 'title', flags: { gold: 500 } });
  await game.press('down');
  await game.press('confirm');
  expect([game.screen, game.stage, game.flags.gold]).toEqual(['field', 'town', 0]);
});

test('a finger that misses Continue is asked before a new voyage starts', async () => {
  const game = await play({ screen: 'title', device: WIDE_PHONE });
  game.driver.write(HOST, game.gameflag[HOST] | HAS_SAVE);
  await game.step(PAUSE);
  await tapAt(game, 500, 64);
  expect([game.screen, game.texts().at(-1)]).toEqual(['title', 'Tap again to start from the beginning']);
  await tapAt(game, 500, 64);
  expect(game.screen).toBe('select');
});
