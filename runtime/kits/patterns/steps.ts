// A pattern is a list of steps, and a step is an object known by its first key.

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

const MAX_AT_ONCE = 1000;

export function patternSchema(mover: z.ZodType<MoverChoice>, ownSteps: z.ZodObject[]): z.ZodType<Pattern> {
  const amount = z.int().min(1).max(MAX_AT_ONCE);
  const frames = z.int().min(0).default(0).describe('Frames that it takes. The next step waits for them.');
  const launch = {
    x: z.number().default(0).describe('Pixels to the right of the object, or of the timeline’s origin.'),
    y: z.number().default(0).describe('Pixels below the object, or the timeline’s origin.'),
    speed: z.number().optional().describe('Pixels per frame, in place of the kind’s.'),
    angle: z.number().optional().describe('Degrees, in place of the kind’s. If aimed, added to the aim.'),
  };
  const pattern: z.ZodType<Pattern> = z.array(
    z.union([
      z.strictObject({
        fire: ref.key('kinds').describe('Launches objects of this kind from one point.'),
        ...launch,
        aimed: z.boolean().default(false).describe('Toward the target.'),
        ways: amount.default(1).describe('How many, in a fan.'),
        spread: z.number().default(15).describe('Degrees between neighbours in the fan.'),
        ring: amount.optional().describe('Repeats the fan this many times, evenly round a circle.'),
        spin: z.number().default(0).describe('Degrees added each time, which makes a spiral.'),
      }),
      z.strictObject({
        spawn: ref.key('kinds').describe('Places objects of this kind.'),
        ...launch,
        count: amount.default(1).describe('How many, in a line.'),
        dx: z.number().default(0).describe('Pixels from each to the next.'),
        dy: z.number().default(0).describe('Pixels from each to the next.'),
        scatter: z.number().min(0).default(0).describe('Shifts each at random, up to this far on each axis.'),
        mover: mover.nullable().optional().describe('In place of the kind’s. null is none.'),
      }),
      z.strictObject({ wait: z.int().min(0).describe('Waits this many frames. 60 are a second.') }),
      z.strictObject({
        repeat: z.union([z.int().min(1), z.literal('forever')]).describe('How many times.'),
        do: z.lazy(() => pattern).describe('The steps to repeat.'),
      }),
      z.strictObject({
        turn: z
          .union([z.number(), z.literal('target')])
          .describe('Degrees clockwise, or to face the target.'),
        frames,
      }),
      z.strictObject({ accelerate: z.number().min(0).describe('The speed to reach.'), frames }),
      z.strictObject({ mover: mover.nullable().describe('Changes its mover. null removes it.') }),
      z.strictObject({ run: ref.key('patterns').describe('Follows a named pattern, then carries on.') }),
      z.strictObject({ sound: ref.sound().describe('Plays a sound.') }),
      z.strictObject({ vanish: z.literal(true).describe('Removes the object.') }),
      ...ownSteps,
    ]),
  );
  return pattern;
}
