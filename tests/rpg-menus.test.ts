// The title, the shop and the party's menu in a game that is not ours.

import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { play } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { menuGame } from './menu-game.ts';
import { pressAll } from './menu-play.ts';
import { gameflagIn } from './run-cli.ts';
import { tempProject } from './temp-project.ts';
import { REPOSITORY } from './type-check.ts';

describe('with eight members and 250 items', { tags: 'slow' }, () => {
  test('an item is a few presses away, and the fifth member can take the place of the first', async () => {
    const game = await play({ root: menuGame().root, screen: 'bag', flags: { 'healthLost.hal': 30 } });
    await game.step(1);
    expect(game.texts().join()).toContain('Remedies,50,For battle,50,Hand,50,Shoulders,50,Valuables,50');
    await pressAll(game, 'confirm right right right down confirm confirm');
    expect(game.flags).toMatchObject({ items: { item155: 1 }, healthLost: { hal: 20 } });

    await pressAll(game, 'cancel left left down down down down confirm');
    expect(game.texts()).toContain('Who changes places with Edda?');
    await pressAll(game, 'confirm');
    expect(game.texts().join()).toContain(
      'Ada,Waits,Bram,Fights,Cosima,Fights,Dov,Fights,Edda,Fights,Finn,Waits',
    );
  });

  test('skills follow their formulas and cost what the game calls its points', async () => {
    const flags = { 'healthLost.bram': 30, 'healthLost.hal': 30, 'quests.well': 'dig' };
    const game = await play({ root: menuGame().root, screen: 'bag', flags });
    await pressAll(game, 'right confirm confirm confirm');
    expect(game.flags).toMatchObject({ healthLost: { bram: 20, hal: 30 }, pointsSpent: { ada: 4 } });
    await pressAll(game, 'confirm');
    expect(game.texts()).toContain('Not enough Mana.');
    await pressAll(game, 'down confirm');
    expect(game.flags).toMatchObject({ healthLost: { bram: 17, hal: 27 }, pointsSpent: { ada: 5 } });
    await pressAll(game, 'cancel left left');
    expect(game.texts().join()).toContain('The Dry Well,Dig by the oak.,Ask the miller.');
  });
});

describe('words and look', { tags: 'slow' }, () => {
  test('replaced words are shown, and offered for translation', async () => {
    const words = { common: { notEnough: 'Bring more {what}!' }, shop: { buy: 'Acquire' } };
    const { root } = menuGame({ '_data/words': words });
    const game = await pressAll(await play({ root, screen: 'shop' }), 'confirm');
    expect(game.texts()).toEqual(
      expect.arrayContaining(['Acquire', 'Sell', '0 crowns', 'Bring more crowns!']),
    );
    await gameflagIn(root, 'translate', 'es');
    const catalog = readFileSync(path.join(root, 'translations/es.po'), 'utf8');
    for (const text of ['Acquire', 'Bring more {what}!', 'Sell'])
      expect(catalog).toContain(`msgid "${text}"`);
  });

  test('a slip gets its correction', async () => {
    const { root } = menuGame({
      '_data/words': { shpo: {}, bag: { takeOf: 'Remove', who: 'Who gets {wat}?' } },
      '_data/look': { colors: { acent: '#fff', text: 'white' } },
      'title/title': { menu: [{ newGame: 'shop/stal' }, { label: 'Idle' }, { newGame: 'bag', at: 'gate' }] },
    });
    const { out } = await gameflagIn(root, 'check');
    for (const message of [
      'did you mean "shop"?',
      'did you mean "takeOff"?',
      '"wat"',
      'did you mean "accent"?',
      'should be a colour like',
      'no screen or stage "shop/stal"; did you mean "shop/stall"?',
      'a row needs one of',
      '"newGame" must be a stage of "field"',
    ])
      expect(out).toContain(message);
  });

  test('a game with no skills, gear or quests has no pages for them', async () => {
    const { root } = menuGame({
      '_data/party': {
        $assets: { face: '../face.png' },
        ada: { name: 'Ada', sprite: 'face', face: 'face', stats: { life: 9 } },
      },
      '_data/items': { key: { name: 'Key', description: 'Rusty.', price: 1 } },
      'shop/stall': { title: 'Stall', greeting: 'Hello.', thanks: 'Thanks.', goods: ['key'] },
      ...Object.fromEntries(
        ['skills', 'slots', 'quests', 'rules'].map((name) => [`_data/${name}`, undefined]),
      ),
    });
    const game = await play({ root, screen: 'bag' });
    await game.step(1);
    expect(game.texts().join()).toContain('Items,Party,Ada');
  });
});

test('a row of the title comes with its flag, which a new game keeps', { tags: 'slow' }, async () => {
  const { root } = menuGame({
    'title/title': {
      $flags: { hasWon: { type: 'bool', keep: true } },
      title: 'Eight',
      menu: [
        { newGame: 'bag', unless: 'hasWon' },
        { label: 'Again', newGame: 'shop/stall', if: 'hasWon' },
      ],
    },
  });
  const game = await play({ root, flags: { gold: 77 } });
  await game.step(1);
  expect(game.texts().slice(0, -1)).toEqual(['Eight', 'New game']);
  game.flags.hasWon = true;
  await pressAll(game, 'up confirm');
  expect([game.stage, game.flags.gold, game.flags.hasWon]).toEqual(['stall', 0, true]);
});

test("the manual's title, shop, look and words work in our game", { tags: 'slow' }, async () => {
  const page = readFileSync(path.join(REPOSITORY, 'docs/rpg-screens.md'), 'utf8');
  const pattern =
    /^\/\/ In a game with our [^:]+: (stages\/(?:title|shop|_data\/look|_data\/words)\S+)\n(.*?)^```/gms;
  const files = Object.fromEntries(Array.from(page.matchAll(pattern), ([, file, text]) => [file, text]));
  expect(Object.keys(files)).toHaveLength(4);
  const { root, write } = tempProject({ 'screens/title.ts': undefined });
  for (const part of ['game.ts', 'screens', 'stages'])
    cpSync(path.join(REPOSITORY, part), path.join(root, part), { recursive: true });
  write(files);
  const shop = await pressAll(await play({ root, screen: 'shop', stage: 'stall' }), 'confirm');
  expect(shop.texts()).toEqual(expect.arrayContaining(['Barter', '10 cr', 'You need more gold.']));

  const game = await pressAll(await play({ root }), 'confirm');
  expect([game.stage, game.flags.heroColumn, game.flags.heroRow]).toEqual(['town', 6, 8]);
});
