// A loop whose every sample is known, to measure decoded sound against.
// `fixtures/sounds/tone.opus` is this tone in stereo at 48 kHz, and `centre.ogg` has it on the centre of six channels.

export const TONE_SECONDS = 1.2;
/** Each has a whole number of cycles in the loop, and together they repeat at no shorter interval. */
const CYCLES = [131, 397, 863, 1511];

/** The second channel is the first upside down. */
export function toneAt(seconds: number, channel: number = 0): number {
  const sum = CYCLES.reduce(
    (all, cycles) => all + Math.cos((2 * Math.PI * cycles * seconds) / TONE_SECONDS),
    0,
  );
  return (channel === 0 ? 0.15 : -0.15) * sum;
}

export function toneSamples(sampleRate: number, channels: number): Float32Array[] {
  return Array.from({ length: channels }, (_, channel) =>
    new Float32Array(sampleRate * TONE_SECONDS).map((_zero, at) => toneAt(at / sampleRate, channel)),
  );
}
