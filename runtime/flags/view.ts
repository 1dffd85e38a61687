// `flags.score` is a getter and a setter over the array. The view holds no values of its own.

import { noSuch } from '../faults/suggest.ts';
import type { Scalar } from './declare.ts';
import { cellOfBit, fieldBits, fieldStarts, type Layout, type PlacedFlag } from './layout.ts';

export type FlagValue = Scalar | Scalar[] | Record<string, Scalar>;
export type FlagView = Record<string, FlagValue>;

interface Accessor<Value> {
  get(): Value;
  set(value: Value): void;
}

function field(cells: Int32Array, bit: number, width: number): Accessor<number> {
  const cell = cellOfBit(bit);
  const shift = bit & 31;
  const mask = -1 >>> (32 - width);
  return {
    get: (): number => (cells[cell] >> shift) & mask,
    set(value: number): void {
      cells[cell] = (cells[cell] & ~(mask << shift)) | ((value & mask) << shift);
    },
  };
}

function scalar(name: string, flag: PlacedFlag, fields: Accessor<number>[]): Accessor<Scalar> {
  const [first] = fields;
  const { min = 0, max = 0, options = [] } = flag;
  if (flag.type === 'bool') {
    return { get: (): boolean => first.get() === 1, set: (value): void => first.set(value ? 1 : 0) };
  }
  if (flag.type === 'choice') {
    return {
      get: (): string => options[first.get()],
      set(value): void {
        const index = options.indexOf(value as string);
        if (index < 0) throw new Error(`flag "${name}" has ${noSuch('option', String(value), options)}`);
        first.set(index);
      },
    };
  }
  if (flag.type === 'text') {
    return {
      get: (): string => String.fromCodePoint(...fields.map((each) => each.get()).filter(Boolean)),
      set(value): void {
        const characters = Array.from(String(value));
        fields.forEach((each, i) => each.set(characters[i]?.codePointAt(0) ?? 0));
      },
    };
  }
  // A number with a cell to itself is stored as it is, so that it can be read straight from the array.
  const offset = fieldBits(flag) === 32 ? 0 : min;
  return {
    get: (): number => first.get() + offset,
    set(value): void {
      if (typeof value !== 'number' || Number.isNaN(value)) {
        throw new Error(
          `flag "${name}" cannot hold ${typeof value === 'string' ? `"${value}"` : value}: it takes a number`,
        );
      }
      first.set(Math.min(max, Math.max(min, Math.trunc(value))) - offset);
    },
  };
}

function keysOf(flag: PlacedFlag): readonly (string | number)[] | undefined {
  return flag.count === undefined ? flag.keys : [...Array(flag.count).keys()];
}

function accessor(cells: Int32Array, name: string, flag: PlacedFlag): Accessor<FlagValue> {
  const fields = fieldStarts(flag).map((bit) => field(cells, bit, fieldBits(flag)));
  const keys = keysOf(flag);
  if (!keys) return scalar(name, flag, fields) as Accessor<FlagValue>;
  const group = flag.keys ? Object.create(null) : [];
  for (const key of keys) {
    const member = scalar(`${name}.${key}`, flag, fields.splice(0, flag.length ?? 1));
    Object.defineProperty(group, key, { ...member, enumerable: true });
  }
  // Frozen, so that a list's length is fixed too. Setters still work.
  Object.freeze(group);
  return { get: (): FlagValue => group, set: (values): void => Object.assign(group, values) };
}

/** Sealed, so writing to a mistyped name throws and is not quietly left out of the save. */
export function viewFlags(cells: Int32Array, layout: Layout): FlagView {
  const view: FlagView = Object.create(null);
  for (const [name, flag] of Object.entries(layout)) {
    Object.defineProperty(view, name, { ...accessor(cells, name, flag), enumerable: true });
  }
  return Object.seal(view);
}

export function defaultValue(flag: PlacedFlag): FlagValue {
  const fallback = flag.default ?? flag.options![0];
  const defaults = new Map(Object.entries(flag.defaults ?? {}));
  const entries = keysOf(flag)?.map((key) => [key, defaults.get(String(key)) ?? fallback] as const);
  return entries ? Object.fromEntries(entries) : fallback;
}
