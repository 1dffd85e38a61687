// The order of text that runs both ways. bidi-js has Unicode's algorithm (UAX #9); this gives it clusters.

import bidiFactory, { type BidiCharTypeName } from 'bidi-js';

const bidi = bidiFactory();

/** Characters of the same class, for those that take two UTF-16 units. The rest of those, such as emoji, are neutral. */
const STAND_INS: Partial<Record<BidiCharTypeName, string>> = { L: 'a', R: 'א', AL: 'ب', EN: '1', AN: '١' };
const NEUTRAL = '\ufffc';

/** bidi-js reads one UTF-16 unit at a time, and would take each half of an emoji for a Latin letter. */
function unitOf(cluster: string): string {
  if (cluster.codePointAt(0)! <= 0xffff) return cluster[0];
  return STAND_INS[bidi.getBidiCharTypeName(cluster)] ?? NEUTRAL;
}

/** A level for each cluster. Odd ones run from right to left. */
export function levelsOf(clusters: readonly string[], isRightToLeft: boolean): Uint8Array {
  return bidi.getEmbeddingLevels(clusters.map(unitOf).join(''), isRightToLeft ? 'rtl' : 'ltr').levels;
}

/** One line's clusters, from left to right. They go by their levels alone, so the line must not end in a space. */
export function inVisualOrder<Item extends { level: number }>(line: readonly Item[]): Item[] {
  const levels = Uint8Array.from(line, ({ level }) => level);
  const paragraphs = [{ start: 0, end: line.length - 1, level: 0 }];
  return bidi.getReorderedIndices(NEUTRAL.repeat(line.length), { levels, paragraphs }).map((at) => line[at]);
}
