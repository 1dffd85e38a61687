// Where a score would go on a high-score board. A run, such as one voyage, holds one row at most.

export interface RankedScore {
  /** 0 in an empty row. */
  score: number;
  /** Tells one run from another. 0 on a board that does not. */
  run: number;
}

export function rowOfRun(rows: readonly RankedScore[], run: number): number {
  return run === 0 ? -1 : rows.findIndex((row) => row.run === run);
}

/** −1 if it misses the board, or is no better than its run's own row. A tie goes to whoever was there first. */
export function rowFor(rows: readonly RankedScore[], { score, run }: RankedScore): number {
  const own = rowOfRun(rows, run);
  return own >= 0 && rows[own].score >= score ? -1 : rows.findIndex((row) => score > row.score);
}
