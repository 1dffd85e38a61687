// The line at the top that tells the fight.

import type { Steps, Text } from 'gameflag';
import type { Battle, Line } from './battle.ts';

type Values = Line['values'];

/** So that a press meant for the last line does not take this one away unseen. */
const LEAST_FRAMES = 10;

export function show(battle: Battle, text: Text, values?: Values): void {
  battle.banner = { text, values };
}

/** Shows a line for a while, or until the player hurries it on. */
export function* tell(battle: Battle, text: Text, values?: Values, frames = 50): Steps {
  const { input } = battle.context;
  show(battle, text, values);
  for (let frame = 1; frame <= frames; frame++) {
    yield;
    if (frame >= LEAST_FRAMES && (input.pressed('confirm') || input.pointer.pressed)) return;
  }
}

/** Once the fight is over, news goes in the dialogue box, and waits for the player. */
export function* report(battle: Battle, text: Text, values?: Values): Steps {
  battle.banner = undefined;
  yield* battle.dialogue.say(text, undefined, { values });
}
