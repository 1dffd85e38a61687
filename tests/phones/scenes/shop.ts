import { FULL_BAG } from '../full-bag.ts';
import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone) {
  await phone.open({ screen: 'shop', stage: 'chandlery', flags: { gold: 9999, ...FULL_BAG } });
  phone.look('counter');
  await phone.tap(phone.find(/Big Potion|上きずぐすり/));
  phone.look('reading');
  await phone.tap(phone.find(/Big Potion|上きずぐすり/));
  phone.look('bought');
  await phone.tap(phone.find(/^(Sell|売る)$/));
  await phone.tap(phone.find(/Tonic|元気のもと/));
  phone.look('selling');
  const game = await phone.open({
    screen: 'shop',
    stage: 'chandlery',
    flags: { gold: 60, 'inParty.mira': true },
  });
  for (const button of ['confirm', 'up', 'up']) await game.press(button);
  await game.step(20);
  await phone.tap(phone.find(/^(Oilskin|防水コート)$/));
  phone.look('comparing');
  await phone.tap(phone.find(/^(Oilskin|防水コート)$/));
  phone.look('offer');
  await phone.tap(phone.find(/^(Mira|ミラ)$/));
  phone.look('worn');
  await phone.open({ screen: 'shop', stage: 'chandlery', flags: { 'items.potion': 0 } });
  await phone.tap(phone.find(/^(Sell|売る)$/));
  phone.look('nothing-to-sell');
}
