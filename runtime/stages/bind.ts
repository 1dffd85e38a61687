// Binding makes a copy of an author's schema for use on their files. At every depth of the copy:
// - objects refuse unknown keys, so that a typo is not silently dropped;
// - a `ref` checks that its name exists, and an inspection is given the project;
// - an error thrown by the author's own code becomes a fault of the value.
// Copying takes far longer than parsing, so each schema is copied once and serves every file.

import * as z from 'zod/mini';
import { type $ZodCheck, type $ZodType, clone, type ParseContext, safeParse } from 'zod/v4/core';
import { catchingCheck, catchingTransform, type Transform } from './catch-throws.ts';
import { bindInspection, type Inspector } from './inspection.ts';
import { memo } from '../caching/memo.ts';
import { type Reference, referenceIn, referenceOf } from './reference-target.ts';
import { type Definition, definitionOf, isSchema } from './zod-internals.ts';

/** The names that a reference may use, and what to call one in a message. */
export interface KnownNames {
  noun: string;
  names: ReadonlySet<string>;
  /** The file that lists them, if it is not the one that is being read. */
  listedIn?: string;
}

export type Resolver = (reference: Reference) => KnownNames;

/** The fields of a definition that hold one schema. */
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
/** Those that hold a list of schemas. */
const CHILD_LIST_FIELDS = ['options', 'items'];

/** What a file is checked against. Without `resolve` any name passes, and without `inspector` any inspection. */
export interface Surroundings {
  resolve?: Resolver;
  inspector?: Inspector;
}

/** Those of the parse that is running. zod gives a check no argument to carry them in, and a parse never waits. */
let surroundings: Surroundings = {};
const copies = new WeakMap<$ZodType, $ZodType>();

function nameCheck(reference: Reference): $ZodCheck<string> {
  return z.check<string>((payload): void => {
    const known = surroundings.resolve?.(reference);
    if (!known) return;
    const typed = payload.value;
    const { noun, names } = known;
    if (names.has(typed)) return;
    // One name can be spelled with different code points, above all in a file name from macOS.
    const spelling = [typed.normalize('NFC'), typed.normalize('NFD')].find((form) => names.has(form));
    if (spelling !== undefined) {
      payload.value = spelling;
      return;
    }
    const message = `no ${noun} ${JSON.stringify(typed)}`;
    payload.issues.push({ code: 'custom', input: typed, message, params: { known }, continue: true });
  });
}

/** Two plain objects joined with `and` become one, or each would refuse the keys of the other. */
function mergeIntersection(schema: $ZodType): $ZodType {
  const definition = definitionOf(schema);
  if (definition.type !== 'intersection' || definition.checks) return schema;
  const sides = [definition.left, definition.right].map((side) => mergeIntersection(side as $ZodType));
  const [left, right] = sides.map(definitionOf);
  if ([left, right].some((side) => side.type !== 'object' || side.catchall || side.checks)) return schema;
  const shape = { ...left.shape, ...right.shape };
  for (const key of Object.keys(left.shape!).filter((each) => Object.hasOwn(right.shape!, each)))
    shape[key] = clone(schema, { ...definition, left: left.shape![key], right: right.shape![key] } as never);
  return clone(sides[0], { ...left, shape } as never);
}

function copyOf(root: $ZodType): $ZodType {
  const bound = new Map<$ZodType, $ZodType>();
  /** By getter: a getter may build a new schema on each call, and a recursive one would never end. */
  const lazyContents = new Map<() => $ZodType, $ZodType>();

  function bindShape(shape: Record<string, $ZodType>): Record<string, $ZodType> {
    // Getters, because a recursive schema can contain itself.
    const fields = Object.keys(shape).map((key) => [
      key,
      { get: () => bind(shape[key], `the key "${key}"`), enumerable: true },
    ]);
    return Object.defineProperties({}, Object.fromEntries(fields));
  }

  function bindLazyContent(getter: () => $ZodType): $ZodType {
    if (!lazyContents.has(getter)) lazyContents.set(getter, getter());
    return bind(lazyContents.get(getter)!);
  }

  function bindChildren(original: Definition): Definition {
    // Not spread, because zod keeps the unbound content of a lazy schema in its definition.
    if (original.type === 'lazy')
      return { type: 'lazy', getter: () => bindLazyContent(original.getter as () => $ZodType) };
    const definition = { ...original };
    for (const field of CHILD_FIELDS)
      if (original[field]) definition[field] = bind(original[field] as $ZodType);
    for (const field of CHILD_LIST_FIELDS)
      if (Array.isArray(original[field])) definition[field] = original[field].map((each) => bind(each));
    if (original.type === 'object') {
      definition.shape = bindShape(original.shape!);
      definition.catchall ??= z.never();
    }
    // The original is a getter that makes a fresh default each time, and spreading kept only one.
    if ('defaultValue' in original)
      Object.defineProperty(definition, 'defaultValue', { get: () => original.defaultValue });
    return definition;
  }

  function bindCheck(check: $ZodCheck): $ZodCheck {
    if (definitionOf(check).check !== 'custom' || referenceIn(check)) return check;
    return catchingCheck(bindInspection(check, () => surroundings.inspector));
  }

  function bindDefinition(schema: $ZodType): Definition {
    const original = definitionOf(schema);
    const definition = bindChildren(original);
    const checks = (original.checks ?? []).map(bindCheck);
    // `z.custom(fn)` is a schema that is also a check. The original does the checking, inside a wrapper.
    if (original.fn) {
      definition.fn = (): boolean => true;
      checks.unshift(catchingCheck(schema as unknown as $ZodCheck));
    }
    if (original.transform) definition.transform = catchingTransform(original.transform as Transform);
    const reference = referenceOf(schema);
    if (reference) checks.push(catchingCheck(nameCheck(reference)));
    if (checks.length > 0) definition.checks = checks;
    return definition;
  }

  /** `what` names the schema in the error, if it is not one. */
  function bind(schema: $ZodType, what: string = 'this'): $ZodType {
    if (!isSchema(schema))
      throw new Error(`${what} needs a schema made with zod 4, such as z.number() or z.object({ … })`);
    if (!bound.has(schema)) {
      const merged = mergeIntersection(schema);
      bound.set(
        schema,
        merged === schema ? clone(schema, bindDefinition(schema) as never, { parent: true }) : bind(merged),
      );
    }
    return bound.get(schema)!;
  }

  return bind(root);
}

export function bindSchema<Schema extends $ZodType>(schema: Schema): Schema {
  return memo(copies, schema, () => copyOf(schema)) as Schema;
}

/** `safeParse`, with the schema bound. */
export function parseBound<Schema extends $ZodType>(
  schema: Schema,
  value: unknown,
  given: Surroundings,
  options?: ParseContext<z.core.$ZodIssue>,
): ReturnType<typeof safeParse<Schema>> {
  const outer = surroundings;
  surroundings = given;
  try {
    return safeParse(bindSchema(schema), value, { ...options, jitless: true });
  } finally {
    surroundings = outer;
  }
}
