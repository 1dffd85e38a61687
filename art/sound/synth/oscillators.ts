import { type Control, type Signal, valueAt } from './signal.ts';

const TURN = 2 * Math.PI;

export function hertzOf(midiKey: number): number {
  return 440 * 2 ** ((midiKey - 69) / 12);
}

function oscillator(
  rate: number,
  hertz: Control,
  wave: (phase: number, step: number, seconds: number) => number,
): Signal {
  let phase = 0;
  return (seconds) => {
    const step = valueAt(hertz, seconds) / rate;
    const sample = wave(phase, step, seconds);
    phase = (phase + step) % 1;
    return sample;
  };
}

/** Rounds off the jump (PolyBLEP), which would otherwise alias audibly at these low rates. */
function smoothRamp(phase: number, step: number): number {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  if (phase > 1 - step) return ramp - (1 + (phase - 1) / step) ** 2;
  return ramp;
}

export function sine(rate: number, hertz: Control): Signal {
  return oscillator(rate, hertz, (phase) => Math.sin(TURN * phase));
}

export function saw(rate: number, hertz: Control): Signal {
  return oscillator(rate, hertz, smoothRamp);
}

/** Made of two ramps, so that it has no DC offset at any duty. */
export function pulse(rate: number, hertz: Control, duty: number): Signal {
  return oscillator(
    rate,
    hertz,
    (phase, step) => smoothRamp(phase, step) - smoothRamp((phase + duty) % 1, step),
  );
}

/** Summed from harmonics, so that none lies above the Nyquist frequency. */
export function triangle(rate: number, hertz: Control): Signal {
  return oscillator(rate, hertz, (phase, step) => {
    let sum = 0;
    for (let harmonic = 1; harmonic <= 11 && harmonic * step < 0.5; harmonic += 2) {
      sum += Math.sin(TURN * harmonic * phase) / (harmonic % 4 === 1 ? harmonic ** 2 : -(harmonic ** 2));
    }
    return (sum * 8) / Math.PI ** 2;
  });
}

/** Two-operator FM: whole ratios sound like strings, the others like metal. */
export function fm(rate: number, hertz: number, ratio: number, depth: Control): Signal {
  const modulator = sine(rate, hertz * ratio);
  return oscillator(rate, hertz, (phase, _step, seconds) =>
    Math.sin(TURN * phase + valueAt(depth, seconds) * modulator(seconds)),
  );
}

/** Seeded (xorshift), so every render gives the same bytes. */
export function noise(seed: number): Signal {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}
