// Run-length encoding for a layer's cells, since most layers repeat one tile a great deal. A number from 0
// up is a cell. A negative one repeats the cell before it that many more times.

export function packRuns(cells: Uint32Array): number[] {
  const runs: number[] = [];
  for (let at = 0; at < cells.length;) {
    const start = at;
    while (at < cells.length && cells[at] === cells[start]) at++;
    runs.push(cells[start]);
    const repeats = at - start - 1;
    if (repeats > 0) runs.push(-repeats);
  }
  return runs;
}

/** The cells are signed, because V8 allocates a number above 2³¹ when it is passed to a function. */
export function unpackRuns(runs: readonly number[], length: number): Int32Array {
  const cells = new Int32Array(length);
  let at = 0;
  for (const run of runs) {
    if (run >= 0) cells[at++] = run;
    else {
      const repeats = -run;
      cells.fill(cells[at - 1], at, at + repeats);
      at += repeats;
    }
  }
  return cells;
}
