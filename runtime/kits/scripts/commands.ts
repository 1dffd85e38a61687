// A command carries out a step that does not decide which step comes next.

import type { Steps } from '../../time/sequence.ts';
import { nameOf, type Step, stepIs } from './steps.ts';
import { unwrap } from './wrap-commands.ts';

/** Both end the whole script. `finish` uses up `once`, and `stop` does not. */
export type Ending = 'finish' | 'stop';

export interface Command<Given> {
  /** A plain function, or a generator for something that takes time. */
  run(step: Given): Steps<Ending | void> | Ending | void;
  /**
   * When a script resumes, this is called for each step that led up to it. Put back here
   * what the step did that no flag remembers, such as where it moved someone.
   */
  restore?(step: Given): void;
  /** It gives and takes nothing, so an update may add, change or remove its steps without moving a save back. */
  cosmetic?: boolean;
}

export type CommandTable = Record<string, Command<never>>;

/** Nothing for a step that the interpreter plays itself. */
export function commandOf(commands: CommandTable, step: Step): Command<never> | undefined {
  return commands[stepIs(step, 'perform') ? step.perform : nameOf(unwrap(step))];
}
