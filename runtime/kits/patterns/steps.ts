// A pattern is a list of steps, and a step is an object with one key that names it, such as `fire`.

import * as z from 'zod';
import { ref } from '../../stages/references.ts';

export type Pattern = readonly object[];

/** A mover as a stage names it: its type, with its parameters. */
export interface MoverChoice {
  type: string;
  [param: string]: unknown;
}

interface Launch {
  x: number;
  y: number;
  speed?: number;
  angle?: number;
}

export interface Fire extends Launch {
  fire: string;
  aimed: boolean;
  ways: number;
  spread: number;
  ring?: number;
  spin: number;
}

export interface Spawn extends Launch {
  spawn: string;
  count: number;
  dx: number;
  dy: number;
  scatter: number;
  mover?: MoverChoice | null;
}

/** Each built-in step, by its key. */
export interface BuiltInSteps {
  fire: Fire;
  spawn: Spawn;
  wait: { wait: number };
  repeat: { repeat: number | 'forever'; do: Pattern };
  turn: { turn: number | 'target'; frames: number };
  accelerate: { accelerate: number; frames: number };
  mover: { mover: MoverChoice | null };
  run: { run: string };
  sound: { sound: string };
  vanish: { vanish: true };
}

interface StepType {
  schema: z.ZodObject;
  /** The author's, and not a built-in one. */
  isOwn: boolean;
}

/** Every step that a screen's patterns may use, by name. */
export type StepTypes = ReadonlyMap<string, StepType>;

const MAX_AT_ONCE = 1000;

/** The schema of a pattern, and of each step that it may hold. */
export function patternSchemas(
  mover: z.ZodType<MoverChoice>,
  own: Record<string, z.ZodObject>,
): { pattern: z.ZodType<Pattern>; steps: StepTypes } {
  const amount = z.int().min(1).max(MAX_AT_ONCE);
  const frames = z.int().min(0).default(0).describe('Frames that it takes. The next step waits for them.');
  const launch = {
    x: z.number().default(0).describe('Pixels to the right of the object, or of the timeline’s origin.'),
    y: z.number().default(0).describe('Pixels below the object, or the timeline’s origin.'),
    speed: z.number().optional().describe('Pixels per frame, in place of the kind’s.'),
    angle: z.number().optional().describe('Degrees, in place of the kind’s. If aimed, added to the aim.'),
  };
  const builtIn: Record<keyof BuiltInSteps, z.ZodObject> = {
    fire: z.strictObject({
      fire: ref.key('kinds').describe('Launches objects of this kind from one point.'),
      ...launch,
      aimed: z.boolean().default(false).describe('Toward the target.'),
      ways: amount.default(1).describe('How many, in a fan.'),
      spread: z.number().default(15).describe('Degrees between neighbours in the fan.'),
      ring: amount.optional().describe('Repeats the fan this many times, evenly round a circle.'),
      spin: z.number().default(0).describe('Degrees added each time, which makes a spiral.'),
    }),
    spawn: z.strictObject({
      spawn: ref.key('kinds').describe('Places objects of this kind.'),
      ...launch,
      count: amount.default(1).describe('How many, in a line.'),
      dx: z.number().default(0).describe('Pixels from each to the next.'),
      dy: z.number().default(0).describe('Pixels from each to the next.'),
      scatter: z.number().min(0).default(0).describe('Shifts each at random, up to this far on each axis.'),
      mover: mover.nullable().optional().describe('In place of the kind’s. null is none.'),
    }),
    wait: z.strictObject({ wait: z.int().min(0).describe('Waits this many frames. 60 are a second.') }),
    repeat: z.strictObject({
      repeat: z.union([z.int().min(1), z.literal('forever')]).describe('How many times.'),
      do: z.lazy(() => pattern).describe('The steps to repeat.'),
    }),
    turn: z.strictObject({
      turn: z.union([z.number(), z.literal('target')]).describe('Degrees clockwise, or to face the target.'),
      frames,
    }),
    accelerate: z.strictObject({ accelerate: z.number().min(0).describe('The speed to reach.'), frames }),
    mover: z.strictObject({ mover: mover.nullable().describe('Changes its mover. null removes it.') }),
    run: z.strictObject({ run: ref.key('patterns').describe('Follows a named pattern, then carries on.') }),
    sound: z.strictObject({ sound: ref.sound().describe('Plays a sound.') }),
    vanish: z.strictObject({ vanish: z.literal(true).describe('Removes the object.') }),
  };
  // An author's step that has a built-in one's name is tried first, so that it gets its own defaults.
  const replacing = Object.keys(own).filter((name) => Object.hasOwn(builtIn, name));
  const choices = new Set([
    ...replacing.map((name) => own[name]),
    ...Object.values(builtIn),
    ...Object.values(own),
  ]);
  const pattern: z.ZodType<Pattern> = z.array(z.union([...choices]));
  const steps = new Map<string, StepType>();
  for (const [name, schema] of Object.entries(builtIn)) steps.set(name, { schema, isOwn: false });
  for (const [name, schema] of Object.entries(own)) steps.set(name, { schema, isOwn: true });
  return { pattern, steps };
}

/**
 * The key that says what a step does. A schema puts it first, but code and files may write keys in any
 * order, and one step's name can be another's field, as `mover` is in `spawn`.
 */
export function nameOfStep(step: object, types: StepTypes): string | undefined {
  const keys = Object.keys(step);
  const names = keys.filter((key) => types.has(key));
  const knowsEveryKey = (name: string): boolean =>
    keys.every((key) => Object.hasOwn(types.get(name)!.schema.shape, key));
  return names.find(knowsEveryKey) ?? names[0];
}
