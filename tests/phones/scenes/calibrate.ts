import { expect } from 'vitest';
import { CLICKS } from '../../../screens/calibrate/delay.ts';
import type { Phone } from '../phone.ts';

const AGAIN = /^(Try again|もう一度)$/;

export default async function walk(phone: Phone): Promise<void> {
  const game = await phone.open({ screen: 'calibrate', flags: { songDelay: -195 } });
  async function waitForAnswer(): Promise<void> {
    await game.until(() => game.driver.visit!.song!.isFinished === true, 2000);
    await game.step(90);
  }
  await waitForAnswer();
  phone.look('unmeasured');
  await phone.tap(phone.find('+'));
  expect(game.flags.songDelay).toBe(-190);
  phone.look('by-hand');

  await phone.tap(phone.find(AGAIN));
  for (let click = 0; click < 20; click++) {
    await game.until(() => game.songPosition >= CLICKS.first + click * CLICKS.gap + 100);
    await phone.tap(phone.find('100'));
  }
  phone.look('tapping');
  await waitForAnswer();
  expect(Math.abs((game.flags.songDelay as number) - 120)).toBeLessThan(20);
  phone.look('measured');
}
