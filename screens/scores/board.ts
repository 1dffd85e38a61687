// The top five. It holds no copy of its flags, because they belong to the player and the host may change
// them while the screen is open.

import type { ScreenContext } from 'gameflag';

export interface Entry {
  name: string;
  /** 0 in an empty row. */
  score: number;
}

export interface Board {
  entries(): Entry[];
  /** The row that a score would take, or −1. A tie goes to whoever was there first. */
  rowFor(score: number): number;
  /** Returns the entry's row, or −1 if it does not make the board. */
  insert(entry: Entry): number;
}

export function openBoard(
  { readFlag, writeFlag }: Pick<ScreenContext, 'readFlag' | 'writeFlag'>,
  rows: { name: string; score: string }[],
): Board {
  const entries = (): Entry[] =>
    rows.map(({ name, score }) => ({ name: String(readFlag(name)), score: Number(readFlag(score)) }));
  const rowFor = (score: number): number => entries().findIndex((entry) => score > entry.score);

  function insert(entry: Entry): number {
    // Loading an older save offers its score again, and one feat should not fill the board.
    const twin = entries().findIndex(({ name, score }) => name === entry.name && score === entry.score);
    if (twin >= 0) return twin;
    const place = rowFor(entry.score);
    if (place < 0) return place;
    const ranked = entries().toSpliced(place, 0, entry);
    rows.forEach(({ name, score }, row) => {
      writeFlag(name, ranked[row].name);
      writeFlag(score, ranked[row].score);
    });
    return place;
  }

  return { entries, rowFor, insert };
}
