// Every pattern of a stage, compiled once into one flat list. Named patterns are written out in place and
// loops become jumps, so an object needs no call stack: only its place, and a count for each loop.

import { noSuch } from '../../faults/suggest.ts';
import { MAX_LOOP_DEPTH } from './counters.ts';
import type { BuiltInSteps, Pattern } from './steps.ts';

type Plain = Exclude<keyof BuiltInSteps, 'repeat' | 'run'>;

type Operation =
  | { [Key in Plain]: { op: Key; step: BuiltInSteps[Key] } }[Plain]
  | { op: 'own'; step: { key: string; fields: object } }
  | { op: 'loop'; step: { depth: number } }
  | { op: 'again'; step: { depth: number; times: number; body: number } }
  | { op: 'end'; step: undefined };

/** `source` names the pattern that it came from, for errors. */
export type Instruction = Operation & { source: string };

const KEYS = ['fire', 'spawn', 'wait', 'repeat', 'turn', 'accelerate', 'mover', 'run', 'sound', 'vanish'];
const MAX_INSTRUCTIONS = 100_000;

export class Program {
  readonly instructions: Instruction[] = [];
  private readonly entries = new Map<Pattern | string, number>();
  private readonly patterns: Map<string, Pattern>;
  private readonly ownKeys: readonly string[];

  constructor(patterns: Record<string, Pattern>, ownKeys: readonly string[]) {
    this.patterns = new Map(Object.entries(patterns));
    this.ownKeys = ownKeys;
    // All of them now, so that a fault shows on entry and not two minutes in.
    for (const name of this.patterns.keys()) this.entryOf(name, name);
  }

  /** Where a pattern starts. It is compiled the first time. */
  entryOf(pattern: Pattern | string, source: string): number {
    let entry = this.entries.get(pattern);
    if (entry === undefined) {
      entry = this.instructions.length;
      if (typeof pattern === 'string') this.compileNamed(pattern, 0, []);
      else this.compile(pattern, source, 0, []);
      this.emit({ op: 'end', step: undefined }, source);
      this.entries.set(pattern, entry);
    }
    return entry;
  }

  private compileNamed(name: string, depth: number, callers: string[]): void {
    const pattern = this.patterns.get(name);
    if (!pattern) throw new Error(noSuch('pattern', name, this.patterns.keys()));
    const path = [...callers, name];
    if (callers.includes(name)) {
      throw new Error(
        `pattern "${name}" runs itself without end (${path.join(' → ')}); use { "repeat": "forever" }`,
      );
    }
    this.compile(pattern, `pattern "${name}"`, depth, path);
  }

  private compile(pattern: Pattern, source: string, depth: number, callers: string[]): void {
    for (const step of pattern) {
      // Schemas write keys in their own order, so the first is the one that names the step.
      const [key = ''] = Object.keys(step);
      if (this.ownKeys.includes(key)) this.emit({ op: 'own', step: { key, fields: step } }, source);
      else if (key === 'run') this.compileNamed((step as BuiltInSteps['run']).run, depth, callers);
      else if (key === 'repeat') this.compileLoop(step as BuiltInSteps['repeat'], source, depth, callers);
      else if (KEYS.includes(key)) this.emit({ op: key, step } as Operation, source);
      else throw new Error(`${source}: ${noSuch('step', key, [...KEYS, ...this.ownKeys])}`);
    }
  }

  private compileLoop(step: BuiltInSteps['repeat'], source: string, depth: number, callers: string[]): void {
    if (depth === MAX_LOOP_DEPTH) throw new Error(`${source} nests "repeat" over ${MAX_LOOP_DEPTH} deep`);
    this.emit({ op: 'loop', step: { depth } }, source);
    const body = this.instructions.length;
    this.compile(step.do, source, depth + 1, callers);
    const times = step.repeat === 'forever' ? Infinity : step.repeat;
    this.emit({ op: 'again', step: { depth, times, body } }, source);
  }

  private emit(operation: Operation, source: string): void {
    if (this.instructions.push({ ...operation, source }) > MAX_INSTRUCTIONS) {
      throw new Error(`${source} comes to over ${MAX_INSTRUCTIONS} steps; use "repeat" in place of "run"s`);
    }
  }
}
