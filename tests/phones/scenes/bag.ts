import { FULL_BAG } from '../full-bag.ts';
import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone) {
  async function tapAndLook(words: RegExp, name: string, taps: number = 1): Promise<void> {
    for (let tap = 0; tap < taps; tap++) await phone.tap(phone.find(words));
    phone.look(name);
  }
  const mira = /^(Mira|ミラ)$/;

  await phone.open({ screen: 'bag' });
  phone.look('alone');
  const flags = {
    gold: 9999,
    'inParty.mira': true,
    'healthLost.mira': 20,
    'statuses.mira.poison': 1,
    'experience.pip': 5000,
    'quests.bell': 'done',
    ...FULL_BAG,
  };
  await phone.open({ screen: 'bag', flags });
  await tapAndLook(/Big Potion|上きずぐすり/, 'reading');
  await tapAndLook(/Big Potion|上きずぐすり/, 'who');
  await tapAndLook(mira, 'used');
  await tapAndLook(/^(Skills|とくぎ)$/, 'whose-skills');
  await tapAndLook(mira, 'skills');
  await tapAndLook(/^(Gear|そうび)$/, 'whose-gear');
  await tapAndLook(mira, 'slots');
  await tapAndLook(/^(Body|からだ)$/, 'choices');
  await tapAndLook(/^(Oilskin|防水コート)$/, 'trying-on');
  await tapAndLook(/^(Oilskin|防水コート)$/, 'worn');
  await tapAndLook(/^(Party|なかま)$/, 'party');
  await tapAndLook(mira, 'benched', 2);
  await tapAndLook(/^(Quests|クエスト)$/, 'quests');
}
