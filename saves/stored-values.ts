// Flags' values as a save's file holds them.

import * as z from 'zod/mini';

export const scalar = z.union([z.number(), z.boolean(), z.string()]);

/** See `abridge.ts`. */
export const changedSchema = z.optional(
  z.record(z.string(), z.union([scalar, z.array(scalar), z.record(z.string(), scalar)])),
);
