// Every pattern of a stage, compiled once into one flat list. Named patterns are written out in place and
// loops become jumps, so an object needs no call stack: only its place, and a count for each loop.

import { noSuch } from '../../faults/suggest.ts';
import {
  tooLongMessage,
  MAX_LOOP_DEPTH,
  MAX_PATTERN_STEPS,
  MAX_PROGRAM_STEPS,
  tooDeepMessage,
  cycleMessage,
} from './limits.ts';
import { type BuiltInSteps, type MoverChoice, nameOfStep, type Pattern, type StepTypes } from './steps.ts';
import { withDefaults } from './with-defaults.ts';

/** Steps that become one instruction each. */
type SimpleStep = Exclude<keyof BuiltInSteps, 'repeat' | 'run'>;

type Operation =
  | { [Key in SimpleStep]: { op: Key; step: BuiltInSteps[Key] } }[SimpleStep]
  | { op: 'own'; step: { key: string; fields: object } }
  | { op: 'loop'; step: { depth: number } }
  | { op: 'again'; step: { depth: number; times: number; body: number } }
  | { op: 'end'; step: undefined };

/** `source` names the pattern that it came from, for errors. */
export type Instruction = Operation & { source: string };

export interface ProgramOptions {
  /** What `run` steps can name. */
  patterns: Record<string, Pattern>;
  stepTypes: StepTypes;
  /** Fills in the defaults of a mover that a step names. */
  completeMover(choice: MoverChoice): MoverChoice;
}

export class Program {
  readonly instructions: Instruction[] = [];
  readonly #entries = new Map<Pattern | string, number>();
  readonly #patterns: Map<string, Pattern>;
  readonly #options: ProgramOptions;
  /** Named patterns that come to no instructions. No limit on length would stop a fan of `run`s to one. */
  readonly #emptyPatterns = new Set<string>();
  /** Where the pattern that is being compiled starts. */
  #entry = 0;

  constructor(options: ProgramOptions) {
    this.#options = options;
    this.#patterns = new Map(Object.entries(options.patterns));
    // All are compiled now, so that a fault shows on entering the screen and not two minutes later.
    for (const name of this.#patterns.keys()) this.entryOf(name, `pattern "${name}"`);
  }

  /** Where a pattern starts. It is compiled the first time. */
  entryOf(pattern: Pattern | string, source: string): number {
    const known = this.#entries.get(pattern);
    if (known !== undefined) return known;
    if (this.instructions.length > MAX_PROGRAM_STEPS) {
      throw new Error(
        `this factory's patterns come to over ${MAX_PROGRAM_STEPS} steps. If code gives it one, make that once and reuse it`,
      );
    }
    this.#entry = this.instructions.length;
    if (typeof pattern === 'string') this.#compileNamed(pattern, 0, []);
    else this.#compile(pattern, source, 0, []);
    this.#emit({ op: 'end', step: undefined }, source);
    this.#entries.set(pattern, this.#entry);
    return this.#entry;
  }

  #compileNamed(name: string, depth: number, callers: string[]): void {
    const pattern = this.#patterns.get(name);
    if (!pattern) throw new Error(noSuch('pattern', name, this.#patterns.keys()));
    if (this.#emptyPatterns.has(name)) return;
    if (callers.includes(name))
      throw new Error(cycleMessage([...callers.slice(callers.indexOf(name)), name]));
    const start = this.instructions.length;
    this.#compile(pattern, `pattern "${name}"`, depth, [...callers, name]);
    if (this.instructions.length === start) this.#emptyPatterns.add(name);
  }

  #compile(pattern: Pattern, source: string, depth: number, callers: string[]): void {
    const { stepTypes } = this.#options;
    for (const written of pattern) {
      const name = nameOfStep(written, stepTypes);
      if (name === undefined)
        throw new Error(`${source}: ${noSuch('step', Object.keys(written)[0] ?? '', stepTypes.keys())}`);
      const { schema, isOwn } = stepTypes.get(name)!;
      const step = withDefaults(schema, written, `${source}: the step "${name}"`);
      if (isOwn) this.#emit({ op: 'own', step: { key: name, fields: step } }, source);
      else if (name === 'run') this.#compileNamed((step as BuiltInSteps['run']).run, depth, callers);
      else if (name === 'repeat') this.#compileLoop(step as BuiltInSteps['repeat'], source, depth, callers);
      else this.#emit({ op: name, step: this.#withWholeMover(step) } as Operation, source);
    }
  }

  #withWholeMover(step: { mover?: MoverChoice | null }): object {
    return step.mover ? { ...step, mover: this.#options.completeMover(step.mover) } : step;
  }

  #compileLoop(step: BuiltInSteps['repeat'], source: string, depth: number, callers: string[]): void {
    if (depth === MAX_LOOP_DEPTH) throw new Error(tooDeepMessage(source));
    if (!Array.isArray(step.do))
      throw new Error(`${source}: the step "repeat" needs a list of steps for "do"`);
    this.#emit({ op: 'loop', step: { depth } }, source);
    const body = this.instructions.length;
    this.#compile(step.do, source, depth + 1, callers);
    const times = step.repeat === 'forever' ? Infinity : step.repeat;
    this.#emit({ op: 'again', step: { depth, times, body } }, source);
  }

  #emit(operation: Operation, source: string): void {
    if (this.instructions.length - this.#entry > MAX_PATTERN_STEPS) throw new Error(tooLongMessage(source));
    this.instructions.push({ ...operation, source });
  }
}
