// Plays the built-in steps in a screen: lines in its dialogue box, and waits, fades and sounds in its frames.

import type { ScriptAccess } from '../../runner/visit.ts';
import type { ScreenContext } from '../../screen/define-screen.ts';
import { ease, type Steps, tween, wait } from '../../time/sequence.ts';
import type { Dialogue } from '../dialogue/dialogue.ts';
import type { LineOptions, Speaker } from '../dialogue/options.ts';
import type { Command } from './commands.ts';
import { type Line, lineOf, type Question } from './lines.ts';
import type { BuiltInSteps } from './steps.ts';
import type { Story } from './story.ts';

export interface DialogueOptions {
  dialogue: Dialogue;
  /** What `who` names. */
  people?: Readonly<Record<string, Speaker>>;
  /** What becomes of an answer that cannot be given, unless its step says. `'hide'` by default. */
  unavailable?: 'hide' | 'grey';
}

type ShownSteps = Pick<BuiltInSteps, 'say' | 'wait' | 'sound' | 'music' | 'fade' | 'rollback'>;

export interface Presenter {
  commands: { [Name in keyof ShownSteps]: Command<ShownSteps[Name]> };
  /** Returns the position of the option chosen, or −1 if none is available. */
  choose(question: Question, step: BuiltInSteps['choose']): Steps<number>;
  /** From 0 to 1. */
  overlay: { darkness: number };
}

const MS_PER_FRAME = 1000 / 60;

/** A value is never translated: it may be a name that the player typed. */
function optionsOf({ id, markup, values }: Line): LineOptions {
  const shown = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? { literal: value } : value,
  ]);
  return { id, markup, values: values && Object.fromEntries(shown) };
}

const darknessAfter = (fade: 'out' | 'in'): number => (fade === 'out' ? 1 : 0);

export function createPresenter(
  context: Pick<ScreenContext, 'sound' | 'music'>,
  story: Story,
  { dialogue, people = {}, unavailable = 'hide' }: DialogueOptions,
  visit?: ScriptAccess['visit'],
): Presenter {
  const overlay = { darkness: 0 };

  /** Only a computed speaker can be a name that `people` lacks. */
  function speakerOf(step: ShownSteps['say'] | BuiltInSteps['choose'], line?: Line): Speaker | undefined {
    const who = line?.who;
    if (who === undefined) return undefined;
    if (Object.hasOwn(people, who) || typeof step.who === 'string') return people[who];
    const name = who.replaceAll(/[{}]/g, '$&$&');
    return { name: 'text' in step.who! ? name : { literal: name } };
  }

  function say(step: ShownSteps['say']): Steps {
    const line = lineOf(story, step.say, step);
    return dialogue.say(line.text, speakerOf(step, line), optionsOf(line));
  }

  function* choose({ ask, options }: Question, step: BuiltInSteps['choose']): Steps<number> {
    const speaker = speakerOf(step, ask);
    if (!options.some(({ available }) => available)) {
      if (ask && step.alwaysAsk) yield* dialogue.say(ask.text, speaker, optionsOf(ask));
      return -1;
    }
    const shown = options.filter(
      ({ available }) => available || (step.unavailable ?? unavailable) === 'grey',
    );
    const answers = shown.map((option) => ({ ...optionsOf(option), disabled: !option.available }));
    const texts = shown.map(({ text }) => text);
    return options.indexOf(
      shown[yield* dialogue.choose(ask?.text, texts, speaker, { prompt: ask && optionsOf(ask), answers })],
    );
  }

  return {
    overlay,
    choose,
    commands: {
      say: { run: say, cosmetic: true },
      wait: { run: (step) => wait(step.wait), cosmetic: true },
      sound: { run: (step) => context.sound(step.sound), cosmetic: true },
      music: {
        run: ({ music, fade }) => context.music(music ?? undefined, { fade: fade && fade * MS_PER_FRAME }),
        restore: ({ music }) => context.music(music ?? undefined),
        cosmetic: true,
      },
      fade: {
        run: ({ fade, frames }) => tween(overlay, { darkness: darknessAfter(fade) }, frames, ease.linear),
        restore(step): void {
          overlay.darkness = darknessAfter(step.fade);
        },
        cosmetic: true,
      },
      rollback: {
        run(): void {
          if (visit) visit.rollbackBarredAt = visit.frame;
        },
        cosmetic: true,
      },
    },
  };
}
