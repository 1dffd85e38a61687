// Reads and writes one number, bool, choice or text in its bits of the array.

import { unknownName } from '../faults/unknown-name.ts';
import type { Scalar } from './declare.ts';
import { cellOfBit, fieldBits, type PlacedFlag } from './layout.ts';

export interface Accessor<Value> {
  get(): Value;
  set(value: Value): void;
}

export function bitField(cells: Int32Array, bit: number, width: number): Accessor<number> {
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

export function scalarAccessor(name: string, flag: PlacedFlag, fields: Accessor<number>[]): Accessor<Scalar> {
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
        if (index < 0) throw unknownName('option', String(value), options, `flag "${name}" has `);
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

/** The default of a single flag, or the one that all the members of a list or table share. */
export function scalarDefault(flag: PlacedFlag): Scalar {
  return flag.default ?? flag.options![0];
}
