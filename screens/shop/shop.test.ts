import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { pressAll } from '../../tests/menu-play.ts';
import { DESKTOP, PAUSE, tapAt, WIDE_PHONE } from '../../tests/pointer-play.ts';

async function visit(flags: Record<string, number | boolean>, buttons: string): Promise<TestGame> {
  return pressAll(await play({ screen: 'shop', stage: 'chandlery', flags }), buttons);
}

test('potions are bought until the gold runs out, and then the shop says why not', async () => {
  const game = await visit({ gold: 25 }, 'confirm confirm confirm confirm');
  expect(game.flags).toMatchObject({ gold: 5, items: { potion: 5 } });
  expect(game.texts()).toEqual(expect.arrayContaining(['Much obliged!', 'In bag: 5', 'Not enough gold.']));
});

test('nothing goes into a full bag', async () => {
  const game = await visit({ gold: 500, 'items.potion': 99 }, 'confirm confirm');
  expect(game.flags).toMatchObject({ gold: 500, items: { potion: 99 } });
  expect(game.texts()).toContain('The bag cannot hold another Potion.');
});

test('selling pays half, one press too many sells nothing else, and a key item is refused', async () => {
  const held = { 'items.potion': 1, 'items.bomb': 1, 'items.pearl': 1 };
  const game = await visit(held, 'down confirm confirm confirm');
  expect(game.flags).toMatchObject({ gold: 5, items: { potion: 0, bomb: 1 } });
  await pressAll(game, 'confirm down confirm');
  expect(game.flags).toMatchObject({ gold: 5, items: { pearl: 1 } });
  expect(game.texts()).toContain('That cannot be sold.');
});

const TO_WAND = 'confirm up up up up';

test('gear shows what it would change for each member, and is offered to those who can wear it', async () => {
  const game = await visit({ gold: 500, 'inParty.mira': true }, TO_WAND);
  expect(game.texts().join()).toContain('Pip,Cannot wear it,Mira,SP +4,Attack +2');
  await pressAll(game, 'confirm');
  expect(game.texts()).toContain('Who wears the Coral Wand?');
  await pressAll(game, 'confirm');
  expect(game.flags).toMatchObject({
    worn: { 'mira.weapon': 'coral-wand' },
    items: { 'coral-wand': 0, 'driftwood-wand': 1 },
  });
  expect(game.texts().join()).toContain('Mira,Wears it');
});

test.each([
  ['the offer is turned down', { 'inParty.mira': true }, 'confirm cancel'],
  ['nobody can wear it', {}, 'confirm'],
])('gear stays in the bag if %s', async (_, party, buttons) => {
  const game = await visit({ gold: 500, ...party }, `${TO_WAND} ${buttons}`);
  expect(game.flags).toMatchObject({ items: { 'coral-wand': 1 } });
  expect(game.texts()).toEqual(expect.arrayContaining(['In bag: 1', 'Oilskin']));
});

test('cancel steps away from the shelf, and then out of the door', async () => {
  const game = await visit({}, 'confirm cancel');
  expect(game.screen).toBe('shop');
  await pressAll(game, 'cancel');
  expect(game.screen).toBe('title');
});

const TO_SELL = { 'items.potion': 0, 'items.tonic': 1, 'items.iron-hook': 1 };

test('a double click on the last Tonic makes one sale', async () => {
  const game = await play({ screen: 'shop', stage: 'chandlery', flags: TO_SELL, device: DESKTOP });
  await game.step(PAUSE);
  await tapAt(game, 100, 247, 40);
  for (let clicks = 0; clicks < 2; clicks++) await tapAt(game, 400, 70, 8);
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
