// What a `ref` schema names. It is stored on one of the schema's checks, because zod copies checks when
// `.describe()`, `.min()` and the like make a new schema.

import type { $ZodCheck, $ZodType } from 'zod/v4/core';
import { definitionOf } from './zod-internals.ts';

export type Reference =
  | { to: 'sprite' | 'sound' | 'flag' | 'screen' | 'destination' }
  | { to: 'stage' | 'row' | 'key'; of: string };

/** Equal references have equal keys. */
export function keyOfReference(reference: Reference): string {
  return 'of' in reference ? `${reference.to} ${reference.of}` : reference.to;
}

export function referenceIn(check: $ZodCheck): Reference | undefined {
  return (check as { reference?: Reference }).reference;
}

export function referenceOf(schema: $ZodType): Reference | undefined {
  return definitionOf(schema).checks?.map(referenceIn).find(Boolean);
}
