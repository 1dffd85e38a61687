import { type Control, type Signal, valueAt } from './signal.ts';

/** A state-variable filter in trapezoidal form, which stays stable while its cutoff sweeps. */
export function filter(
  rate: number,
  mode: 'low' | 'band' | 'high',
  cutoff: Control,
  input: Signal,
  resonance = Math.SQRT1_2,
): Signal {
  let bandState = 0;
  let lowState = 0;
  return (seconds) => {
    const gain = Math.tan(Math.PI * Math.min(0.45, valueAt(cutoff, seconds) / rate));
    const feedback = 1 / resonance + gain;
    const high = (input(seconds) - feedback * bandState - lowState) / (1 + gain * feedback);
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = gain * high + band;
    lowState = gain * band + low;
    if (mode === 'band') return band;
    return mode === 'low' ? low : high;
  };
}
