import * as z from 'zod';

export const button = z.int().min(0).max(15);

export const decimal = z
  .union([z.number(), z.string().regex(/^-?\d+(\.\d+)?$/, 'expected a decimal such as "195.3"')])
  .transform(Number);

export const positiveDecimal = decimal.refine(
  (value) => value > 0 && Number.isFinite(value),
  'expected more than 0',
);
