import { play } from 'gameflag/testing';
import { inLanguage } from '../../../runtime/text/localize.ts';
import { defaultWords } from '../../../screens/battle/words.ts';
import type { Phone } from '../phone.ts';

const words = { ...defaultWords, back: 'Back' };
const VETERANS = {
  'inParty.mira': true,
  experience: { pip: 720, mira: 720 },
  statuses: { 'pip.poison': 31, 'mira.rallied': 3, 'mira.soaked': 3 },
  items: { potion: 12, 'big-potion': 3, tonic: 2, 'smelling-salts': 1, bomb: 4 },
};

export default async function walk(phone: Phone): Promise<void> {
  const catalog = (await play()).driver.project.catalogs!.of(phone.language);
  const say = (word: keyof typeof words) => inLanguage(words[word], phone.language, catalog);
  const tap = (word: keyof typeof words) => phone.tap(phone.find(say(word)));
  async function enter(stage: string) {
    const game = await phone.open({ screen: 'battle', stage, flags: VETERANS });
    await game.step(40);
    phone.look(`${stage}-intro`);
    await game.until(() => game.texts().includes(say('attack')));
    await game.step(30);
    phone.look(`${stage}-commands`);
    return game;
  }

  await enter('moray');
  await enter('cellar-rats');
  await tap('attack');
  phone.look('eight-targets');
  const game = await enter('grotto-mixed');
  for (const menu of ['skills', 'items', 'attack'] as const) {
    await tap(menu);
    for (let row = 0; row < 5; row++) {
      phone.look(`${menu}-${row}`);
      if (menu === 'attack') break;
      await game.press('down');
    }
    await tap('back');
  }
  // The first of the buttons is Attack, and then the first target.
  const first = phone.find(say('attack'));
  for (let taps = 0; taps < 100 && game.music !== undefined; taps++) await phone.tap(first);
  await game.step(120);
  phone.look('victory');
}
