// The line at the top that tells the fight.

import type { Steps, Text } from 'gameflag';
import type { Battle } from './battle.ts';

type Values = Record<string, Text | number>;

/** So that a press meant for the last line does not take this one away unseen. */
const LEAST_FRAMES = 10;

/** The text with its values put in, in every language, so that the line on show follows a change of language. */
export function filled(text: Text, values: Values = {}): Text {
  const inLanguage = (words: Text | number, language: string): string =>
    typeof words === 'object' ? (words[language] ?? Object.values(words)[0]) : String(words);
  const languages = [text, ...Object.values(values)].flatMap((each) =>
    typeof each === 'object' ? Object.keys(each) : [],
  );
  const fill = (language: string): string =>
    inLanguage(text, language).replaceAll(/\{\{|\{(\w+)\}/g, (whole, name = '') =>
      Object.hasOwn(values, name) ? inLanguage(values[name], language).replaceAll(/[{}]/g, '$&$&') : whole,
    );
  return languages.length === 0
    ? fill('')
    : Object.fromEntries(languages.map((language) => [language, fill(language)]));
}

export function show(battle: Battle, text: Text, values?: Values): void {
  battle.banner = filled(text, values);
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
  yield* battle.dialogue.say(filled(text, values));
}
