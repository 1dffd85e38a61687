import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { tap } from '../../tests/battle-bot.ts';

async function visit(flags: Record<string, number>, buttons: string): Promise<TestGame> {
  const game = await play({ screen: 'shop', stage: 'chandlery', flags });
  for (const button of buttons.split(' ')) await tap(game, button);
  return game;
}

test('potions are bought until the gold runs out', async () => {
  const game = await visit({ gold: 25 }, 'confirm confirm confirm confirm');
  expect(game.flags).toMatchObject({ gold: 5, items: { potion: 5 } });
  expect(game.texts()).toEqual(expect.arrayContaining(['Much obliged!', 'In bag: 5']));
});

test('gear is sold only once, and nothing goes into a full bag', async () => {
  const game = await visit({ gold: 500, 'items.potion': 99 }, 'confirm confirm up up confirm confirm');
  expect(game.flags).toMatchObject({ gold: 450, items: { potion: 99, oilskin: 1 } });
});

test('selling pays half, and one press too many sells nothing else', async () => {
  const game = await visit(
    { 'items.potion': 1, 'items.bomb': 1, 'items.pearl': 1 },
    'down confirm confirm confirm',
  );
  expect(game.flags).toMatchObject({ gold: 5, items: { potion: 0, bomb: 1 } });
  expect(game.texts()).not.toContain('Pearl');
});

test('cancel steps away from the shelf, and then out of the door', async () => {
  const game = await visit({}, 'confirm cancel');
  expect(game.screen).toBe('shop');
  await tap(game, 'cancel');
  expect(game.screen).toBe('title');
});
