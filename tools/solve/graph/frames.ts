// A frame is one event as it is played from one place. An event that two steps run has two frames, so that each knows
// where to go back to, and a state of play needs no stack.

import {
  blocksOf,
  innerSteps,
  type Position,
  type Route,
  type StepPath,
} from '../../../runtime/kits/scripts/routes.ts';
import type { ScriptEvents, Step } from '../../../runtime/kits/scripts/steps.ts';
import type { Node } from './graph.ts';

/** One run of a script, through any jumps. */
export interface Script {
  began: string;
  /** Where play goes on once it is over. */
  done: Node;
  /** By the event that it starts in or jumps to. */
  frames: Map<string, Frame>;
}

export interface Frame {
  script: Script;
  event: string;
  /** The `run` or `detour` step that plays it. */
  caller?: { frame: Frame; route: Route; isDetour: boolean };
  nodes: Map<string, Node>;
  inner: Map<string, Frame>;
}

export function createFrame(script: Script, event: string, caller?: Frame['caller']): Frame {
  return { script, event, caller, nodes: new Map(), inner: new Map() };
}

/** This frame, and then each that is waiting for it. */
export function framesAround(frame: Frame): Frame[] {
  return frame.caller ? [frame, ...framesAround(frame.caller.frame)] : [frame];
}

/** The step is undefined just past the end of a block. */
export function stepAt(events: ScriptEvents, event: string, route: Route): { step?: Step; path: StepPath } {
  let block = { steps: events[event].do, path: [event, 'do'] as StepPath };
  for (let i = 1; i < route.length; i += 2)
    block = blocksOf(block.steps[route[i - 1]], [...block.path, route[i - 1]])[route[i]];
  return { step: block.steps[route.at(-1)!], path: [...block.path, route.at(-1)!] };
}

/** A place in a frame, as the interpreter and saves know it. */
export function positionOf({ script, event, caller }: Frame, route: Route): Position {
  if (!caller) return { event, route, began: event === script.began ? undefined : script.began };
  if (!caller.isDetour) return positionOf(caller.frame, [...caller.route, 0, ...route]);
  const { callers = [], began, ...outer } = positionOf(caller.frame, caller.route);
  return { event, route, began, callers: [...callers, outer] };
}

/** A position's route goes on into the events that `run` steps play. This cuts it at each of those steps. */
export function cutAtRuns(
  events: ScriptEvents,
  { event, route }: Position,
): { event: string; route: Route }[] {
  let steps = events[event].do;
  for (let i = 0; i + 1 < route.length; i += 2) {
    const step = steps[route[i]];
    if ('run' in step)
      return [
        { event, route: route.slice(0, i + 1) },
        ...cutAtRuns(events, { event: step.run, route: route.slice(i + 2) }),
      ];
    steps = innerSteps(events, step)[route[i + 1]];
  }
  return [{ event, route }];
}
