// Walks an event's steps. It decides where to go next; commands carry out the other steps. It needs no frames
// and no screen: each `yield` only means that something is taking time.

import { messageWithHint } from '../../faults/suggest.ts';
import type { Steps } from '../../time/sequence.ts';
import { commandOf, type Ending } from './commands.ts';
import { holds, nameFrom } from './expressions/evaluate.ts';
import type { Named } from './expressions/expression.ts';
import { questionOf } from './lines.ts';
import type { Performer, Progress } from './performer.ts';
import {
  type Block,
  blocksOf,
  type Branching,
  createLabelFinder,
  eventBlock,
  isBranching,
  labelOf,
  type Position,
  type Route,
  type StepPath,
  withCallers,
} from './routes.ts';
import { pickCandidate } from './saliency.ts';
import { type Step, stepIs } from './steps.ts';
import type { Story } from './story.ts';
import { unwrap } from './wrap-commands.ts';

/** Starts at the line that the position leads to, or just after the label or call. */
export type Interpreter = (position: Position) => Steps;

type Exit = Ending | { jump: string } | undefined;
type Outcome = Exit | 'return' | { goto: string };

interface Scope extends Position {
  /** Goes before labels inside an event that another runs. */
  prefix: string;
}

export const MAX_DETOUR_DEPTH = 100;
const MAX_STEPS_PER_FRAME = 10_000;

function into(scope: Scope, ...route: Route): Scope {
  return { ...scope, route: [...scope.route, ...route] };
}

export function createInterpreter(story: Story, performer: Performer, progress?: Progress): Interpreter {
  const { events } = story;
  const routeToLabel = createLabelFinder(events);
  /** While a script resumes: the detours that it has yet to get back into. */
  let resuming: Position[] = [];
  let countedFrame = -1;
  let stepsThisFrame = 0;

  function located<Result>(path: StepPath, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw performer.stageError(['events', ...path], messageWithHint(error));
    }
  }

  function countStep(path: StepPath): void {
    stepsThisFrame = countedFrame === performer.frame() ? stepsThisFrame + 1 : 0;
    countedFrame = performer.frame();
    if (stepsThisFrame < MAX_STEPS_PER_FRAME) return;
    throw performer.stageError(
      ['events', ...path],
      `this script has taken ${MAX_STEPS_PER_FRAME} steps without waiting; a loop needs a "wait" or a "say" in it`,
    );
  }

  /** Works out what a line shows. That is done again after a load, so it also gives the array from before. */
  function prepare<Result>(path: StepPath, work: () => Result): [Result, Int32Array | undefined] {
    let array: Int32Array | undefined;
    story.beforeChange = (): void => {
      progress?.beforeRoll();
      array ??= progress?.copyArray();
    };
    try {
      return [located(path, work), array];
    } finally {
      story.beforeChange = undefined;
    }
  }

  /** Plays a step that may take time. If it does, it is a line: a place where a save can resume. */
  function* playLine<Result>(steps: Steps<Result>, position: Position, array?: Int32Array): Steps<Result> {
    let next = steps.next();
    if (!next.done) progress?.atLine(position, array);
    for (; !next.done; next = steps.next()) yield;
    return next.value;
  }

  function* playCommand(step: Step, path: StepPath, position: Position): Steps<Outcome> {
    const command = commandOf(performer.commands, step)!;
    const isOwn = unwrap(step) !== step;
    let [given, array] = prepare(path, () =>
      stepIs(step, 'perform') ? performer.compute(step) : unwrap(step),
    );
    // A screen's command runs again after a load, so the checkpoint must hold nothing that it has done.
    if (isOwn || stepIs(step, 'perform')) array ??= progress?.copyArray();
    const run = (): ReturnType<typeof command.run> => command.run(given as never);
    // An error in the screen's own code keeps its stack.
    const [result, beforeRun] = isOwn ? [run()] : prepare(path, run);
    const ending =
      typeof result === 'object' ? yield* playLine(result, position, array ?? beforeRun) : result;
    if (command.restore) progress?.hasStaged(step);
    return ending ?? undefined;
  }

  /** Which of a step's blocks to play, or −1 for none. Sets the block's `once` mark, if it has one. */
  function* pickBranch(step: Branching, path: StepPath, position: Position): Steps<number> {
    if (stepIs(step, 'if')) return located(path, () => holds(step.if, story)) ? 0 : 1;
    let branch: number;
    if (stepIs(step, 'choose')) {
      const [question, array] = prepare(path, () => questionOf(story, step));
      branch = yield* playLine(performer.choose(question, step), position, array);
    } else if (stepIs(step, 'pick'))
      branch = located(path, () => pickCandidate(story, step.pick, step.by ?? performer.saliency));
    else branch = located(path, () => story.isAvailable(step)) ? 0 : 1;
    const mark = (stepIs(step, 'choose') ? step.choose : stepIs(step, 'pick') ? step.pick : [step])[branch]
      ?.once;
    if (mark !== undefined) story.raise(mark);
    return branch;
  }

  function targetOf(named: Named, path: StepPath): string {
    return located(path, (): string => {
      const name = nameFrom(named, story);
      story.eventNamed(name);
      return name;
    });
  }

  const canStart = (name: string): boolean => located([name], () => story.isActive(name));

  function* playDetour(target: Named, path: StepPath, scope: Scope): Steps<Exit> {
    const callers = withCallers(scope);
    const resumed = resuming.shift();
    const name = resumed?.event ?? targetOf(target, path);
    if (!resumed && !canStart(name)) return undefined;
    if (callers.length > MAX_DETOUR_DEPTH)
      throw performer.stageError(['events', ...path], `detours are over ${MAX_DETOUR_DEPTH} deep here`);
    const inner = { event: name, route: [], prefix: '', began: scope.began, callers };
    progress?.atEvent(inner);
    const exit = yield* playEvent(name, inner, resumed?.route ?? []);
    progress?.atEvent(scope);
    return exit;
  }

  /** `inner` is the rest of a route that leads into this step. */
  function* playStep(step: Step, path: StepPath, scope: Scope, inner: Route): Steps<Outcome> {
    const [taken, ...rest] = inner;
    if (isBranching(step)) {
      const branch = taken ?? (yield* pickBranch(step, path, scope));
      return branch < 0
        ? undefined
        : yield* playBlock(blocksOf(step, path)[branch], into(scope, branch), rest);
    }
    if (stepIs(step, 'run')) {
      const prefix = `${scope.prefix}${step.label}/`;
      return taken !== undefined || canStart(step.run)
        ? yield* playEvent(step.run, { ...into(scope, 0), prefix }, rest)
        : undefined;
    }
    if (stepIs(step, 'detour')) return yield* playDetour(step.detour, path, scope);
    if (stepIs(step, 'jump')) return { jump: targetOf(step.jump, path) };
    if (stepIs(step, 'goto')) return step;
    if (stepIs(step, 'return')) return 'return';
    if (stepIs(step, 'stop')) return 'stop';
    if (stepIs(step, 'label')) {
      performer.checkpoint(scope.prefix + step.label);
      progress?.atLabel(scope);
      // The checkpoint is copied at the end of the frame, and must not hold what the next step does.
      yield;
      return undefined;
    }
    if (!stepIs(step, 'call')) return yield* playCommand(step, path, scope);
    yield* performer.call(step, scope.prefix + step.label, scope);
    return undefined;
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

  function* playEvent(name: string, scope: Scope, route: Route): Steps<Exit> {
    const block = eventBlock(events, name);
    let outcome = yield* playBlock(block, scope, route);
    while (typeof outcome === 'object' && 'goto' in outcome) {
      const target = routeToLabel(name, outcome.goto);
      progress?.atGoto(into(scope, ...target));
      outcome = yield* playBlock(block, scope, target);
    }
    story.leave(name, outcome !== 'stop');
    return outcome === 'return' ? undefined : outcome;
  }

  return function* play(position): Steps {
    const [{ event, route }, ...detours] = withCallers(position);
    resuming = detours;
    let exit = yield* playEvent(event, { event, route: [], prefix: '', began: position.began }, route);
    while (typeof exit === 'object' && canStart(exit.jump)) {
      const start = { event: exit.jump, route: [], prefix: '', began: position.began ?? event };
      progress?.atEvent(start);
      progress?.atGoto(start);
      exit = yield* playEvent(start.event, start, []);
    }
  };
}
