import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';

/** The columns of each map at which a player who never lets go of right must hop. */
const HOPS: Record<string, number[]> = {
  '1-meadow': [9, 14, 25, 30, 36, 44, 51],
  '2-ridge': [8, 13, 22, 26, 36, 51, 56],
  '3-summit': [5, 13, 18, 23, 29, 36, 41, 47, 51, 62, 67],
};

test('all three levels can be won', async () => {
  const game = await play({ root: new URL('..', import.meta.url) });
  await game.press('confirm');
  await game.until(() => game.screen === 'level');
  await game.until(() => {
    if (game.screen === 'ending') return true;
    const column = Math.floor(game.sprites('hero')[0].x / 16);
    const hopping = HOPS[game.stage].some((hop) => column === hop || column === hop + 1);
    game.hold('right', ...(hopping ? ['confirm'] : []));
    return false;
  });
  expect(game.flags.coins).toBeGreaterThan(0);
  expect(game.flags.mostCoins).toBe(game.flags.coins);
});
