// The only file that looks under a schema's `_zod`, where zod describes schemas to libraries built on it.
// Everything here reads; nothing is replaced or deleted.
/* oxlint-disable no-underscore-dangle */

import type { $ZodCheck, $ZodType, ParsePayload } from 'zod/v4/core';

/** What a schema or a check was made from. Its fields depend on its `type` or, for a check, its `check`. */
export interface Definition {
  type?: string;
  check?: string;
  checks?: $ZodCheck[];
  shape?: Record<string, $ZodType>;
  [field: string]: unknown;
}

export function isSchema(value: unknown): value is $ZodType {
  return (value as Partial<$ZodType> | undefined)?._zod !== undefined;
}

export function definitionOf(schema: $ZodType | $ZodCheck): Definition {
  return schema._zod.def as unknown as Definition;
}

export function runCheck(check: $ZodCheck, payload: ParsePayload): unknown {
  return check._zod.check(payload as ParsePayload<never>);
}

/** The values that an enum, a literal or a union of those accepts. Undefined for any other schema. */
export function acceptedValues(schema: $ZodType): Iterable<unknown> | undefined {
  return schema._zod.values;
}

/** The values that select a branch of a discriminated union. */
export function discriminatorValues(union: $ZodType): Iterable<unknown> {
  return union._zod.propValues?.[definitionOf(union).discriminator as string] ?? [];
}
