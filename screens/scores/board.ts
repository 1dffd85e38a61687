// The top five. It holds no copy of its flags, because they belong to the player and the host may change
// them while the screen is open.

import type { ScreenContext } from 'gameflag';
import { type RankedScore, rowFor, rowOfRun } from '../_shared/ranking.ts';

export interface Entry extends RankedScore {
  name: string;
}

export interface Board {
  entries(): Entry[];
  /** Returns the entry's row, or −1 if it does not make the board. */
  insert(entry: Entry): number;
}

export function openBoard(
  { readFlag, writeFlag }: Pick<ScreenContext, 'readFlag' | 'writeFlag'>,
  rows: { name: string; score: string; run?: string }[],
): Board {
  const entries = (): Entry[] =>
    rows.map(({ name, score, run }) => ({
      name: String(readFlag(name)),
      score: Number(readFlag(score)),
      run: run ? Number(readFlag(run)) : 0,
    }));

  function insert(entry: Entry): number {
    const before = entries();
    // Loading an older save offers its score again, and one feat should not fill the board.
    const twin = before.findIndex(
      ({ name, score, run }) => name === entry.name && score === entry.score && run === entry.run,
    );
    if (twin >= 0) return twin;
    const place = rowFor(before, entry);
    if (place < 0) return place;
    const replaced = rowOfRun(before, entry.run);
    const ranked = before.filter((_, row) => row !== replaced).toSpliced(place, 0, entry);
    rows.forEach(({ name, score, run }, row) => {
      writeFlag(name, ranked[row].name);
      writeFlag(score, ranked[row].score);
      if (run) writeFlag(run, ranked[row].run);
    });
    return place;
  }

  return { entries, insert };
}
