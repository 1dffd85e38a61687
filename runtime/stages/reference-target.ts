import type { $ZodType } from 'zod/v4/core';

export type Reference =
  | { to: 'sprite' | 'sound' | 'flag' | 'screen' }
  | { to: 'stage' | 'row' | 'key'; of: string };

/** The mark rides on a check, because checks survive `.describe()`, `.min()` and the like. */
export function referenceOf(schema: $ZodType): Reference | undefined {
  const checks = (schema._zod.def.checks ?? []) as { reference?: Reference }[];
  return checks.find((check) => check.reference)?.reference;
}
