// A stage's values pass through their schema, which fills in defaults. Values written in code do not.
// Parsing them here is no answer: the same calls also take values that a schema has already transformed.

import * as z from 'zod';

function objectWithDefaults(shape: z.ZodRawShape, given: Record<string, unknown>, source: string): object {
  let filled = given;
  for (const key in shape) {
    let value = given[key];
    if (value !== undefined) value = withDefaults(shape[key], value, source);
    // Left out, a number would turn positions into NaN, far from the cause.
    else if (shape[key] instanceof z.ZodNumber) throw new Error(`${source} needs a number for "${key}"`);
    else value = z.safeParse(shape[key], undefined).data;
    if (!Object.is(value, given[key])) filled = { ...filled, [key]: value };
  }
  return filled;
}

/**
 * The value, with the schema's default for each key that it leaves out, at any depth. One that leaves
 * nothing out is returned as it is, and none is changed. `source` names the value in an error.
 */
export function withDefaults<Value>(schema: z.core.$ZodType, value: Value, source: string): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (schema instanceof z.ZodObject)
    return objectWithDefaults(schema.shape, value as Record<string, unknown>, source) as Value;
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const items = value.map((item) => withDefaults(schema.element, item, source));
    return items.every((item, i) => Object.is(item, value[i])) ? value : (items as Value);
  }
  // Optional, nullable and defaulted schemas wrap another.
  const { innerType } = (schema as z.ZodOptional).def ?? {};
  return innerType ? withDefaults(innerType, value, source) : value;
}
