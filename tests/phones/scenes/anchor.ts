import { steer } from '../../shooter-bot.ts';
import type { Phone } from '../phone.ts';

const STAGES = ['01-harbour', '02-reef', '03-wreck', '04-storm', '05-kraken', '06-home'];

/** Every stage's banner, hints, warnings and boss, the question about giving up, and both ends. */
export default async function walk(phone: Phone): Promise<void> {
  for (const stage of STAGES) {
    const game = await phone.open({ screen: 'anchor', stage, seed: 1 });
    await game.step(30);
    phone.look(`${stage}-ready`);
    const seen = new Set<string>();
    while (!game.flags.won && game.flags.life > 0) {
      game.hold(...steer(game));
      await game.step(3);
      if (game.frame % 60 > 0) continue;
      const words = game.texts().filter((text) => !/^\d+$/.test(text));
      if (words.some((text) => !seen.has(text))) phone.look(`${stage}-${game.frame}`);
      for (const text of words) seen.add(text);
    }
    await game.step(100);
    phone.look(`${stage}-end`);
  }
  const game = await phone.open({ screen: 'anchor', stage: '04-storm' });
  game.join(2);
  await game.step(300);
  phone.look('two-boats');
  await game.press('giveUp');
  await game.step(30);
  phone.look('give-up');
  await game.press('confirm');
  await game.until(() => game.flags.life === 0, 7200);
  await game.step(100);
  phone.look('sunk');
}
