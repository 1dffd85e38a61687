export interface TempoChange {
  beat: number;
  bpm: number;
}

/**
 * Returns the function from a beat to milliseconds of audio. Of two changes on one beat the later wins,
 * and the first tempo also applies from beat 0.
 */
export function tempoMap(changes: readonly TempoChange[], offsetMs: number): (beat: number) => number {
  const byBeat = [...new Map(changes.map(({ beat, bpm }) => [beat, bpm]))].toSorted(([a], [b]) => a - b);
  const stretches: { beat: number; ms: number; msPerBeat: number }[] = [];
  for (const [beat, bpm] of byBeat) {
    const last = stretches.at(-1);
    const start = last
      ? { beat, ms: last.ms + (beat - last.beat) * last.msPerBeat }
      : { beat: 0, ms: offsetMs };
    stretches.push({ ...start, msPerBeat: 60_000 / bpm });
  }
  return (beat): number => {
    // A binary search for the last stretch that starts by this beat.
    let at = 0;
    let end = stretches.length;
    while (end - at > 1) {
      const middle = (at + end) >> 1;
      if (stretches[middle].beat <= beat) at = middle;
      else end = middle;
    }
    return stretches[at].ms + (beat - stretches[at].beat) * stretches[at].msPerBeat;
  };
}
