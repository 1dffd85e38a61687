// Connects the seats to the game: keys that join and leave, and each friend's presence and stick as input.

import { type Undo, undoAll } from '../../driver/events.ts';
import { ACTIONS, HELD } from '../../input/channels.ts';
import { actionFor, friendsIn, JOIN, splitAction, STICK } from '../../input/player-actions.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import type { Seats } from './seats.ts';

const CENTRED = [0, 0];

/** A game for one player gets no subscriber. */
export function admitFriends(
  { container, controls, driver, status }: Pick<Page, 'container' | 'controls' | 'driver' | 'status'>,
  seats: Seats,
): Undo | undefined {
  const actions = Object.keys(controls.bindings);
  const friends = friendsIn(actions).map((player) => ({
    player,
    channels: [JOIN, ...STICK].map((name) => ACTIONS + actions.indexOf(actionFor(player, name))),
  }));
  if (friends.length === 0) return undefined;

  function fillRow(row: Int32Array): void {
    for (const { player, channels } of friends) {
      const device = seats.deviceOf(player);
      const stick = typeof device === 'object' ? device.stick : CENTRED;
      row[channels[0]] = device ? HELD : 0;
      row[channels[1]] = stick[0];
      row[channels[2]] = stick[1];
    }
  }

  function hear(name: string): boolean {
    const { action, player } = splitAction(name);
    if (player === 1 && controls.device !== 'gamepad') seats.noteUse('other');
    if (player > 1 && action === JOIN && status.state === 'playing') seats.toggleKeyboard(player);
    return false;
  }

  return undoAll(
    controls.on('row', fillRow),
    controls.intercept(hear),
    listen(container, 'pointerdown', () => seats.noteUse('other')),
    driver.on('entry', () => seats.enterScreen()),
  );
}
