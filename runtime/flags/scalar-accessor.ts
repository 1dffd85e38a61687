// Reads and writes one number, bool, choice or text in its bits of the array.

import { unknownName } from '../faults/unknown-name.ts';
import type { Scalar } from './declare.ts';
import { cellOfBit, fieldBits, type PlacedFlag, type ResolvedFlag } from './layout.ts';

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

const FLOAT = new DataView(new ArrayBuffer(8));

/** The 64 bits of a JavaScript number, in two cells. */
function floatField([high, low]: Accessor<number>[]): Accessor<number> {
  return {
    get(): number {
      FLOAT.setInt32(0, high.get());
      FLOAT.setInt32(4, low.get());
      return FLOAT.getFloat64(0);
    },
    set(value): void {
      FLOAT.setFloat64(0, value);
      high.set(FLOAT.getInt32(0));
      low.set(FLOAT.getInt32(4));
    },
  };
}

export function scalarAccessor(name: string, flag: PlacedFlag, fields: Accessor<number>[]): Accessor<Scalar> {
  const [first] = fields;
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, options = [] } = flag;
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
  const isWhole = flag.type === 'int';
  // A whole number with a cell to itself is stored as it is, so that it can be read straight from the array.
  const offset = fieldBits(flag) === 32 ? 0 : min;
  const stored = isWhole ? first : floatField(fields);
  return {
    get: (): number => stored.get() + offset,
    set(value): void {
      if (typeof value !== 'number' || Number.isNaN(value)) {
        throw new Error(
          `flag "${name}" cannot hold ${typeof value === 'string' ? `"${value}"` : value}: it takes a number`,
        );
      }
      // `|| 0` is for -0, so that equal numbers have equal cells.
      stored.set(Math.min(max, Math.max(min, isWhole ? Math.trunc(value) : value)) - offset || 0);
    },
  };
}

/** The default of a single flag, or the one that all the members of a list or table share. */
export function scalarDefault(flag: ResolvedFlag): Scalar {
  return flag.default ?? flag.options![0];
}
