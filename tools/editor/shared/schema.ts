// The editor sees a screen's zod schema as JSON Schema, with what `ref` and `meta` said kept in it.

import type * as z from 'zod';
import type { Path } from '../../../runtime/stages/json.ts';
import { memo } from '../../../runtime/caching/memo.ts';
import type { Reference } from '../../../runtime/stages/reference-target.ts';

/** What a screen's author can say with `.meta()`. docs/editor.md describes each. */
export interface Meta {
  view?: 'point' | 'rectangle' | 'pattern' | 'timeline' | 'map';
  /** Of a point or a rectangle: it does not move with the camera. */
  hud?: boolean;
  /** Of a pattern's step: it waits for the player. */
  waits?: boolean;
  /** Of a string: it is a stage of the screen that this key beside it names. */
  stageOf?: string;
  /** Of a map: the field of an event that names its object, if that is not named as the event is. */
  placedBy?: string;
  /** Of a map: the flags that hold the player's column and row. */
  standing?: [column: string, row: string];
  /** Of a map: what can be added to it, by name. */
  pieces?: Record<string, Piece>;
}

/** An object with its event and its script. Each `{name}` in them is one of the answers to `ask`. */
export interface Piece {
  ask: Record<string, Reference | { objectOn: string }>;
  event: Record<string, unknown>;
  script: string[];
}

export type Schema = z.core.JSONSchema.BaseSchema & Meta & { ref?: Reference };

/** A value in a file, and the schema that describes it. */
export interface Found {
  path: Path;
  value: unknown;
  schema: Schema;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether `path` is `start`, or leads to something inside it. */
export function isWithin(path: Path | undefined, start: Path): boolean {
  return !!path && start.every((key, i) => key === path[i]);
}

export function isSamePath(path: Path | undefined, other: Path): boolean {
  return path?.length === other.length && isWithin(path, other);
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | undefined)?.[key], value);
}

/** Follows `$ref`s into the file's schema. What is said beside a `$ref`, such as a description, wins. */
export function resolved(root: Schema, schema: unknown): Schema {
  if (!isObject(schema)) return {};
  const { $ref, allOf, ...rest } = schema as Schema;
  if (allOf?.length === 1) return { ...resolved(root, allOf[0]), ...rest };
  if (!$ref) return schema as Schema;
  return { ...resolved(root, valueAt(root, $ref.split('/').slice(1))), ...rest };
}

const knownBranches = new WeakMap<object, Schema[]>();

/** The alternatives of a union, with nested unions spread out. Any other schema is its own one alternative. */
export function branchesOf(root: Schema, schema: unknown): Schema[] {
  return memo(knownBranches, Object(schema), (): Schema[] => {
    const { anyOf, oneOf, ...shared } = resolved(root, schema);
    const branches = anyOf ?? oneOf;
    if (!branches) return [shared];
    return branches.flatMap((each) => branchesOf(root, each)).map((branch) => ({ ...shared, ...branch }));
  });
}

/** How well a value suits a schema. A mistyped value still gets its nearest branch, so that it can be mended. */
function fitOf(root: Schema, schema: Schema, value: unknown): number {
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  const wanted = schema.type === 'integer' ? 'number' : schema.type;
  if (wanted !== undefined && wanted !== type) return -Infinity;
  const allowed = 'const' in schema ? [schema.const] : schema.enum;
  if (allowed) return allowed.includes(value as never) ? 4 : -4;
  if (!isObject(value) || !schema.properties) return 0;
  const { properties, required = [] } = schema;
  const keys = Object.keys(value).map((key): number => {
    if (!Object.hasOwn(properties, key)) return -2;
    const fits = branchesOf(root, properties[key]).map((branch) => fitOf(root, branch, value[key]));
    return 2 + Math.max(-6, Math.min(4, Math.max(...fits)));
  });
  return keys.reduce((sum, each) => sum + each, 0) - required.filter((key) => !(key in value)).length;
}

/** The branch of a union that a value is written in. */
export function branchFor(root: Schema, schema: unknown, value: unknown): Schema {
  const branches = branchesOf(root, schema);
  if (branches.length === 1 || value === undefined) return branches[0];
  const fits = branches.map((branch) => fitOf(root, branch, value));
  return branches[fits.indexOf(Math.max(...fits))];
}

/** The schema of one key of an object, or one position in a list. It may be a union. */
export function childSchema(root: Schema, parent: Schema, key: PropertyKey): Schema {
  const { properties = {}, additionalProperties, items, additionalItems } = parent;
  if (typeof key === 'number')
    return resolved(root, Array.isArray(items) ? (items[key] ?? additionalItems) : items);
  return resolved(root, Object.hasOwn(properties, key) ? properties[key as string] : additionalProperties);
}

/** The schema at a path in a file. It may be a union. */
export function schemaAt(root: Schema, value: unknown, path: Path): Schema {
  return path.reduce<Schema>(
    (schema, key, depth) =>
      childSchema(root, branchFor(root, schema, valueAt(value, path.slice(0, depth))), key),
    resolved(root, root),
  );
}

/** Every value in a file, outer ones first, each with the branch that it is written in. */
export function allValues(root: Schema, value: unknown): Found[] {
  const found: Found[] = [];
  function visit(path: Path, inner: unknown, declared: Schema): void {
    const schema = branchFor(root, declared, inner);
    found.push({ path, value: inner, schema });
    const entries = Array.isArray(inner)
      ? [...inner.entries()]
      : isObject(inner)
        ? Object.entries(inner)
        : [];
    for (const [key, child] of entries) visit([...path, key], child, childSchema(root, schema, key));
  }
  visit([], value, root);
  return found;
}
