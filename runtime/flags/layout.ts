// Where flags sit. A flag is a run of equal fields that starts at its `bit`, counted from the top of
// the flag area downward. A field never spans two cells. Saves store these descriptions, so the
// rules here are part of the save format.

import { STACK } from '../array/cells.ts';
import type { FlagDescription } from './declare.ts';

export type ResolvedFlag = FlagDescription<readonly string[]>;
export type PlacedFlag = ResolvedFlag & { bit: number };
export type Layout = Readonly<Record<string, PlacedFlag>>;

const CODE_POINT_BITS = 21;

export function fieldBits(flag: ResolvedFlag): number {
  if (flag.type === 'text') return CODE_POINT_BITS;
  if (flag.type === 'number') return 32;
  const largest = flag.type === 'int' ? flag.max! - flag.min! : (flag.options?.length ?? 2) - 1;
  return 32 - Math.clz32(Math.max(1, largest));
}

/** A text has one field for each character, and a `number` has two. */
export function fieldsPerValue({ type, length = 1 }: Pick<ResolvedFlag, 'type' | 'length'>): number {
  return type === 'number' ? 2 : length;
}

/** The first bit of each field. */
export function fieldStarts(flag: PlacedFlag): number[] {
  const width = fieldBits(flag);
  const values = flag.count ?? flag.keys?.length ?? 1;
  const starts: number[] = [];
  let bit = flag.bit;
  for (let field = 0; field < values * fieldsPerValue(flag); field++) {
    const bitsLeftInCell = 32 - (bit % 32);
    if (width > bitsLeftInCell) bit += bitsLeftInCell;
    starts.push(bit);
    bit += width;
  }
  return starts;
}

export function cellOfBit(bit: number): number {
  return STACK - 1 - (bit >> 5);
}
