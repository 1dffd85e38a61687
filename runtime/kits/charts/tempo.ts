export interface TempoChange {
  beat: number;
  bpm: number;
}

/**
 * Returns the function from a beat to milliseconds of audio. Of two changes on one beat the later wins,
 * and the first tempo reaches back to beat 0.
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
    let at = 0;
    for (let stride = 1 << 24; stride > 0; stride >>= 1)
      if (stretches[at + stride]?.beat <= beat) at += stride;
    return stretches[at].ms + (beat - stretches[at].beat) * stretches[at].msPerBeat;
  };
}
