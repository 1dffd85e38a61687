// Finds steps in a stage's events.

import { startLabel } from './labels.ts';
import { type BuiltInSteps, nameOf, type ScriptEvents, type Step, stepIs } from './steps.ts';

export type StepPath = readonly (string | number)[];

export interface Block {
  steps: Step[];
  /** From the stage's `events`. */
  path: StepPath;
}

/** A step's position, then which of its blocks and a position in that, and so on inward. */
export type Route = readonly number[];

/** A route from the start of an event. It goes into an event that a step runs as into that step's block 0. */
export interface Position {
  event: string;
  route: Route;
  /** The `detour` steps that play will come back to, outermost first. */
  callers?: readonly Position[];
  /** The event that the script started in, if it has jumped since. */
  began?: string;
}

/** The steps that have blocks written inside them. */
export type Branching = BuiltInSteps['if' | 'once' | 'choose' | 'pick'];

export function isBranching(step: Step): step is Branching {
  return ['if', 'once', 'choose', 'pick'].includes(nameOf(step));
}

/** Each of a position's callers, and then the position itself. */
export function withCallers({ event, route, callers = [] }: Position): Position[] {
  return [...callers, { event, route }];
}

export function eventBlock(events: ScriptEvents, name: string): Block {
  return { steps: events[name]?.do ?? [], path: [name, 'do'] };
}

/** The blocks written inside a step. */
export function blocksOf(step: Step, path: StepPath): Block[] {
  if (stepIs(step, 'if') || stepIs(step, 'once'))
    return (['do', 'else'] as const).map((key) => ({ steps: step[key], path: [...path, key] }));
  const branches = stepIs(step, 'choose') ? step.choose : stepIs(step, 'pick') ? step.pick : [];
  return branches.map((branch, i) => ({ steps: branch.do, path: [...path, nameOf(step), i, 'do'] }));
}

/** Every step of a block, at any depth, in reading order. */
export function* stepsIn(
  block: Block,
  route: Route = [],
): Generator<{ step: Step; path: StepPath; route: Route }> {
  for (const [at, step] of block.steps.entries()) {
    const path = [...block.path, at];
    yield { step, path, route: [...route, at] };
    for (const [branch, inner] of blocksOf(step, path).entries())
      yield* stepsIn(inner, [...route, at, branch]);
  }
}

export function labelOf(step: Step): string | undefined {
  return stepIs(step, 'label') || stepIs(step, 'call') || stepIs(step, 'run') ? step.label : undefined;
}

/** Finds the route to a label in an event. It reads each event once, however often a loop goes round. */
export function createLabelFinder(events: ScriptEvents): (event: string, label: string) => Route {
  const routes = new Map<string, Map<string | undefined, Route>>();
  return (event, label): Route => {
    if (!routes.has(event))
      routes.set(
        event,
        new Map(Array.from(stepsIn(eventBlock(events, event)), ({ step, route }) => [labelOf(step), route])),
      );
    return routes.get(event)!.get(label)!;
  };
}

/**
 * Every place in an event that a save can resume at, with the label that the save holds. Inside an event
 * that another runs, that is `outer/inner`, where `outer` is the label of the `run` step.
 */
export function* resumePoints(
  events: ScriptEvents,
  name: string,
): Generator<{ label: string; path: StepPath; route: Route }> {
  for (const { step, path, route } of stepsIn(eventBlock(events, name))) {
    const label = labelOf(step);
    if (label === undefined) continue;
    if (!stepIs(step, 'run')) yield { label, path, route };
    else
      for (const inner of resumePoints(events, step.run))
        yield { label: `${label}/${inner.label}`, path, route: [...route, 0, ...inner.route] };
  }
}

/** Every place that has a label: each event's start, and its resume points. */
export function labelledPositions(events: ScriptEvents): (Position & { label: string })[] {
  return Object.keys(events).flatMap((event) => [
    { label: startLabel(event), event, route: [] },
    ...Array.from(resumePoints(events, event), ({ label, route }) => ({ label, event, route })),
  ]);
}

/** The blocks that a route can enter from a step. */
export function innerSteps(events: ScriptEvents, step: Step): Step[][] {
  return (stepIs(step, 'run') ? [eventBlock(events, step.run)] : blocksOf(step, [])).map(
    ({ steps }) => steps,
  );
}

/** Each block that a route passes through, with the route's position in it. */
function blocksAlong(events: ScriptEvents, { event, route }: Position): { steps: Step[]; at: number }[] {
  const blocks = [];
  for (let i = 0, steps = events[event].do; i < route.length; i += 2) {
    blocks.push({ steps, at: route[i] });
    steps = innerSteps(events, steps[route[i]])[route[i + 1]];
  }
  return blocks;
}

/** The steps before a position, in its own block and in the blocks around it. */
export function stepsBefore(events: ScriptEvents, position: Position): Step[] {
  return blocksAlong(events, position).flatMap(({ steps, at }) => steps.slice(0, at));
}

/** The steps after a position, in its own block and in the blocks around it. */
export function stepsAfter(events: ScriptEvents, position: Position): Step[] {
  return blocksAlong(events, position).flatMap(({ steps, at }) => steps.slice(at + 1));
}

/** Each `run` step on a route, and then the step that it ends at, with the event that each is written in. */
export function stepsAlong(events: ScriptEvents, position: Position): { event: string; step: Step }[] {
  const passed = blocksAlong(events, position).map(({ steps, at }) => steps[at]);
  let inner = position.event;
  return passed
    .filter((step, i) => stepIs(step, 'run') || i === passed.length - 1)
    .map((step) => {
      const event = inner;
      if (stepIs(step, 'run')) inner = step.run;
      return { event, step };
    });
}
