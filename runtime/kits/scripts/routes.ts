// Finds steps in a stage's events.

import { startLabel } from './labels.ts';
import { type ScriptEvents, type Step, stepIs } from './steps.ts';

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
}

export function eventBlock(events: ScriptEvents, name: string): Block {
  return { steps: events[name]?.do ?? [], path: [name, 'do'] };
}

/** The blocks written inside a step. */
export function blocksOf(step: Step, path: StepPath): Block[] {
  if (stepIs(step, 'if'))
    return (['do', 'else'] as const).map((key) => ({ steps: step[key], path: [...path, key] }));
  return stepIs(step, 'choose')
    ? step.choose.map((option, i) => ({ steps: option.do, path: [...path, 'choose', i, 'do'] }))
    : [];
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
