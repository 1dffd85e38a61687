// `flags.score` is a getter and a setter over the array. The view holds no values of its own.

import type { Scalar } from './declare.ts';
import { groupAccessor } from './group-accessor.ts';
import { fieldBits, fieldStarts, type Layout, type PlacedFlag } from './layout.ts';
import { type Accessor, bitField, scalarAccessor, scalarDefault } from './scalar-accessor.ts';

export type FlagValue = Scalar | Scalar[] | Record<string, Scalar>;
export type FlagView = Record<string, FlagValue>;

function accessorOf(cells: Int32Array, name: string, flag: PlacedFlag): Accessor<FlagValue> {
  const fields = fieldStarts(flag).map((bit) => bitField(cells, bit, fieldBits(flag)));
  const isGroup = flag.count !== undefined || flag.keys !== undefined;
  return isGroup ? groupAccessor(name, flag, fields) : scalarAccessor(name, flag, fields);
}

/** The view is sealed, so writing to a mistyped name throws and is not quietly left out of the save. */
export function viewFlags(cells: Int32Array, layout: Layout): FlagView {
  const view: FlagView = Object.create(null);
  for (const [name, flag] of Object.entries(layout)) {
    Object.defineProperty(view, name, { ...accessorOf(cells, name, flag), enumerable: true });
  }
  return Object.seal(view);
}

/** The flag's value in a new game. */
export function defaultValue(flag: PlacedFlag): FlagValue {
  const starts = new Map(Object.entries(flag.defaults ?? {}));
  const startOf = (key: string): Scalar => starts.get(key) ?? scalarDefault(flag);
  if (flag.count !== undefined) return Array.from({ length: flag.count }, (_, i) => startOf(String(i)));
  if (flag.keys) return Object.fromEntries(flag.keys.map((key) => [key, startOf(key)]));
  return scalarDefault(flag);
}
