// A `perform` step plays another step, some of whose fields are worked out only then.

import * as z from 'zod';
import type { Scalar } from '../../flags/declare.ts';
import { inspection } from '../../stages/inspection.ts';
import type { Expression } from './expressions/expression.ts';
import type { BuiltInSteps, Step } from './steps.ts';

function schemaFor({ shape }: z.ZodObject, expression: z.ZodType<Expression>): z.ZodObject {
  const fields = Object.keys(shape);
  return z
    .object({
      perform: z.literal(fields[0]),
      with: z.object(shape).partial().optional(),
      values: z.object(Object.fromEntries(fields.map((field) => [field, expression.optional()]))),
    })
    .check(
      inspection((step, report): void => {
        const given = { ...step.with, ...step.values };
        for (const field of fields)
          if (!Object.hasOwn(given, field) && !z.safeParse(shape[field], undefined).success)
            report([], `"${fields[0]}" needs "${field}", in "with" or in "values"`);
      }),
    );
}

export function performSchema(steps: z.ZodObject[], expression: z.ZodType<Expression>): z.ZodType {
  const [first, ...others] = steps.map((step) => schemaFor(step, expression));
  // The plain object comes first, so that a step of another kind is refused in the words that any step uses.
  return z
    .object({
      perform: z
        .enum(steps.map(({ shape }) => Object.keys(shape)[0]))
        .describe('A step with computed fields'),
      with: z.record(z.string(), z.unknown()).optional().describe('Its fields that are written out'),
      values: z.record(z.string(), z.unknown()).describe('Its fields that are expressions'),
    })
    .pipe(z.discriminatedUnion('perform', [first, ...others]) as never);
}

/** The step to play. Given its schema, throws if a computed field does not fit that. */
export function performedStep(
  { perform, with: written = {}, values }: BuiltInSteps['perform'],
  evaluate: (expression: Expression) => Scalar,
  schema?: z.ZodObject,
): Step {
  const step: Record<string, unknown> = { [perform]: undefined, ...written };
  for (const [field, expression] of Object.entries(values)) step[field] = evaluate(expression);
  for (const [field, fieldSchema] of Object.entries(schema?.shape ?? {})) {
    if (Object.hasOwn(written, field) && !Object.hasOwn(values, field)) continue;
    const { data, error } = z.safeParse(fieldSchema, step[field]);
    if (error)
      throw new Error(`"${field}" cannot be ${JSON.stringify(step[field])}: ${error.issues[0].message}`);
    if (data !== undefined) step[field] = data;
  }
  return step as Step;
}
