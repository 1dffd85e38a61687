import { filter } from './filters.ts';

const KNEE = 0.6;
/** Leaves room for the overshoot that resampling and Vorbis add. */
const CEILING = 0.84;

/** Has no memory, so it cannot put a seam into a loop. */
function softLimit(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  if (over <= 0) return sample;
  return Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

/** Approximate LUFS (K-weighted, ungated) of the loudest stretch of `window` seconds. */
function loudness(samples: Float32Array, rate: number, window: number): number {
  let input = 0;
  const body = filter(rate, 'high', 38, () => input, 0.5);
  const treble = filter(rate, 'high', 1600, () => input, 0.6);
  const powers = samples.map((sample) => {
    input = sample;
    return body(0) ** 2 + 1.5 * treble(0) ** 2;
  });
  const width = Math.round(window * rate);
  let sum = 0;
  let most = 0;
  powers.forEach((power, index) => {
    sum += power - (powers[index - width] ?? 0);
    most = Math.max(most, sum);
  });
  return -0.691 + 10 * Math.log10(most / width);
}

/** Brings the loudest `window` seconds to `lufs`, then rounds off the peaks. */
export function master(samples: Float32Array, rate: number, lufs: number, window: number): Float32Array {
  const gain = 10 ** ((lufs - loudness(samples, rate, window)) / 20);
  return samples.map((sample) => softLimit(sample * gain));
}
