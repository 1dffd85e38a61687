import { expect } from 'vitest';
import { keysFor, notesOf } from '../../song-rig.ts';
import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone): Promise<void> {
  let game = await phone.open({ screen: 'rhythm', flags: { difficulty: 'hard' } });
  await game.step(30);
  phone.look('hint');
  expect(game.texts().filter((text) => /^(Tap|タップ|☰|·|[A-Z])$/.test(text))).toEqual([]);

  const keys = keysFor(notesOf(game), (index) => (index % 4 === 0 ? 60 : 0));
  const held = new Set<string>();
  for (const [index, { ms, action, isDown }] of keys.entries()) {
    if (game.songPosition < ms - 16) await game.until(() => game.songPosition >= ms - 16);
    held[isDown ? 'add' : 'delete'](action);
    game.at(ms).hold(...held);
    await game.step();
    if (index === Math.floor(keys.length * 0.9)) phone.look('playing');
  }
  await game.step(240);
  phone.look('summary');

  game = await phone.open({ screen: 'rhythm' });
  await game.step(30);
  await phone.tap(phone.find(/^(Give up|やめる)$/));
  expect(game.screen).not.toBe('rhythm');
}
