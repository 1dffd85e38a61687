// Walks an event's steps. It decides where to go next; commands carry out the other steps.

import type { ScreenContext } from '../../screen/define-screen.ts';
import type { Steps } from '../../time/sequence.ts';
import { holds } from './conditions.ts';
import { type Block, blocksOf, eventBlock, labelOf, type Route, type StepPath, stepsIn } from './routes.ts';
import { type BuiltInSteps, nameOf, type ScriptEvents, type Step, stepIs } from './steps.ts';
import { unwrap } from './wrap-commands.ts';

/** Both end the whole script. `finish` uses up `once`, and `stop` does not. */
export type Ending = 'finish' | 'stop';

export interface Command<Given> {
  /** A plain function, or a generator for something that takes time. */
  run(step: Given): Steps<Ending | void> | Ending | void;
  /**
   * When a script resumes at a label, this is called for each step that led up to it. Put back here
   * what the step did that no flag remembers, such as where it moved someone.
   */
  restore?(step: Given): void;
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
  /** With a route, starts just after the step that it leads to. */
  play(name: string, route?: Route): Steps<Ending | undefined>;
}

type Outcome = Ending | { goto: string } | undefined;

const MAX_STEPS_PER_FRAME = 10_000;

export function createInterpreter(
  context: ScriptContext,
  events: ScriptEvents,
  commands: Record<string, Command<never>>,
  /** Returns the option chosen, or −1 if none is on offer. */
  choose: (step: BuiltInSteps['choose']) => Steps<number>,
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

  /**
   * `prefix` goes before labels inside an event that another runs. `inner` is the rest of a route that
   * leads into this step. `isResuming` is false after a `goto`, whose skipped steps are not restored.
   */
  function* playStep(
    step: Step,
    path: StepPath,
    prefix: string,
    inner: Route,
    isResuming: boolean,
  ): Steps<Outcome> {
    const [taken, ...rest] = inner;
    if (stepIs(step, 'if') || stepIs(step, 'choose')) {
      const branch = taken ?? (yield* pickBranch(step));
      return branch < 0
        ? undefined
        : yield* playBlock(blocksOf(step, path)[branch], prefix, rest, isResuming);
    }
    if (stepIs(step, 'run')) {
      return taken !== undefined || isActive(step.run)
        ? yield* playEvent(step.run, `${prefix}${step.label}/`, rest)
        : undefined;
    }
    if (stepIs(step, 'goto')) return step;
    if (stepIs(step, 'stop')) return 'stop';
    if (stepIs(step, 'label')) {
      context.checkpoint(prefix + step.label);
      // The checkpoint is copied at the end of the frame, and must not hold what the next step does.
      yield;
      return undefined;
    }
    // A successful call ends this visit, and the loop with it. It repeats only if the screen had already
    // made another request in this frame, such as opening the menu.
    while (stepIs(step, 'call'))
      yield context.call(step.call as never, step.stage, { label: prefix + step.label, fade: true });
    const written = unwrap(step);
    const result = commands[nameOf(written)].run(written as never);
    return (typeof result === 'object' ? yield* result : result) ?? undefined;
  }

  function* playBlock(
    { steps, path }: Block,
    prefix: string,
    route: Route,
    isResuming: boolean,
  ): Steps<Outcome> {
    const [start = 0, ...inner] = route;
    if (isResuming)
      for (const step of steps.slice(0, start).map(unwrap)) commands[nameOf(step)]?.restore?.(step as never);
    // A route that ends here leads to a label, and play goes on after it.
    const first = route.length === 1 ? start + 1 : start;
    for (let at = first; at < steps.length; at++) {
      countStep([...path, at]);
      const outcome = yield* playStep(
        steps[at],
        [...path, at],
        prefix,
        at === start ? inner : [],
        isResuming,
      );
      if (outcome) return outcome;
    }
    return undefined;
  }

  function* playEvent(name: string, prefix: string, route: Route): Steps<Ending | undefined> {
    const block = eventBlock(events, name);
    let outcome = yield* playBlock(block, prefix, route, true);
    while (typeof outcome === 'object') {
      const { goto } = outcome;
      const target = [...stepsIn(block)].find(({ step }) => labelOf(step) === goto)!;
      outcome = yield* playBlock(block, prefix, target.route, false);
    }
    if (events[name].once && outcome !== 'stop') context.writeFlag(onceFlag(name), true);
    return outcome;
  }

  return { isDone, isActive, play: (name, route = []) => playEvent(name, '', route) };
}
