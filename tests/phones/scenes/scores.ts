import { expect } from 'vitest';
import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone): Promise<void> {
  await phone.open({ screen: 'scores', stage: 'festival' });
  await phone.game.step(30);
  phone.look('empty');

  const board = {
    voyageScores: [9_999_999, 400, 300, 200, 100],
    voyageNames: ['山田太', 'BOB', 'CAT', 'DAN', 'EVE'],
  };
  const flags = { ...board, score: 1_234_567, scoreOnOffer: true };
  const game = await phone.open({ screen: 'scores', stage: 'voyage', flags });
  phone.look('offer');
  await phone.tap(phone.find(/^Change|変える/));
  await game.type('りずっ');
  phone.look('initials');
  await phone.tap(phone.find(/^(Sign|登録)$/));
  await game.step(30);
  phone.look('signed');
  expect(game.flags.lastInitials).toBe('りずっ');
}
