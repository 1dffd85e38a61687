// How the form tells one kind of value from another, and what it calls each.

import { isObject, type Schema } from '../shared/schema.ts';

const LONGEST_SUMMARY = 60;
const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'number',
  boolean: 'yes or no',
  array: 'list',
  null: 'none',
};

export function isGroup(schema: Schema): boolean {
  return schema.type === 'object' || schema.type === 'array';
}

/** A branch of a union, as in "spawn", "wave" or "number". */
export function nameOfBranch(schema: Schema): string {
  const fields = Object.entries(schema.properties ?? {}) as [string, Schema][];
  const tag = fields.find(([, field]) => typeof field.const === 'string')?.[1].const;
  if (schema.title ?? tag) return String(schema.title ?? tag);
  if ('const' in schema) return String(schema.const);
  if (schema.ref) return schema.ref.to === 'key' || schema.ref.to === 'row' ? 'name' : schema.ref.to;
  if (schema.type !== 'object')
    return schema.enum ? 'choice' : (TYPE_NAMES[String(schema.type)] ?? String(schema.type ?? 'anything'));
  return fields.length === 0 ? 'by key' : schema.required?.length ? fields[0][0] : 'fields';
}

/** Distinct names for a union's branches, in order. */
export function namesOfBranches(branches: readonly Schema[]): string[] {
  const names = branches.map(nameOfBranch);
  return names.map((name, i) => (names.indexOf(name) === i ? name : `${name} ${i + 1}`));
}

/** A value in a few words, for a closed group or a cell. */
export function summaryOf(value: unknown): string {
  function words(inner: unknown, depth: number): string {
    if (Array.isArray(inner))
      return inner.some(isObject)
        ? `${inner.length} ${inner.length === 1 ? 'item' : 'items'}`
        : inner.join(', ');
    if (!isObject(inner)) return String(inner);
    if (depth > 0) return '…';
    return Object.entries(inner)
      .map(([key, each]) => (isObject(each) ? key : `${key} ${words(each, 1)}`))
      .join(' · ');
  }
  return words(value, 0).slice(0, LONGEST_SUMMARY);
}
