import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { pressAll } from '../../tests/menu-play.ts';
import { DESKTOP, PAUSE } from '../../tests/pointer-play.ts';

async function open(flags: Record<string, number | boolean>, buttons: string): Promise<TestGame> {
  return pressAll(await play({ screen: 'bag', flags }), buttons);
}

test('a potion goes to whoever is hurt, and is not wasted on the healthy', async () => {
  const game = await open({ 'inParty.mira': true, 'healthLost.mira': 20 }, 'confirm confirm confirm confirm');
  expect(game.flags).toMatchObject({ items: { potion: 2 }, healthLost: { mira: 0 } });
  expect(game.texts()).toContain('Nobody is hurt.');
});

test('only smelling salts help the fallen', async () => {
  const game = await open(
    { 'healthLost.pip': 999, 'items.smelling-salts': 1 },
    'confirm down confirm confirm',
  );
  expect(game.flags).toMatchObject({ items: { potion: 3, 'smelling-salts': 0 } });
  expect(game.texts().join()).toContain('HP,30/');
});

test('poison shows until an antidote cures it', async () => {
  const game = await open({ 'statuses.pip.poison': 1, 'items.antidote': 1 }, 'down');
  expect(game.texts().join()).toMatch(/Pip,Poison/);
  await pressAll(game, 'confirm confirm');
  expect(game.texts().join()).toContain('Pip,Lv 1');
});

test('gear shows what it would change before it is put on, and can be taken off again', async () => {
  const game = await open({ 'items.storm-harpoon': 1 }, 'right right confirm confirm');
  expect(game.texts().join()).toMatch(/Attack,\d+→\d+,Defence,\d+,Speed,6→5,.*Spark attack/);
  expect(game.flags).toMatchObject({ worn: { 'pip.weapon': 'boat-hook' } });
  await pressAll(game, 'confirm');
  expect(game.flags).toMatchObject({ worn: { 'pip.weapon': 'storm-harpoon' }, items: { 'boat-hook': 1 } });
  await pressAll(game, 'confirm down');
  expect(game.texts()).toContain('Loses: Spark attack');
  await pressAll(game, 'confirm');
  expect(game.flags).toMatchObject({ worn: { 'pip.weapon': 'none' }, items: { 'storm-harpoon': 1 } });
});

test('gear chosen among the items goes to someone who can wear it', async () => {
  const game = await open({ 'inParty.mira': true, 'items.coral-wand': 1 }, 'down confirm up');
  expect(game.texts()).toContain('Pip cannot wear that.');
  await pressAll(game, 'confirm down confirm');
  expect(game.flags).toMatchObject({ worn: { 'pip.weapon': 'boat-hook', 'mira.weapon': 'coral-wand' } });
});

test('a member can sit out, but someone has to fight', async () => {
  const game = await open({ 'inParty.mira': true }, 'right right right confirm down confirm');
  expect(game.flags.benched).toEqual({ pip: true, mira: false });
  expect(game.texts()).toContain('Someone has to fight.');
});

test('the only fighter is not invited to sit out', async () => {
  const game = await open({}, 'right right right');
  expect(game.texts()).toContain('Someone has to fight.');
  expect(game.texts().join()).not.toContain('sit battles out');
});

test('a page that was just turned to takes a quick press', async () => {
  const game = await play({ screen: 'bag', device: DESKTOP });
  await game.step(PAUSE);
  await pressAll(game, 'right confirm');
  expect(game.texts()).toContain('Anchor Drop');
});

test('cancel goes back a page at a time, and then closes it', async () => {
  const game = await open({}, 'right confirm cancel');
  expect(game.screen).toBe('bag');
  await pressAll(game, 'cancel');
  expect(game.screen).toBe('title');
});
