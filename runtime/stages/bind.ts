// An author's schema is rebuilt before use, with two changes at every depth: objects refuse unknown
// keys, so that a typo is not dropped in silence; and references check their names.

import { $ZodNever, type $ZodObject, type $ZodType, _check, clone } from 'zod/v4/core';
import { bindInspection, type Inspector } from './inspection.ts';
import { type Reference, referenceOf } from './reference-target.ts';

/** The names that a reference may use, and what to call one in a message. */
export interface Known {
  noun: string;
  names: ReadonlySet<string>;
}

export type Resolver = (reference: Reference) => Known;

type Definition = Record<string, unknown>;

const CHILD_FIELDS = [
  'innerType',
  'element',
  'keyType',
  'valueType',
  'in',
  'out',
  'left',
  'right',
  'rest',
  'catchall',
];

function checkName(known: () => Known): unknown {
  return _check((payload): void => {
    const typed = payload.value as string;
    const { names } = known();
    if (names.has(typed)) return;
    // One name can be spelled with different code points, above all in a file name from macOS.
    const spelling = [typed.normalize('NFC'), typed.normalize('NFD')].find((form) => names.has(form));
    if (spelling !== undefined) payload.value = spelling;
    else payload.issues.push({ code: 'custom', input: typed, params: { known: known() }, continue: true });
  });
}

/** The author's own code may throw on a value that it did not expect. That is a fault of that value. */
function catchThrows({ _zod: internals }: $ZodType): void {
  const { run } = internals;
  internals.run = (payload, context): ReturnType<typeof run> => {
    try {
      return run(payload, context);
    } catch (error) {
      const message = `the schema threw an error on this value: ${(error as Error)?.message ?? error}`;
      payload.issues.push({ code: 'custom', input: payload.value, message });
      return payload;
    }
  };
}

function runsOwnCode({ _zod: { def } }: $ZodType): boolean {
  return (
    'transform' in def || 'fn' in def || !!def.checks?.some((check) => check._zod.def.check === 'custom')
  );
}

/** Two plain objects joined with `and` become one, or each would refuse the keys of the other. */
function merged(schema: $ZodType): $ZodType {
  const definition = schema._zod.def as unknown as Definition;
  if (definition.type !== 'intersection' || definition.checks) return schema;
  const sides = [definition.left, definition.right].map((side) => merged(side as $ZodType));
  const [left, right] = sides.map((side) => (side as $ZodObject)._zod.def);
  if ([left, right].some((side) => side.type !== 'object' || side.catchall || side.checks)) return schema;
  const shape = { ...left.shape, ...right.shape };
  for (const key of Object.keys(left.shape).filter((each) => Object.hasOwn(right.shape, each)))
    shape[key] = clone(schema, { ...definition, left: left.shape[key], right: right.shape[key] } as never);
  return clone(sides[0], { ...left, shape } as never);
}

export function bindSchema<Schema extends $ZodType>(
  root: Schema,
  resolve?: Resolver,
  inspector?: Inspector,
): Schema {
  const bound = new Map<$ZodType, $ZodType>();

  function bindShape(shape: Record<string, $ZodType>): Record<string, $ZodType> {
    // Getters, because a recursive schema can contain itself.
    const fields = Object.keys(shape).map((key) => [
      key,
      { get: () => bind(shape[key], `the key "${key}"`), enumerable: true },
    ]);
    return Object.defineProperties({}, Object.fromEntries(fields));
  }

  function bind(schema: $ZodType, what: string = 'this'): $ZodType {
    if (!schema?._zod)
      throw new Error(`${what} needs a schema made with zod 4, such as z.number() or z.object({ … })`);
    if (bound.has(schema)) return bound.get(schema)!;
    const whole = merged(schema);
    if (whole !== schema) return bound.set(schema, bind(whole)).get(schema)!;
    const original = schema._zod.def as unknown as Definition;
    const definition: Definition = { ...original };
    for (const field of CHILD_FIELDS)
      if (original[field]) definition[field] = bind(original[field] as $ZodType);
    for (const field of ['options', 'items']) {
      if (Array.isArray(original[field])) definition[field] = original[field].map((each) => bind(each));
    }
    if (original.type === 'object') {
      definition.shape = bindShape(original.shape as Record<string, $ZodType>);
      definition.catchall ??= new $ZodNever({ type: 'never' });
    }
    if (original.type === 'lazy') {
      definition.getter = (): $ZodType => bind((schema._zod as unknown as { innerType: $ZodType }).innerType);
      delete definition._cachedInner;
    }
    // A getter that makes a fresh default each time; spreading kept just one.
    if ('defaultValue' in original)
      Object.defineProperty(definition, 'defaultValue', { get: () => original.defaultValue });
    if (inspector)
      definition.checks = schema._zod.def.checks?.map((check) => bindInspection(check as never, inspector));
    const reference = referenceOf(schema);
    if (reference && resolve) {
      let known: Known | undefined;
      definition.checks = [
        ...(definition.checks as unknown[]),
        checkName(() => (known ??= resolve(reference))),
      ];
    }
    bound.set(schema, clone(schema, definition as never, { parent: true }));
    if (runsOwnCode(schema)) catchThrows(bound.get(schema)!);
    return bound.get(schema)!;
  }

  return bind(root) as Schema;
}
