import { expect } from 'vitest';
import type { Phone } from '../phone.ts';

const ISLES = ['01-harbour', '02-reef', '03-wreck', '04-storm', '05-kraken', '06-home'];
const forEachIsle = <Value>(value: Value) => Object.fromEntries(ISLES.map((isle) => [isle, value]));

export default async function walk(phone: Phone): Promise<void> {
  const fresh = await phone.open({ screen: 'select' });
  phone.look('new');
  await phone.tap(phone.find(/Reef$|サンゴ礁$/));
  phone.look('locked');
  expect([fresh.screen, fresh.flags.chosenIsle]).toEqual(['select', '02-reef']);

  const flags = {
    isleCleared: forEachIsle(true),
    isleScores: forEachIsle(234_567),
    isleMedals: forEachIsle('gold'),
  };
  const game = await phone.open({ screen: 'select', flags });
  for (const isle of ISLES) {
    await game.step(30);
    phone.look(isle);
    await game.press('right');
  }

  await phone.tap(phone.find(/^(Set sail|出航)$/));
  game.flags.won = true;
  // The way out of the stage does not matter here: the chart asks only whether it was won.
  game.driver.visit!.requests.exits.back();
  await game.step(300);
  await phone.tap(phone.find(/^(Continue|つぎへ)$/));
  await game.step(400);
  phone.look('ending');
  expect(game.texts().join()).toMatch(/Voyage complete|航海達成/);
}
