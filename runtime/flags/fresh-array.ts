import { cellOfBit, fieldStarts, type Layout } from './layout.ts';
import { defaultValue, viewFlags } from './view.ts';
import { CELL_COUNT, HOST, RANDOM } from '../array/cells.ts';

/** The array of a game that has not begun. */
export function freshArray(layout: Layout, seed: number): Int32Array {
  const cells = new Int32Array(CELL_COUNT);
  for (const [name, flag] of Object.entries(layout)) {
    // A large game has thousands of flags that start as false, which the new array already says.
    if (flag.default !== false || flag.defaults)
      viewFlags(cells, { [name]: flag })[name] = defaultValue(flag);
  }
  cells[RANDOM] = seed;
  return cells;
}

/** The cells that belong to the player and not to a slot. No other flag shares them. */
export function playerCells(layout: Layout): number[] {
  const kept = Object.values(layout).filter((flag) => flag.keep);
  return [HOST, ...new Set(kept.flatMap(fieldStarts).map(cellOfBit))];
}

/** The current values of `playerCells`, by cell number. */
export type OwnCells = ReadonlyMap<number, number>;

/** A copy of the array, with the player's cells replaced by their current values. */
export function withOwnCells(gameflag: Int32Array, own: OwnCells): Int32Array {
  return gameflag.map((value, cell) => own.get(cell) ?? value);
}
