/** Edits from one word to the other, where swapping two neighbours counts as one. */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    const row: number[] = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const above = rows[i - 1];
      row[j] = i ? Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1)) : j;
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

/** The known name that `typed` is most likely a slip for. */
export function closest(typed: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  // Never as many edits as it has letters: "z" is no slip for "x".
  let limit = Math.min(4, Math.ceil(typed.length / 3) + 1, typed.length);
  for (const name of known) {
    if (Math.abs(name.length - typed.length) >= limit) continue;
    const distance = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (distance < limit) [best, limit] = [name, distance];
  }
  return best;
}

/** `no kind "crb"; did you mean "crab"?` With nothing close, a short list of what there is. */
export function noSuch(what: string, typed: string, known: Iterable<string>): string {
  const names = [...known];
  const guess = closest(typed, names);
  const list = names.length > 0 && names.length <= 12 ? `; expected one of "${names.join('", "')}"` : '';
  return `no ${what} ${JSON.stringify(typed)}${guess === undefined ? list : `; did you mean "${guess}"?`}`;
}
