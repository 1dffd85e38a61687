import * as z from 'zod';
import type { Scalar } from '../../../flags/declare.ts';
import { inspection } from '../../../stages/inspection.ts';
import { ref } from '../../../stages/references.ts';
import { BUILT_INS } from './built-ins.ts';
import {
  type Computed,
  EVENT_FUNCTIONS,
  type Expression,
  KEYWORDS,
  type Named,
  type Signatures,
} from './expression.ts';
import { inspectComputed } from './inspect-types.ts';

export const scalar: z.ZodType<Scalar> = z.union([z.number(), z.boolean(), z.string()]);

export interface ExpressionSchemas {
  functions: Signatures;
  expression: z.ZodType<Expression>;
  /** A name that fits this schema, or an expression that gives one. */
  named(written: z.ZodString): z.ZodType<Named>;
}

export function expressionSchemas(functions: Signatures): ExpressionSchemas {
  for (const name of Object.keys(functions))
    if (KEYWORDS.includes(name) || Object.hasOwn(EVENT_FUNCTIONS, name))
      throw new Error(`a function cannot be named "${name}", which expressions use for something else`);

  const computed: z.ZodType<Computed> = z.lazy(() => object as unknown as z.ZodType<Computed>);
  const expression: z.ZodType<Expression> = z.union([
    ref.flag().describe("A flag's value. As a condition, it holds if that is true, or is not 0."),
    computed,
    z.number(),
    z.boolean(),
  ]);
  const named = (written: z.ZodString): z.ZodType<Named> => z.union([written, computed]);
  const eachTaking = (names: object, schema: z.ZodType): z.ZodRawShape =>
    Object.fromEntries(Object.keys(names).map((name) => [name, schema]));

  // One object with every key, because zod would try each branch of a union on each expression.
  const object = z
    .object({
      flag: ref.flag(),
      is: scalar,
      atLeast: z.number(),
      below: z.number(),
      not: expression,
      all: z.array(expression),
      any: z.array(expression),
      text: z.string().describe("Stands for itself, where a bare string would be a flag's name"),
      ...eachTaking(EVENT_FUNCTIONS, named(ref.key('events'))),
      ...eachTaking({ ...BUILT_INS, ...functions }, z.union([z.array(expression), expression])),
    })
    .partial()
    .check(
      inspection((value, report, inspector) =>
        inspectComputed(value as Computed, functions, report, inspector),
      ),
    );

  return { functions, expression, named };
}
