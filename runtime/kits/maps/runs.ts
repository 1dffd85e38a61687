// Most layers are mostly empty or mostly grass, so cells travel as runs.

export function packRuns(cells: Uint32Array): number[] {
  const runs: number[] = [];
  for (let at = 0; at < cells.length;) {
    const start = at;
    while (at < cells.length && cells[at] === cells[start]) at++;
    runs.push(cells[start]);
    if (at - start > 1) runs.push(start + 1 - at);
  }
  return runs;
}

/** Signed, because a number above 2³¹ would be boxed on its way through a function. */
export function unpackRuns(runs: readonly number[], length: number): Int32Array {
  const cells = new Int32Array(length);
  let at = 0;
  for (const run of runs) {
    if (run >= 0) cells[at++] = run;
    else cells.fill(cells[at - 1], at, (at -= run));
  }
  return cells;
}
