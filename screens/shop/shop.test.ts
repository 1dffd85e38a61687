import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { tap } from '../../tests/battle-bot.ts';
import { DESKTOP, PAUSE, tapAt, WIDE_PHONE } from '../../tests/pointer-play.ts';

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

test('nothing goes into a full bag', async () => {
  const game = await visit({ gold: 500, 'items.potion': 99 }, 'confirm confirm up up confirm confirm');
  expect(game.flags).toMatchObject({ gold: 400, items: { potion: 99, oilskin: 2 } });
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

const TO_SELL = { 'items.potion': 0, 'items.tonic': 1, 'items.iron-hook': 1 };

test('a double click on the last Tonic makes one sale', async () => {
  const game = await play({ screen: 'shop', stage: 'chandlery', flags: TO_SELL, device: DESKTOP });
  await game.step(PAUSE);
  await tapAt(game, 100, 236, 40);
  for (let clicks = 0; clicks < 2; clicks++) await tapAt(game, 400, 66, 8);
  expect(game.flags).toMatchObject({ gold: 9, items: { tonic: 0, 'iron-hook': 1 } });
});

test('a first tap describes an item, and a second buys it', async () => {
  const game = await play({ screen: 'shop', stage: 'chandlery', flags: { gold: 50 }, device: WIDE_PHONE });
  await game.step(PAUSE);
  await tapAt(game, 400, 160);
  expect(game.texts()).toEqual(expect.arrayContaining(['Restores 12 SP.', 'Tap again to buy', '50 gold']));
  await tapAt(game, 400, 160);
  expect(game.flags).toMatchObject({ gold: 32, items: { tonic: 1 } });
});
