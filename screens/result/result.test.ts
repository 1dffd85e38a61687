import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { rankOf } from '../_shared/festival.ts';

const victory = { score: 12_345, won: true, medal: 'silver', catches: 31, throws: 27, bestChain: 6, life: 2 };

test('the score counts up, then the medal appears', async () => {
  const game = await play({ screen: 'result', stage: 'voyage', flags: victory });
  await game.step(90);
  expect(game.texts()).toEqual(
    expect.arrayContaining(['Isle cleared!', 'Longest chain', '6', 'Catches', '31']),
  );
  expect(game.texts()).not.toContain('12,345');
  await game.until(() => game.texts().includes('SILVER\nmedal'), 120);
  expect(game.texts()).toContain('12,345');
});

test('a loss has its own heading and no medal', async () => {
  const game = await play({ screen: 'result', stage: 'voyage', flags: { score: 40, won: false } });
  await game.step(200);
  expect(game.texts()).toContain('Sunk!');
  expect(game.texts().join()).not.toContain('medal');
});

test('the first press finishes the count, and the second leaves', async () => {
  const game = await play({ screen: 'result', stage: 'voyage', flags: victory });
  await game.press('confirm');
  expect(game.texts()).toContain('12,345');
  await game.press('confirm');
  expect(game.screen).toBe('title');
});

test.each([
  ['voyage', { ...victory, goldScore: 20_000 }, '7,655 more for gold'],
  ['voyage', { score: 90_000, silverScore: 50_000 }, 'Reach the end for bronze'],
  ['voyage', { life: 2 }, 'Back to port'],
])('the %s’s result for %o says "%s"', async (stage, flags, words) => {
  const game = await play({ screen: 'result', stage, flags });
  await game.press('confirm');
  expect(game.texts()).toContain(words);
});

test.each([0, 700_000, 900_000])(
  'after %i in the festival, the points named are just enough',
  async (score) => {
    const { medal } = rankOf(score);
    const game = await play({ screen: 'result', stage: 'festival', flags: { score, medal } });
    await game.press('confirm');
    const [, points, next] = /([\d,]+) more for (\w+)/.exec(game.texts().join(' '))!;
    const needed = score + Number(points.replaceAll(',', ''));
    expect([rankOf(needed - 1).medal, rankOf(needed).medal]).toEqual([medal, next]);
  },
);
