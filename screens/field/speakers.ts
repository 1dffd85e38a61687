import type { Dialogue } from 'gameflag';
import type { Field } from './context.ts';
import type { World } from './world.ts';

/** The same dialogue, but a companion who is hidden under another steps out to speak. */
export function withSpeakersInSight(
  dialogue: Dialogue,
  { tables: { people } }: Field,
  world: World,
): Dialogue {
  function reveal(speaker: unknown): void {
    const key = Object.keys(people).find((each) => people[each] === speaker);
    if (key !== undefined) world.party.stepOut(key, world.isFree);
  }

  return {
    get isOpen(): boolean {
      return dialogue.isOpen;
    },
    say(text, speaker, options) {
      reveal(speaker);
      return dialogue.say(text, speaker, options);
    },
    choose(prompt, answers, speaker, options) {
      reveal(speaker);
      return dialogue.choose(prompt, answers, speaker, options);
    },
    draw: dialogue.draw,
  };
}
