// What the real shooter hands to the chart and the result.

import { play } from 'gameflag/testing';
import { expect, test } from 'vitest';
import { groupDigits } from '../screens/_shared/digits.ts';
import { steer } from './shooter-bot.ts';

test('the score that a boat sank with is kept through Try again, and counts for that isle alone', async () => {
  const game = await play({ screen: 'select', flags: { isleCleared: { '01-harbour': true } } });
  async function sink(score: number, answer: string) {
    await game.step(150);
    Object.assign(game.flags, { score, life: 0 });
    await game.until(() => game.texts().includes('Try again'));
    await game.step(40);
    await game.press(answer);
  }
  await game.press('confirm');
  await sink(5000, 'confirm');
  expect([game.screen, game.flags.score]).toEqual(['anchor', 0]);
  await game.saveAndLoad();
  await sink(200, 'cancel');
  while (game.screen !== 'select') await game.press('confirm');
  await game.press('right');
  await game.press('confirm');
  await sink(300, 'cancel');
  expect(game.flags.isleScores).toMatchObject({ '01-harbour': 5000, '02-reef': 300 });
});

test('the result’s parts add up to the score', { tags: 'slow' }, async () => {
  const game = await play({ screen: 'select' });
  await game.press('confirm');
  await game.until(() => {
    if (game.screen !== 'anchor') return true;
    game.hold(...steer(game));
    game.flags.life = 5;
    return false;
  }, 20_000);
  game.hold();
  await game.step(300);
  const { enemyScore, treasureScore, hullBonus, score } = game.flags as Record<string, number>;
  const parts = [enemyScore, treasureScore, hullBonus];
  expect(Math.min(...parts)).toBeGreaterThan(0);
  expect(enemyScore + treasureScore + hullBonus).toBe(score);
  expect(game.texts()).toEqual(expect.arrayContaining(parts.map((part) => `+${groupDigits(part)}`)));
  expect(game.flags).toMatchObject({ silverScore: 55_000, goldScore: 100_000 });
});
