import { HOST } from '../../../runtime/array/cells.ts';
import { HAS_SAVE } from '../../../runtime/input/viewport.ts';
import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone) {
  const game = await phone.open({ screen: 'title' });
  await game.step(150);
  phone.look('first-visit');
  game.driver.write(HOST, game.gameflag[HOST] | HAS_SAVE);
  await game.step(20);
  phone.look('with-a-save');
  await phone.tap(phone.find(/New voyage|新しい航海/));
  phone.look('tap-again');
}
