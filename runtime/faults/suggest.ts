/** Edits from one word to the other, where swapping two neighbours counts as one. */
function editDistance(a: string, b: string): number {
  // rows[i][j] is the distance between the first i letters of `a` and the first j of `b`.
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1];
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replacement = a[i - 1] === b[j - 1] ? 0 : 1;
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + replacement);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (isSwap) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** The known name that `typed` is most likely a typo for. */
export function closest(typed: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  // Fewer edits than the word has letters, so that "z" is not taken for a typo of "x".
  let limit = Math.min(4, Math.ceil(typed.length / 3) + 1, typed.length);
  for (const name of known) {
    if (Math.abs(name.length - typed.length) >= limit) continue;
    const distance = editDistance(typed.toLowerCase(), name.toLowerCase());
    if (distance >= limit) continue;
    best = name;
    limit = distance;
  }
  return best;
}

/** `; did you mean "crab"?` With nothing close, a short list of what there is. */
function hint(typed: string, names: string[]): string {
  const guess = closest(typed, names);
  if (guess !== undefined) return `; did you mean "${guess}"?`;
  return names.length > 0 && names.length <= 12 ? `; expected one of "${names.join('", "')}"` : '';
}

/** `no kind "crb"; did you mean "crab"?` */
export function noSuch(what: string, typed: string, known: Iterable<string>): string {
  return `no ${what} ${JSON.stringify(typed)}${hint(typed, [...known])}`;
}

/** An error's message, with the hint that `unknownName` leaves out in a built game. */
export function messageWithHint(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { unknownName } = error as { unknownName?: { typed: string; known: string[] } };
  return error.message + (unknownName ? hint(unknownName.typed, unknownName.known) : '');
}
