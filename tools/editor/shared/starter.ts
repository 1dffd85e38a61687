// The value that a new field, item or row starts with: the least that its schema accepts.

import { keyOfReference } from '../../../runtime/stages/reference-target.ts';
import { branchesOf, childSchema, type Schema } from './schema.ts';

/** A schema that must contain itself has no least value. */
const DEEPEST = 8;

function numberFor({
  minimum = -Infinity,
  maximum = Infinity,
  exclusiveMinimum,
  exclusiveMaximum,
}: Schema): number {
  const above = typeof exclusiveMinimum === 'number' ? exclusiveMinimum : -Infinity;
  const below = typeof exclusiveMaximum === 'number' ? exclusiveMaximum : Infinity;
  const fits = (each: number): boolean => each >= minimum && each <= maximum && each > above && each < below;
  const middle = (Math.max(minimum, above) + Math.min(maximum, below)) / 2;
  return [0, minimum, above + 1, maximum, below - 1, middle].filter(Number.isFinite).find(fits) ?? 0;
}

export function starterFor(
  root: Schema,
  declared: unknown,
  names: Record<string, string[]>,
  depth: number = 0,
): unknown {
  const branches = branchesOf(root, declared);
  const schema = branches.find(({ type }) => type !== 'null') ?? branches[0];
  const inner = (key: PropertyKey): unknown =>
    starterFor(root, childSchema(root, schema, key), names, depth + 1);
  if (schema.default !== undefined) return schema.default;
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.ref) return names[keyOfReference(schema.ref)]?.[0] ?? '';
  if (depth > DEEPEST) return null;
  switch (schema.type) {
    case 'number':
    case 'integer':
      return numberFor(schema);
    case 'string':
      return isColour(schema) ? '#ffffff' : '';
    case 'boolean':
      return true;
    case 'array':
      return Array.from(
        { length: Array.isArray(schema.items) ? schema.items.length : (schema.minItems ?? 0) },
        (_, i) => inner(i),
      );
    case 'object':
      return Object.fromEntries((schema.required ?? []).map((key) => [key, inner(key)]));
    default:
      return null;
  }
}

/** Whether a string's pattern is that of a colour such as "#ff8800". */
export function isColour({ pattern }: Schema): boolean {
  return !!pattern?.startsWith('^#');
}
