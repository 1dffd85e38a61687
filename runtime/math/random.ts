import { RANDOM } from '../array/cells.ts';

export interface Random {
  /** From 0 up to, but not including, 1. */
  (): number;
  between(min: number, max: number): number;
  /** A whole number, both ends included. */
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** Puts the items in a random order, in place like `sort`, and returns the same array. */
  shuffle<Item>(items: Item[]): Item[];
}

/** A counter put through an integer hash. Its whole state is one cell, so a save holds it too. */
export function createRandom(cells: Int32Array, cell: number = RANDOM): Random {
  const next = (): number => {
    cells[cell] = (cells[cell] + 0x9e3779b9) | 0;
    let bits = cells[cell];
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x100000000;
  };
  return Object.assign(next, {
    between: (min: number, max: number): number => min + next() * (max - min),
    int: (min: number, max: number): number => min + Math.floor(next() * (max - min + 1)),
    pick: <Item>(items: readonly Item[]): Item => items[Math.floor(next() * items.length)],
    // Fisher–Yates. Replays depend on the order of these draws, so it can never change.
    shuffle<Item>(items: Item[]): Item[] {
      for (let last = items.length - 1; last > 0; last--) {
        const other = Math.floor(next() * (last + 1));
        [items[last], items[other]] = [items[other], items[last]];
      }
      return items;
    },
  });
}
