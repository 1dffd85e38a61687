// Walks an event's steps. It decides where to go next; commands carry out the other steps.

import type { ScreenContext } from '../../screen/define-screen.ts';
import type { Steps } from '../../time/sequence.ts';
import { holds } from './conditions.ts';
import {
  type Block,
  blocksOf,
  eventBlock,
  labelOf,
  type Position,
  type Route,
  type StepPath,
  stepsIn,
} from './routes.ts';
import { type BuiltInSteps, nameOf, type ScriptEvents, type Step, stepIs } from './steps.ts';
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

/** Is told of each place that the interpreter reaches. */
export interface Progress {
  copyArray(): Int32Array;
  /** A step has begun to take time. `array` is from just before it, if the step may have changed flags. */
  atLine(position: Position, array?: Int32Array): void;
  atLabel(position: Position): void;
  /** The position is the label's. */
  atGoto(position: Position): void;
  atCall(position: Position): void;
  /** A step that has a `restore` has run to its end. */
  hasStaged(step: Step): void;
}

export type ScriptContext = Pick<
  ScreenContext,
  | 'readFlag'
  | 'writeFlag'
  | 'call'
  | 'checkpoint'
  | 'resumedAt'
  | 'frame'
  | 'sound'
  | 'music'
  | 'stageError'
  | 'screenName'
  | 'stageName'
>;

export interface Interpreter {
  isDone(name: string): boolean;
  isActive(name: string): boolean;
  /** With a route, starts at the line that it leads to, or just after the label or call. */
  play(name: string, route?: Route): Steps<Ending | undefined>;
}

type Outcome = Ending | { goto: string } | undefined;

interface Scope extends Position {
  /** Goes before labels inside an event that another runs. */
  prefix: string;
}

const MAX_STEPS_PER_FRAME = 10_000;

function into(scope: Scope, ...route: Route): Scope {
  return { ...scope, route: [...scope.route, ...route] };
}

export function createInterpreter(
  context: ScriptContext,
  events: ScriptEvents,
  commands: Record<string, Command<never>>,
  /** Returns the option chosen, or −1 if none is on offer. */
  choose: (step: BuiltInSteps['choose']) => Steps<number>,
  progress?: Progress,
): Interpreter {
  const onceFlag = (name: string): string => `once.${context.screenName}/${context.stageName}/${name}`;
  const isDone = (name: string): boolean =>
    events[name]?.once === true && context.readFlag(onceFlag(name)) === true;
  const isActive = (name: string): boolean =>
    Object.hasOwn(events, name) && !isDone(name) && holds(events[name].if, context.readFlag);
  let countedFrame = -1;
  let stepsThisFrame = 0;

  function countStep(path: StepPath): void {
    stepsThisFrame = countedFrame === context.frame() ? stepsThisFrame + 1 : 0;
    countedFrame = context.frame();
    if (stepsThisFrame < MAX_STEPS_PER_FRAME) return;
    throw context.stageError(
      ['events', ...path],
      `this script has taken ${MAX_STEPS_PER_FRAME} steps without waiting; a loop needs a "wait" or a "say" in it`,
    );
  }

  /** Which of a step's blocks to play, or −1 for none. */
  function* pickBranch(step: BuiltInSteps['if' | 'choose']): Steps<number> {
    if (stepIs(step, 'choose')) return yield* choose(step);
    return holds(step.if, context.readFlag) ? 0 : 1;
  }

  /** Plays a step that may take time. If it does, it is a line: a place where a save can resume. */
  function* playLine<Result>(steps: Steps<Result>, position: Position, array?: Int32Array): Steps<Result> {
    let next = steps.next();
    if (!next.done) progress?.atLine(position, array);
    for (; !next.done; next = steps.next()) yield;
    return next.value;
  }

  function* playCommand(step: Step, position: Position): Steps<Outcome> {
    const written = unwrap(step);
    const command = commands[nameOf(written)];
    // A screen's command runs again after a load, so the checkpoint must hold nothing that it has done.
    const array = written === step ? undefined : progress?.copyArray();
    const result = command.run(written as never);
    const ending = typeof result === 'object' ? yield* playLine(result, position, array) : result;
    if (command.restore) progress?.hasStaged(step);
    return ending ?? undefined;
  }

  /** `inner` is the rest of a route that leads into this step. */
  function* playStep(step: Step, path: StepPath, scope: Scope, inner: Route): Steps<Outcome> {
    const [taken, ...rest] = inner;
    if (stepIs(step, 'if') || stepIs(step, 'choose')) {
      const branch = taken ?? (yield* playLine(pickBranch(step), scope));
      return branch < 0
        ? undefined
        : yield* playBlock(blocksOf(step, path)[branch], into(scope, branch), rest);
    }
    if (stepIs(step, 'run')) {
      const prefix = `${scope.prefix}${step.label}/`;
      return taken !== undefined || isActive(step.run)
        ? yield* playEvent(step.run, { ...into(scope, 0), prefix }, rest)
        : undefined;
    }
    if (stepIs(step, 'goto')) return step;
    if (stepIs(step, 'stop')) return 'stop';
    if (stepIs(step, 'label')) {
      context.checkpoint(scope.prefix + step.label);
      progress?.atLabel(scope);
      // The checkpoint is copied at the end of the frame, and must not hold what the next step does.
      yield;
      return undefined;
    }
    // A successful call ends this visit, and the loop with it. It repeats only if the screen had already
    // made another request in this frame, such as opening the menu.
    while (stepIs(step, 'call')) {
      progress?.atCall(scope);
      yield context.call(step.call as never, step.stage, { label: scope.prefix + step.label, fade: true });
    }
    return yield* playCommand(step, scope);
  }

  function* playBlock({ steps, path }: Block, scope: Scope, route: Route): Steps<Outcome> {
    const [start = 0, ...inner] = route;
    // Play goes on after a label or a call, but a line is shown again.
    const first = route.length === 1 && labelOf(steps[start]) !== undefined ? start + 1 : start;
    for (let at = first; at < steps.length; at++) {
      countStep([...path, at]);
      const outcome = yield* playStep(steps[at], [...path, at], into(scope, at), at === start ? inner : []);
      if (outcome) return outcome;
    }
    return undefined;
  }

  function* playEvent(name: string, scope: Scope, route: Route): Steps<Ending | undefined> {
    const block = eventBlock(events, name);
    let outcome = yield* playBlock(block, scope, route);
    while (typeof outcome === 'object') {
      const { goto } = outcome;
      const target = [...stepsIn(block)].find(({ step }) => labelOf(step) === goto)!;
      progress?.atGoto(into(scope, ...target.route));
      outcome = yield* playBlock(block, scope, target.route);
    }
    if (events[name].once && outcome !== 'stop') context.writeFlag(onceFlag(name), true);
    return outcome;
  }

  return {
    isDone,
    isActive,
    play: (event, route = []) => playEvent(event, { event, route: [], prefix: '' }, route),
  };
}
