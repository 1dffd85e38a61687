// A kind is a recipe for an object, written in stage JSON. This file makes the schemas for kinds and
// patterns out of a screen's pools, fields, movers and steps.

import * as z from 'zod';
import type { Look } from '../../objects/look.ts';
import { ref } from '../../stages/references.ts';
import { patternInspection } from '../patterns/inspect-pattern.ts';
import { type MoverChoice, type Pattern, patternSchemas, type StepTypes } from '../patterns/steps.ts';
import type { Mover } from './mover.ts';
import { builtInMovers } from './movers.ts';

export interface Kind {
  pool: string;
  look?: Look;
  radius: number;
  speed: number;
  angle: number;
  attached: boolean;
  mover?: MoverChoice;
  pattern?: Pattern;
}

export type StepSchemas = Record<string, z.ZodObject>;

export interface Kinds<PoolName extends string, Fields, Steps> {
  /** The schema of one kind. A stage holds a record of them under `kinds`. */
  kind: z.ZodType<Kind & Fields>;
  /** The schema of a list of steps. A stage holds a record of named ones under `patterns`. */
  pattern: z.ZodType<Pattern>;
  pools: readonly PoolName[];
  movers: Record<string, Mover>;
  steps: Steps;
}

function lookSchema(): z.ZodType<Look> {
  return z.strictObject({
    sprite: ref.sprite().describe('The picture.'),
    frame: z.int().min(0).optional().describe('Holds one picture of the sheet. Without it, it animates.'),
    offsetX: z.number().optional().describe('Pixels from the centre.'),
    offsetY: z.number().optional().describe('Pixels from the centre.'),
    rotation: z.number().optional().describe('Degrees, clockwise.'),
    scale: z.number().optional().describe('2 is twice the size.'),
    alpha: z.number().min(0).max(1).optional().describe('0 is unseen and 1 is solid.'),
    tint: z
      .string()
      .regex(/^#([\da-fA-F]{3}){1,2}$/, 'expected a colour like "#ff8800"')
      .optional()
      .describe('Multiplies its colours.'),
    faceMotion: z.boolean().optional().describe('Turns it to point the way it moves.'),
    layer: z.number().optional().describe('Higher layers of a pool are drawn later.'),
  });
}

interface KindSchemas {
  /** The fields that every kind has. */
  baseKind: z.ZodObject;
  pattern: z.ZodType<Pattern>;
  stepTypes: StepTypes;
  /** By type. */
  moverSchemas: ReadonlyMap<string, z.ZodObject>;
}

/** `defineKinds` checks stages with these, and a factory takes its defaults from them. */
export function kindSchemas(
  pools: readonly string[],
  movers: Record<string, Mover>,
  steps: StepSchemas,
): KindSchemas {
  const moverSchemas = new Map(
    Object.entries(movers).map(([type, { params }]) => [
      type,
      z.strictObject({ type: z.literal(type).describe('Which mover.'), ...params }),
    ]),
  );
  const [first, ...rest] = moverSchemas.values();
  const mover = z.discriminatedUnion('type', [first, ...rest]) as z.ZodType<MoverChoice>;
  const { pattern: uninspected, steps: stepTypes } = patternSchemas(mover, steps);
  // Only a whole pattern is inspected, and not each `do` inside it.
  const pattern = uninspected.check(patternInspection(stepTypes)).meta({ view: 'pattern' });
  const baseKind = z.strictObject({
    pool: z.enum(pools).default(pools[0]).describe('The pool that it lives in.'),
    look: lookSchema().optional().describe('How it is drawn. Without one it is unseen.'),
    radius: z.number().min(0).default(0).describe('Of the circle that collides. At 0 it touches nothing.'),
    speed: z.number().default(0).describe('Pixels per frame at the start.'),
    angle: z.number().default(0).describe('Its heading at the start: 0 is right and 90 is down.'),
    attached: z.boolean().default(false).describe('It vanishes with the object that spawned it.'),
    mover: mover.optional().describe('How it moves. Without one it goes straight.'),
    pattern: pattern.optional().describe('Steps that it follows from birth.'),
  });
  return { baseKind, pattern, stepTypes, moverSchemas };
}

export function defineKinds<
  const PoolName extends string,
  Fields extends z.ZodRawShape = Record<never, never>,
  Steps extends StepSchemas = Record<never, never>,
>(options: {
  /** The pools that a kind may live in. The first is the default. */
  pools: readonly [PoolName, ...PoolName[]];
  /** The game's own fields of a kind. A number is copied into the pool's field of that name, if it has one. */
  fields?: Fields;
  /** Movers beyond the built-in ones. */
  movers?: Record<string, Mover>;
  /** Steps beyond the built-in ones, each under the key that it is known by. */
  steps?: Steps;
}): Kinds<PoolName, z.output<z.ZodObject<Fields>>, Steps> {
  const { pools, fields, steps = {} as Steps } = options;
  const movers = { ...builtInMovers(), ...options.movers };
  const { baseKind, pattern } = kindSchemas(pools, movers, steps);
  const kind: z.ZodType = z.strictObject({ ...baseKind.shape, ...fields });
  return { kind: kind as z.ZodType<Kind & z.output<z.ZodObject<Fields>>>, pattern, pools, movers, steps };
}
