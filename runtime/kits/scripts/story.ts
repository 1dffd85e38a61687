// What a stage's events and the flags say together: the value of an expression, which events can start, and
// how often each has been visited. It holds no state that a save would need.

import { unknownName } from '../../faults/unknown-name.ts';
import type { Scalar } from '../../flags/declare.ts';
import type { ScreenContext } from '../../screen/define-screen.ts';
import { type Environment, evaluate, type Functions, holds } from './expressions/evaluate.ts';
import type { Expression } from './expressions/expression.ts';
import { type Branch, type ScriptEvent, type ScriptEvents, stepIs } from './steps.ts';

export const MAX_FORMULA_DEPTH = 100;
/** Formulas that each read another twice would otherwise take for ever. */
const MAX_FORMULA_READS = 100_000;

export interface StoryOptions extends Pick<ScreenContext, 'readFlag' | 'writeFlag'> {
  random(): number;
  functions?: Functions;
  /** Goes before an event's name, to make the path of the flag that says that it is used up. */
  oncePrefix: string;
  /** The event fields that the screen has given a meaning of its own. */
  ignoredFields?: readonly string[];
}

export interface Story extends Environment {
  events: ScriptEvents;
  /** If set, it is called before anything that may change the array: a roll, or one of the screen's functions. */
  beforeChange?(): void;
  evaluate(expression: Expression): Scalar;
  write(flag: string, value: Scalar): void;
  /** Adds 1 to a number, or sets a bool. Says whether that changed it. */
  raise(flag: string): boolean;
  lower(flag: string): void;
  eventNamed(name: string): ScriptEvent;
  isAvailable(branch: Pick<Branch, 'if' | 'once'>): boolean;
  isDone(name: string): boolean;
  isActive(name: string): boolean;
  /** Counts a visit and, if the event has run its course, uses up its `once`. */
  leave(name: string, isFinished: boolean): void;
}

export function createStory(events: ScriptEvents, options: StoryOptions): Story {
  const { readFlag: read, writeFlag: write, oncePrefix } = options;
  const counterOf = (name: string): string | undefined =>
    options.ignoredFields?.includes('visits') ? undefined : events[name]?.visits;
  let depth = 0;
  let reads = 0;

  /** Works out something of another event's, which may in turn ask about this one. */
  function consult<Result>(name: string, work: (event: ScriptEvent) => Result): Result {
    reads = depth === 0 ? 0 : reads + 1;
    if (depth >= MAX_FORMULA_DEPTH) throw new Error(`"${name}" is over ${MAX_FORMULA_DEPTH} formulas deep`);
    if (reads > MAX_FORMULA_READS) throw new Error(`this reads formulas over ${MAX_FORMULA_READS} times`);
    depth++;
    try {
      return work(story.eventNamed(name));
    } finally {
      depth--;
    }
  }

  function visitCount(name: string): number {
    const flag = counterOf(name);
    return flag === undefined ? 0 : Number(read(flag));
  }

  function hasContent(name: string): boolean {
    return consult(name, ({ group, do: [first] }): boolean => {
      if (!story.isActive(name)) return false;
      return group === true && first && stepIs(first, 'pick') ? first.pick.some(story.isAvailable) : true;
    });
  }

  function formula(name: string): Scalar {
    return consult(name, ({ value }): Scalar => {
      if (value === undefined) throw new Error(`event "${name}" has no "value"`);
      return story.evaluate(value);
    });
  }

  const supplied = Object.entries(options.functions ?? {}).map(([name, run]) => [
    name,
    (...operands: never[]): Scalar => {
      story.beforeChange?.();
      return run(...operands);
    },
  ]);

  const story: Story = {
    events,
    read,
    write,
    random(): number {
      story.beforeChange?.();
      return options.random();
    },
    functions: {
      ...Object.fromEntries(supplied),
      visited: (name: string) => visitCount(name) > 0,
      visited_count: visitCount,
      has_any_content: (name: string) => Object.hasOwn(events, name) && hasContent(name),
      formula,
    },
    evaluate: (expression) => evaluate(expression, story),
    raise(flag): boolean {
      const before = read(flag);
      write(flag, typeof before === 'number' ? before + 1 : true);
      return read(flag) !== before;
    },
    lower(flag): void {
      const before = read(flag);
      write(flag, typeof before === 'number' ? Math.max(0, before - 1) : false);
    },
    eventNamed(name): ScriptEvent {
      if (!Object.hasOwn(events, name)) throw unknownName('event', name, Object.keys(events));
      return events[name];
    },
    isAvailable: (branch) => !(branch.once !== undefined && read(branch.once)) && holds(branch.if, story),
    isDone: (name) => events[name]?.once === true && read(oncePrefix + name) === true,
    isActive: (name) => Object.hasOwn(events, name) && !story.isDone(name) && holds(events[name].if, story),
    leave(name, isFinished): void {
      const visits = counterOf(name);
      if (events[name].once && isFinished) write(oncePrefix + name, true);
      if (visits !== undefined) story.raise(visits);
    },
  };
  return story;
}
