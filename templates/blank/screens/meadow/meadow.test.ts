import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';

test('flying into a star gathers it', async () => {
  const game = await play({ screen: 'meadow', flags: { stars: 10 } });
  game.hold('right');
  await game.step(40);
  expect(game.flags.stars).toBe(11);
});
