// Plays events with no screen, no frames and no saves: for the terminal, and for tools that explore a story.

import type { ScreenContext } from '../../screen/define-screen.ts';
import type { Steps } from '../../time/sequence.ts';
import type { Command } from './commands.ts';
import { flagCommands } from './flag-commands.ts';
import { createInterpreter } from './interpreter.ts';
import { type Line, lineOf, type Question } from './lines.ts';
import { performedStep } from './perform.ts';
import type { Performer } from './performer.ts';
import { DEFAULT_SALIENCY } from './saliency.ts';
import type { BuiltInSteps, Saliency, ScriptEvents, Step } from './steps.ts';
import { createStory, type StoryOptions } from './story.ts';
import { wrapCommands } from './wrap-commands.ts';

/** A command is any step that would be seen or heard: the screen's own, `wait`, `music`, `call` and the like. */
export type Happening = { line: Line } | Question | { command: Step };

export interface ReadingOptions extends Omit<StoryOptions, 'oncePrefix'> {
  saliency?: Saliency;
  /** The names of the screen's own steps. */
  commands?: readonly string[];
  inventory?: string;
  /** Goes before an event's name, to make the path of the flag that says that it is used up. `once.` by default. */
  oncePrefix?: string;
  stageError?: ScreenContext['stageError'];
}

export interface Reading {
  saliency: Saliency;
  /** Answer a question by giving `next` the position of an available option, or −1 to choose none. */
  play(event: string): Generator<Happening, void, number | undefined>;
}

const SHOWN_STEPS = ['wait', 'sound', 'music', 'fade', 'rollback'];

export function readScript(events: ScriptEvents, options: ReadingOptions): Reading {
  const { commands = [], inventory = 'items', oncePrefix = 'once.' } = options;
  const story = createStory(wrapCommands(events, commands), { ...options, oncePrefix });
  let happening: Happening | undefined;
  let answer: number | undefined;
  let happenings = 0;

  function* tell(what: Happening): Steps {
    happening = what;
    happenings++;
    yield;
  }

  const shown: Command<Step> = { run: (command) => tell({ command }) };
  const told = (names: readonly string[]): object => Object.fromEntries(names.map((name) => [name, shown]));
  const performer: Performer & Reading = {
    saliency: options.saliency ?? DEFAULT_SALIENCY,
    commands: {
      ...flagCommands(story, inventory),
      say: { run: (step: BuiltInSteps['say']) => tell({ line: lineOf(story, step.say, step) }) },
      ...told([...SHOWN_STEPS, ...commands]),
    },
    *choose(question): Steps<number> {
      yield* tell(question);
      if (answer === undefined || answer < 0) return -1;
      if (!question.options[answer]?.available) throw new Error(`option ${answer + 1} is not available`);
      return answer;
    },
    compute: (step) => performedStep(step, story.evaluate),
    checkpoint(): void {},
    call: (command) => tell({ command }),
    frame: () => happenings,
    stageError: options.stageError ?? ((path, message) => new Error(`${path.join('.')}: ${message}`)),
    *play(event): ReturnType<Reading['play']> {
      story.eventNamed(event);
      happenings++;
      for (const _ of interpret({ event, route: [] })) {
        const latest = happening;
        happening = undefined;
        if (latest) answer = yield latest;
      }
    },
  };
  const interpret = createInterpreter(story, performer);
  return performer;
}
