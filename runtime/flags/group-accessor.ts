// A list or table flag: a frozen array or object whose members are getters and setters over the array.

import { unknownName } from '../faults/unknown-name.ts';
import type { Scalar } from './declare.ts';
import { fieldsPerValue, type PlacedFlag } from './layout.ts';
import { type Accessor, scalarAccessor, scalarDefault } from './scalar-accessor.ts';

type Group = Scalar[] | Record<string, Scalar>;

/** On a frozen array, `shift` and `splice` move items before they fail, which leaves a duplicate. */
const RESIZING_METHODS = ['push', 'pop', 'shift', 'unshift', 'splice'];

function emptyList(name: string, length: number): Scalar[] {
  const list: Scalar[] = [];
  for (const method of RESIZING_METHODS) {
    Object.defineProperty(list, method, {
      value(): never {
        throw new TypeError(
          `flag "${name}" always has ${length} items, so it cannot ${method}: write one item, or assign a new list`,
        );
      },
    });
  }
  return list;
}

/** Throws unless everything in `values` has a place in the flag. */
function checkFits(name: string, { count, keys }: PlacedFlag, values: Group): void {
  const isList = Array.isArray(values) || ArrayBuffer.isView(values);
  if (keys) {
    // A Map has no keys of its own, and would quietly empty the table.
    if (typeof values !== 'object' || values === null || values instanceof Map)
      throw new TypeError(`flag "${name}" is a table: it takes an object`);
    const known = new Set(keys);
    const stray = Object.keys(values).find((key) => !known.has(key));
    if (stray !== undefined) throw unknownName('key', stray, keys, `flag "${name}" has `);
  } else if (!isList) {
    throw new TypeError(`flag "${name}" is a list: it takes an array`);
  } else if ((values as Scalar[]).length > count!) {
    throw new TypeError(`flag "${name}" holds ${count} items, and cannot take ${values.length}`);
  }
}

/** Assigning replaces every member, and one that is left out gets the default. If it throws, nothing changes. */
export function groupAccessor(name: string, flag: PlacedFlag, fields: Accessor<number>[]): Accessor<Group> {
  const keys = flag.keys ?? Array.from({ length: flag.count! }, (_, i) => String(i));
  const fieldsEach = fieldsPerValue(flag);
  const members = keys.map((key, i) =>
    scalarAccessor(`${name}.${key}`, flag, fields.slice(i * fieldsEach, (i + 1) * fieldsEach)),
  );
  const group: Group = flag.keys ? Object.create(null) : emptyList(name, keys.length);
  keys.forEach((key, i) => Object.defineProperty(group, key, { ...members[i], enumerable: true }));
  // Freezing fixes the keys and a list's length. The setters still work.
  Object.freeze(group);

  function set(values: Group): void {
    checkFits(name, flag, values);
    // Not the member's own starting value, which would put an item back that `filter` has just moved up.
    const blank = scalarDefault(flag);
    const next = keys.map((key) =>
      Object.hasOwn(values, key) ? (values as Record<string, Scalar>)[key] : blank,
    );
    const before = fields.map((field) => field.get());
    try {
      members.forEach((member, i) => member.set(next[i]));
    } catch (error) {
      fields.forEach((field, i) => field.set(before[i]));
      throw error;
    }
  }

  return { get: (): Group => group, set };
}
