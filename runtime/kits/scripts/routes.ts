// Finds steps in a stage's events. A save holds a label, never a position, and the route to that label
// is worked out on loading. So an update may add, remove or move the steps around it.

import { type ScriptEvents, type Step, stepIs } from './steps.ts';

export type StepPath = readonly (string | number)[];

export interface Block {
  steps: Step[];
  /** From the stage's `events`. */
  path: StepPath;
}

/** A step's position, then which of its blocks and a position in that, and so on inward. */
export type Route = readonly number[];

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

export function findRoute(
  events: ScriptEvents,
  name: string,
  isWanted: (label: string) => boolean,
): Route | undefined {
  for (const { label, route } of resumePoints(events, name)) if (isWanted(label)) return route;
  return undefined;
}
