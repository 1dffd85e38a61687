// The difference between two JSON values, as a list of edits. It keeps `released.json` small.

import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { lookUp } from '../../runtime/project/update.ts';

/** With only `at`, it deletes. `remove` and `insert` edit a list of names; `insert` is by final position. */
export const editSchema = z.strictObject({
  at: z.array(z.string()).check(z.minLength(1), z.maxLength(8)),
  set: z.optional(z.unknown()),
  remove: z.optional(z.array(z.string())),
  insert: z.optional(z.record(z.string().check(z.regex(/^\d+$/)), z.string())),
});

export type Edit = z.output<typeof editSchema>;

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

function editedList(list: string[], { remove, insert = {} }: Edit): string[] {
  const removed = new Set(remove);
  const result = list.filter((name) => !removed.has(name));
  for (const [position, name] of Object.entries(insert)) result.splice(Number(position), 0, name);
  return result;
}

function listEdit(at: string[], before: string[], after: string[]): Edit {
  const [had, has] = [new Set(before), new Set(after)];
  const remove = before.filter((name) => !has.has(name));
  const inserted = [...after.entries()].filter(([, name]) => !had.has(name));
  const edit = {
    at,
    ...(remove.length > 0 && { remove }),
    ...(inserted.length > 0 && { insert: Object.fromEntries(inserted) }),
  };
  return isDeepStrictEqual(editedList(before, edit), after) ? edit : { at, set: after };
}

export function editsBetween(before: unknown, after: unknown, at: string[] = []): Edit[] {
  if (before === after) return [];
  if (after === undefined) return [{ at }];
  if (isFields(before) && isFields(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      editsBetween(lookUp(before, key), lookUp(after, key), [...at, key]),
    );
  }
  if (isDeepStrictEqual(before, after)) return [];
  return [isNames(before) && isNames(after) ? listEdit(at, before, after) : { at, set: after }];
}

/** Leaves `value` as it is. The result shares with it whatever did not change. */
export function edited(value: unknown, edits: readonly Edit[], depth: number = 0): unknown {
  const whole = edits.find(({ at }) => at.length === depth);
  if (whole) return whole.remove || whole.insert ? editedList(isNames(value) ? value : [], whole) : whole.set;
  const byKey = new Map<string, Edit[]>();
  for (const edit of edits) byKey.set(edit.at[depth], [...(byKey.get(edit.at[depth]) ?? []), edit]);
  const fields = new Map(Object.entries(isFields(value) ? value : {}));
  for (const [key, inner] of byKey) fields.set(key, edited(fields.get(key), inner, depth + 1));
  return Object.fromEntries([...fields].filter(([, field]) => field !== undefined));
}
