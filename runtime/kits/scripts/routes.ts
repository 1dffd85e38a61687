// A script is only ever resumed by a label's name. The way to that label is worked out afresh from the
// stage each time, so adding, removing or moving lines cannot shift it.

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

/** Inside an event that another runs, a label is `outer/inner`, after the `run` step's own. */
export function findRoute(
  events: ScriptEvents,
  name: string,
  isWanted: (label: string) => boolean,
  prefix: string = '',
): Route | undefined {
  for (const { step, route } of stepsIn(eventBlock(events, name))) {
    const label = labelOf(step);
    if (label === undefined) continue;
    if (stepIs(step, 'run')) {
      const inner = findRoute(events, step.run, isWanted, `${prefix}${label}/`);
      if (inner) return [...route, 0, ...inner];
    } else if (isWanted(prefix + label)) return route;
  }
  return undefined;
}
