import { expect } from 'vitest';
import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone): Promise<void> {
  const game = await phone.open({ screen: 'songs' });
  await game.step(30);
  phone.look('new');

  const best = { '01-lantern-waltz': 1_000_000, '02-herring-reel': 888_888, '03-tempest-jig': 400_000 };
  const played = await phone.open({
    screen: 'songs',
    flags: { bestEasy: best, bestNormal: best, bestHard: best },
  });
  await played.step(30);
  await phone.tap(phone.find(/^(Hard|むずかしい)$/));
  for (const song of Object.keys(best)) {
    expect(played.flags).toMatchObject({ chosenSong: song, difficulty: 'hard' });
    phone.look(song);
    await phone.tap(phone.find('>'));
  }
  await phone.tap(phone.find(/^(Play|あそぶ)$/));
  expect(played.screen).toBe('rhythm');
}
