import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { tap } from '../../tests/battle-bot.ts';

test('a potion goes to whoever is hurt, and is not wasted on the healthy', async () => {
  const game = await play({ screen: 'bag', flags: { 'inParty.mira': true, 'healthLost.mira': 20 } });
  for (let presses = 0; presses < 4; presses++) await tap(game, 'confirm');
  expect(game.flags).toMatchObject({ items: { potion: 2 }, healthLost: { mira: 0 } });
});

test('only smelling salts help the fallen', async () => {
  const game = await play({ screen: 'bag', flags: { 'healthLost.pip': 34, 'items.smelling-salts': 1 } });
  for (const button of ['confirm', 'down', 'confirm', 'confirm']) await tap(game, button);
  expect(game.flags).toMatchObject({ items: { potion: 3, 'smelling-salts': 0 } });
  expect(game.texts()).toContain('30/34');
});

test('cancel closes it', async () => {
  const game = await play({ screen: 'bag' });
  await tap(game, 'cancel');
  expect(game.screen).toBe('title');
});
