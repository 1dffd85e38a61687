import { play, type TestGame } from 'gameflag/testing';
import { expect, test } from 'vitest';

const root = new URL('../..', import.meta.url);
const ACTIONS: Record<string, string> = { u: 'up', d: 'down', l: 'left', r: 'right' };
const SOLUTIONS = {
  '1-first-push': 'rr',
  '2-round-the-back': 'lluurdurrd',
  '3-narrow-door': 'uluurdrrrrlllddlulurrrr',
  '4-crossroads': 'drruuldrdluuulld',
  '5-the-pillar': 'uullrdrdldllulluuurrdluldrrrrddl',
  '6-closing-time': 'urrrdrrruuuulldllulddldruurrddrdrrulruulllluldd',
};

async function walk(game: TestGame, steps: string) {
  for (const step of steps) await game.press(ACTIONS[step]);
}

test('every level can be chosen and won', async () => {
  const game = await play({ root, screen: 'title' });
  for (const [index, [level, steps]] of Object.entries(SOLUTIONS).entries()) {
    await walk(game, 'd'.repeat(index));
    await game.press('confirm');
    expect(game.stage).toBe(level);
    await walk(game, steps);
    await game.press('confirm');
    expect(game.texts()).toContain(`Best ${steps.length}`);
  }
  expect(Object.values(game.flags.best)).not.toContain(0);
});

test('undo takes back a push, and restart takes back everything', async () => {
  const game = await play({ root, screen: 'puzzle' });
  await walk(game, 'udr');
  await game.press('undo');
  await walk(game, 'r');
  expect(game.texts()).toContain('Moves 3   Best -');
  await game.press('restart');
  await walk(game, 'rr');
  expect(game.texts()).toContain('Moves 2   Best 2');
});

test('a longer solution leaves the best count alone', async () => {
  const game = await play({ root, screen: 'puzzle', flags: { best: { '1-first-push': 2 } } });
  await walk(game, 'udrr');
  expect(game.texts()).toContain('Moves 4   Best 2');
});

test('a held direction walks on until a wall stops it', async () => {
  const game = await play({ root, screen: 'puzzle' });
  await walk(game, 'u');
  game.hold('right');
  await game.step(60);
  expect(game.texts()).toContain('Moves 4   Best -');
});

test('a save keeps the position and its undo history', async () => {
  const game = await play({ root, screen: 'puzzle' });
  await walk(game, 'udr');
  // The slide is only an animation, which a save leaves out, so let it end.
  await game.step(10);
  await game.saveAndLoad();
  expect(game.setback).toMatchObject({ flags: [], pictureChanged: false });
  await game.press('undo');
  await walk(game, 'rr');
  expect(game.texts()).toContain('Moves 4   Best 4');
});
