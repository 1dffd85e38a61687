/** Everything that came from outside since a screen was entered. All channels start at 0. */
export interface Recording {
  /** Updates that it covers. */
  ticks: number;
  /** Triples of tick, channel and new value, in order. */
  changes: number[];
}

/** Copies `next` into `current`, and notes what differed as one more tick of the recording. */
export function recordTick(recording: Recording, current: Int32Array, next: Int32Array): void {
  for (let channel = 0; channel < current.length; channel++) {
    if (current[channel] === next[channel]) continue;
    current[channel] = next[channel];
    recording.changes.push(recording.ticks, channel, next[channel]);
  }
  recording.ticks++;
}
