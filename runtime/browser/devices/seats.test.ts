import { expect, test } from 'vitest';
import { Seats } from './seats.ts';

function table(room = 4) {
  const screen = { room };
  const seats = new Seats(() => screen.room);
  function plugIn(id = 'pad') {
    const pad = { id, stick: [0, 0] };
    seats.plugIn(pad);
    return pad;
  }
  return { screen, seats, plugIn };
}

test("player 1's only device cannot join, until they use another", () => {
  const { seats, plugIn } = table();
  const pad = plugIn();
  seats.noteUse('other');
  seats.noteUse(pad);
  seats.enterScreen();
  expect([seats.hasSparePad, seats.togglePad(pad)]).toEqual([false, false]);
  seats.noteUse('other');
  expect([seats.hasSparePad, seats.togglePad(pad), seats.playerOn(pad)]).toEqual([true, true, 2]);
});

test('pads take the free seats in order, and the same button leaves', () => {
  const { seats, plugIn } = table();
  seats.toggleKeyboard(3);
  const pads = [plugIn(), plugIn(), plugIn()];
  expect(pads.map((pad) => seats.togglePad(pad))).toEqual([true, true, false]);
  expect(pads.map((pad) => seats.playerOn(pad))).toEqual([2, 4, 1]);
  seats.toggleKeyboard(2);
  expect(seats.deviceOf(2)).toBe(pads[0]);
  seats.togglePad(pads[0]);
  expect(seats.deviceOf(2)).toBeUndefined();
});

test('a pad that is plugged in again has its seat back, and another model does not take it', () => {
  const { seats, plugIn } = table();
  const pad = plugIn();
  seats.togglePad(pad);
  seats.unplug(pad);
  expect(seats.deviceOf(2)).toBeUndefined();
  const other = plugIn('other model');
  seats.togglePad(other);
  expect([seats.playerOn(other), seats.playerOn(plugIn())]).toEqual([3, 2]);
});

test("in a screen with no room for them, a friend's pad is player 1's, and their seat waits", () => {
  const { screen, seats, plugIn } = table(2);
  const pad = plugIn();
  seats.togglePad(pad);
  screen.room = 1;
  expect([seats.playerOn(pad), seats.deviceOf(2), seats.togglePad(pad)]).toEqual([1, undefined, false]);
  screen.room = 2;
  expect(seats.playerOn(pad)).toBe(2);
});
