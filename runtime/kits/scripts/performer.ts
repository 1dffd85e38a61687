// The interpreter's two partners: one carries out its steps, and the other notes where it is, for saves.

import type { ScreenContext } from '../../screen/define-screen.ts';
import type { Steps } from '../../time/sequence.ts';
import type { CommandTable } from './commands.ts';
import type { Question } from './lines.ts';
import type { Position } from './routes.ts';
import type { BuiltInSteps, Saliency, Step } from './steps.ts';

/** Is told of each place that the interpreter reaches. */
export interface Progress {
  copyArray(): Int32Array;
  /** A line is about to roll a chance. If a save has just resumed on it, the roll must come out as it did. */
  beforeRoll(): void;
  /** A step has begun to take time. `array` is from just before it, if the step may have changed the array. */
  atLine(position: Position, array?: Int32Array): void;
  atLabel(position: Position): void;
  /** The position is that of the label, or the start of the event that a jump leads to. */
  atGoto(position: Position): void;
  /** A detour has begun or ended, or the script has jumped. */
  atEvent(position: Position): void;
  /** A step that has a `restore` has run to its end. */
  hasStaged(step: Step): void;
}

/** What the interpreter needs of the place where it plays: a screen, or a terminal. */
export interface Performer extends Pick<ScreenContext, 'frame' | 'stageError'> {
  commands: CommandTable;
  saliency: Saliency;
  /** Returns the position of the option chosen, or −1 if none is available. */
  choose(question: Question, step: BuiltInSteps['choose']): Steps<number>;
  /** The step that a `perform` stands for. */
  compute(step: BuiltInSteps['perform']): Step;
  checkpoint(label: string): void;
  /** Plays another screen. The position is where to carry on. */
  call(step: BuiltInSteps['call'], label: string, position: Position): Steps;
}
