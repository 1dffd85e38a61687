// Finds, while a stage is checked, the patterns that would break a limit in play, and names the step at
// which each first goes over. A named pattern is measured once, however often it is run.

import type { $ZodCheck } from 'zod/v4/core';
import { inspection, type Inspector } from '../../stages/inspection.ts';
import type { Path } from '../../stages/json.ts';
import {
  cycleMessage,
  MAX_LOOP_DEPTH,
  MAX_OBJECT_STEPS_PER_FRAME,
  MAX_PATTERN_STEPS,
  tooDeepMessage,
  tooLongMessage,
} from './limits.ts';
import { nameOfStep, type Pattern, type StepTypes } from './steps.ts';

interface Measure {
  /** Instructions, once each `run` is written out. */
  length: number;
  /** How many `run` steps that takes. */
  runs: number;
  /** The deepest nest of `repeat` steps. */
  depth: number;
  /** The steps that it takes in one frame, or `undefined` if it may wait or end on the way. */
  burst: number | undefined;
}

type Complain = (path: Path, message: string) => void;

const ONE_STEP: Measure = { length: 1, runs: 0, depth: 0, burst: 1 };
const ONE_PAUSE: Measure = { ...ONE_STEP, burst: undefined };
const THIS = 'this pattern';
const NO_WAIT = `this takes over ${MAX_OBJECT_STEPS_PER_FRAME} steps in one frame: it needs a "wait"`;

const ignore: Complain = () => {};
const sizeOf = ({ length, runs }: Measure): number => Math.max(length, runs);

/** Measures patterns as they are written, so it passes over whatever the schema will refuse. */
class PatternMeasurer {
  readonly #types: StepTypes;
  readonly #named: Map<string, unknown>;
  readonly #measures = new Map<string, Measure>();
  /** The patterns being measured, outermost first. */
  readonly #callers: string[] = [];
  /** For a pattern that runs itself, the route by which it does. */
  readonly #cycles = new Map<string, string[]>();

  constructor(named: Record<string, unknown>, types: StepTypes) {
    this.#types = types;
    this.#named = new Map(Object.entries(named));
    // In file order, so that a cycle is reported at the same step whichever pattern is inspected first.
    for (const name of this.#named.keys()) this.#measureNamed(name);
  }

  /** `depth` is the number of `repeat` steps around these. */
  measure(steps: unknown, path: Path, depth: number, complain: Complain): Measure {
    if (!Array.isArray(steps)) return ONE_PAUSE;
    const total: Measure = { length: 0, runs: 0, depth: 0, burst: 0 };
    let sincePause = 0;
    for (const [i, step] of steps.entries()) {
      const here = [...path, i];
      const part = this.#measureStep(step ?? {}, here, depth, complain);
      // A part that is over a limit by itself has a complaint of its own, nearer the cause.
      const didFit = Math.max(sizeOf(total), sizeOf(part)) <= MAX_PATTERN_STEPS;
      total.length += part.length;
      total.runs += part.runs;
      total.depth = Math.max(total.depth, part.depth);
      if (didFit && sizeOf(total) > MAX_PATTERN_STEPS) complain(here, tooLongMessage(THIS));
      if (part.burst === undefined) {
        total.burst = undefined;
        sincePause = 0;
        continue;
      }
      const wasQuick = Math.max(sincePause, part.burst) <= MAX_OBJECT_STEPS_PER_FRAME;
      sincePause += part.burst;
      if (total.burst !== undefined) total.burst = sincePause;
      if (wasQuick && sincePause > MAX_OBJECT_STEPS_PER_FRAME) complain(here, NO_WAIT);
    }
    return total;
  }

  #measureStep(step: Record<string, unknown>, path: Path, depth: number, complain: Complain): Measure {
    const name = nameOfStep(step, this.#types);
    if (name === undefined || this.#types.get(name)!.isOwn || name === 'vanish') return ONE_PAUSE;
    if (name === 'run') return this.#measureRun(String(step.run), [...path, 'run'], depth, complain);
    if (name === 'repeat') return this.#measureRepeat(step, path, depth, complain);
    return Number(step.wait ?? step.frames) > 0 ? ONE_PAUSE : ONE_STEP;
  }

  #measureRun(name: string, path: Path, depth: number, complain: Complain): Measure {
    const called = this.#measureNamed(name);
    const cycle = this.#cycles.get(name);
    const doesEachFit = Math.max(depth, called.depth) <= MAX_LOOP_DEPTH;
    if (cycle) complain(path, cycleMessage(cycle));
    else if (doesEachFit && depth + called.depth > MAX_LOOP_DEPTH)
      complain(path, tooDeepMessage(`with "${name}" inside it, ${THIS}`));
    return { ...called, runs: called.runs + 1 };
  }

  #measureRepeat(step: Record<string, unknown>, path: Path, depth: number, complain: Complain): Measure {
    if (depth === MAX_LOOP_DEPTH) complain([...path, 'repeat'], tooDeepMessage(THIS));
    const body = this.measure(step.do, [...path, 'do'], depth + 1, complain);
    // A loop is two instructions: one before its body, and one after each round.
    const loop = { ...body, length: body.length + 2, depth: body.depth + 1 };
    if (body.burst === undefined) return loop;
    const times = step.repeat === 'forever' ? Infinity : Number(step.repeat);
    const burst = 1 + times * (body.burst + 1);
    if (body.burst <= MAX_OBJECT_STEPS_PER_FRAME && burst > MAX_OBJECT_STEPS_PER_FRAME)
      complain([...path, 'repeat'], NO_WAIT);
    return { ...loop, burst };
  }

  #measureNamed(name: string): Measure {
    const known = this.#measures.get(name);
    if (known) return known;
    const callers = this.#callers;
    if (callers.includes(name)) {
      this.#cycles.set(name, [...callers.slice(callers.indexOf(name)), name]);
      return ONE_PAUSE;
    }
    callers.push(name);
    const measure = this.measure(this.#named.get(name), [], 0, ignore);
    callers.pop();
    this.#measures.set(name, measure);
    return measure;
  }
}

/** A check for the schema of a pattern. It only warns: a screen need not give every pattern to a factory. */
export function patternInspection(types: StepTypes): $ZodCheck<Pattern> {
  const measurers = new WeakMap<Inspector, PatternMeasurer>();
  return inspection<Pattern>((steps, report, inspector): void => {
    if (!inspector.wantsWarnings) return;
    const measurer = measurers.get(inspector) ?? new PatternMeasurer(inspector.entriesOf('patterns'), types);
    measurers.set(inspector, measurer);
    measurer.measure(steps, [], 0, (path, message) => report(path, message, true));
  });
}
