import { FULL_BAG } from '../full-bag.ts';
import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone) {
  await phone.open({ screen: 'bag' });
  phone.look('alone');
  const flags = {
    gold: 9999,
    'inParty.mira': true,
    'healthLost.mira': 20,
    'experience.pip': 5000,
    ...FULL_BAG,
  };
  const game = await phone.open({ screen: 'bag', flags });
  await phone.tap(phone.find(/Big Potion|上きずぐすり/));
  phone.look('reading');
  await phone.tap(phone.find(/Big Potion|上きずぐすり/));
  phone.look('who');
  await phone.tap(phone.find(/^(Mira|ミラ)$/));
  phone.look('used');
  for (let row = 0; row < 10; row++) await game.press('down');
  phone.look('last-item');
}
