// Gamepads have no events, so they are read once a frame. A button is a key named `Pad0` and so on, by the
// standard layout. All pads act as one, except that in play a friend's pad presses that friend's actions.

import { type Undo, undoAll } from '../../driver/events.ts';
import { actionFor, isButton, JOIN } from '../../input/player-actions.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';
import { PadReader } from './pad-reader.ts';
import type { Seats } from './seats.ts';

const BUTTON_LABELS = 'A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← → Home'.split(' ');
const MS_BEFORE_REPEAT = 400;
const MS_BETWEEN_REPEATS = 90;

export function padLabel(code: string): string {
  return BUTTON_LABELS[Number(code.slice(3))] ?? code;
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // An iframe may be forbidden them, and a page without HTTPS may not have them at all.
    return [];
  }
}

interface Connection {
  reader: PadReader;
  /** The keys that each held button stands for. They are chosen as it goes down, so a change of screen presses nothing. */
  held: Map<number, string[]>;
}

/** `onButton` hears each of player 1's buttons that goes down during play, whether or not an action has it. */
export function watchGamepads(
  { controls, loop, status }: Pick<Page, 'controls' | 'loop' | 'status'>,
  seats: Seats,
  onButton: (code: string) => void,
): Undo {
  /** By the browser's index. */
  const connections = new Map<number, Connection>();
  /** For each key that is down, when it next repeats. */
  const down = new Map<string, number>();
  let isAnyConnected = connectedPads().some(Boolean);

  function followPlugs(pads: (Gamepad | null)[], now: number): void {
    for (const [index, { reader }] of connections) {
      if (pads[index] && pads[index].id === reader.id) continue;
      if (controls.device === 'gamepad' || seats.playerOn(reader) > 1) status.pause();
      seats.unplug(reader);
      connections.delete(index);
    }
    for (const [index, pad] of pads.entries()) {
      if (!pad || connections.has(index)) continue;
      const reader = new PadReader(pad, now);
      connections.set(index, { reader, held: new Map() });
      seats.plugIn(reader);
    }
    isAnyConnected = connections.size > 0;
  }

  /** A button has gone down. Returns the keys that it holds. */
  function press(pad: PadReader, code: string): string[] {
    const { bindings } = controls;
    if (status.state !== 'playing' || bindings.menu.includes(code)) return [code];
    if (bindings[JOIN]?.includes(code) && seats.togglePad(pad)) return [];
    const player = seats.playerOn(pad);
    if (player === 1) {
      seats.noteUse(pad);
      return [code];
    }
    return Object.keys(bindings)
      .filter((action) => bindings[action].includes(code))
      .map((action) => actionFor(player, action))
      .filter((action) => Object.hasOwn(bindings, action) && isButton(action));
  }

  function holdKeys(keys: Set<string>, now: number): void {
    for (const [code, repeatAt] of down) {
      if (!keys.has(code)) {
        down.delete(code);
        controls.setKey(code, false, now);
      } else if (now >= repeatAt) {
        down.set(code, now + MS_BETWEEN_REPEATS);
        controls.repeatKey(code);
      }
    }
    for (const code of keys) {
      if (down.has(code)) continue;
      down.set(code, now + MS_BEFORE_REPEAT);
      const isInPlay = status.state === 'playing';
      controls.setKey(code, true, now);
      if (isInPlay) onButton(code);
    }
  }

  function poll(now: number): void {
    const pads = connectedPads();
    followPlugs(pads, now);
    const keys = new Set<string>();
    let stick: readonly number[] | undefined;
    for (const [index, { reader, held }] of connections) {
      reader.read(pads[index]!, now);
      reader.down.forEach((isDown, button): void => {
        if (!isDown) held.delete(button);
        else if (!held.has(button)) held.set(button, press(reader, `Pad${button}`));
      });
      for (const codes of held.values()) for (const code of codes) keys.add(code);
      if (seats.playerOn(reader) === 1 && reader.stick.some(Boolean)) stick ??= reader.stick;
    }
    controls.setStick(stick?.[0] ?? 0, stick?.[1] ?? 0);
    holdKeys(keys, now);
  }

  return undoAll(
    listen(window, 'gamepadconnected', () => (isAnyConnected = true)),
    loop.on('before', () => isAnyConnected && poll(loop.now)),
  );
}
