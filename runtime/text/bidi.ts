// The order of text that runs both ways, by Unicode's bidirectional algorithm (UAX #9). The marks U+200E and U+200F
// count, but embeddings and isolates do not: a full library's tables would be in every game that has dialogue.

/** One letter for each class of the standard, so that its rules can be written as patterns. The first that matches holds. */
const CLASSES = Object.entries({
  /** European and Arabic numbers. */
  e: /^[\d\u06f0-\u06f9\uff10-\uff19²³¹]/,
  n: /^[\u0660-\u0669\u066b\u066c]/,
  /** What may stand inside or beside a number. */
  '+': /^[+\u2212-]/,
  ',': /^[,.:/\u00a0\u060c\u202f]/,
  $: /^[#%°‰\u066a\p{Sc}]/u,
  /** Arabic letters, other letters that run from right to left, and those that run from left to right. */
  A: /^[\u0600-\u07bf\u0860-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/,
  R: /^[\u0590-\u085f\u200f\ufb1d-\ufb4f]/,
  L: /^[\p{L}\p{Nd}\u200e]/u,
});
const NEUTRAL = ' ';
const OPENING = '([{';
const CLOSING = ')]}';
const RIGHT_TO_LEFT_LANGUAGE = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

function classOf(cluster: string): string {
  return CLASSES.find(([, pattern]) => pattern.test(cluster))?.[0] ?? NEUTRAL;
}

/** The first letter alone will not do, since a line may begin with a name in another script. */
export function runsRightToLeft(text: string, language: string = ''): boolean {
  const letters = (text.match(/\p{L}/gu) ?? []).map((letter) => classOf(letter) !== 'L');
  if (RIGHT_TO_LEFT_LANGUAGE.test(language)) return letters.length === 0 || letters.includes(true);
  const isMost = letters.filter(Boolean).length * 2 > letters.length;
  return [letters[0], letters.at(-1), isMost].filter(Boolean).length >= 2;
}

/** Rules W2 to W7. They leave L, R, the two kinds of number, and neutrals. */
function resolveNumbers(classes: string): string {
  return classes
    .replaceAll(/A[^LRA]*/g, (run) => run.replaceAll('e', 'n').replace('A', 'R'))
    .replaceAll(/(e)[+,](?=e)|(n),(?=n)/g, '$1$1$2$2')
    .replaceAll(/[$e]+/g, (run) => (run.includes('e') ? 'e'.repeat(run.length) : run))
    .replaceAll(/[+,$]/g, NEUTRAL)
    .replaceAll(/L[^LR]*/g, (run) => run.replaceAll('e', 'L'));
}

/** Rule N0: both brackets of a pair go the same way. `sides` has the paragraph's own direction at each end. */
function resolveBrackets(sides: string[], clusters: readonly string[]): void {
  const open: number[] = [];
  const pairs: [number, number][] = [];
  for (const [index, cluster] of clusters.entries()) {
    if (OPENING.includes(cluster)) open.push(index);
    if (!CLOSING.includes(cluster)) continue;
    const depth = open.findLastIndex((at) => clusters[at] === OPENING[CLOSING.indexOf(cluster)]);
    if (depth >= 0) pairs.push([open.splice(depth)[0] + 1, index + 1]);
  }
  for (const [from, to] of pairs.toSorted(([a], [b]) => a - b)) {
    const inside = sides.slice(from, to).filter((side) => side !== NEUTRAL);
    if (inside.length === 0) continue;
    const before = sides.slice(0, from).findLast((side) => side !== NEUTRAL)!;
    sides[from] = sides[to] = inside.includes(sides[0]) ? sides[0] : before;
  }
}

/** A level for each cluster. Odd ones run from right to left. */
export function levelsOf(clusters: readonly string[], isRightToLeft: boolean): number[] {
  const base = isRightToLeft ? 'R' : 'L';
  const classes = resolveNumbers(base + clusters.map(classOf).join('') + base);
  const sides = [...classes.replaceAll(/[en]/g, 'R')];
  resolveBrackets(sides, clusters);
  const resolved = sides
    .join('')
    .replaceAll(/ +/g, (gap, at: number) =>
      (sides[at - 1] === sides[at + gap.length] ? sides[at - 1] : base).repeat(gap.length),
    );
  return clusters.map((_, index): number => {
    if ('en'.includes(classes[index + 1])) return 2;
    if (resolved[index + 1] === 'R') return 1;
    return isRightToLeft ? 2 : 0;
  });
}

/** One line's clusters, from left to right. */
export function inVisualOrder<Item extends { level: number }>(line: readonly Item[]): Item[] {
  const order = [...line];
  for (const level of [2, 1]) {
    for (let from = 0; from < order.length; from++) {
      let to = from;
      while (order[to]?.level >= level) to++;
      for (const [step, item] of order.slice(from, to).entries()) order[to - 1 - step] = item;
      from = to;
    }
  }
  return order;
}
