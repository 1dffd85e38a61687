import type { Signal } from './signal.ts';

/** Falls to 1/e after `fall` seconds, like anything struck. */
export function decay(fall: number): Signal {
  return (seconds) => Math.exp(-seconds / fall);
}

/** Rises and falls once over `length` seconds, like something passing by. */
export function swell(length: number): Signal {
  return (seconds) => Math.sin(Math.PI * Math.min(1, seconds / length) ** 0.65) ** 2;
}

export interface Adsr {
  readonly attack: number;
  readonly fall: number;
  readonly sustain: number;
  readonly release: number;
}

export function adsr({ attack, fall, sustain, release }: Adsr, held: number): Signal {
  return (seconds) => {
    const body = sustain + (1 - sustain) * Math.exp(-seconds / fall);
    const tail = Math.max(0, 1 - Math.max(0, seconds - held) / release);
    return Math.min(1, seconds / attack) * body * tail ** 2;
  };
}

/** Moves by equal ratios, because that is how pitch and brightness are heard. */
export function glide(from: number, to: number, length: number): Signal {
  return (seconds) => from * (to / from) ** Math.min(1, seconds / length);
}

/** Starts late, so that quick notes stay in tune and only long ones sing. */
export function vibrato(hertz: number, cents: number): Signal {
  return (seconds) => {
    const onset = Math.min(1, Math.max(0, seconds - 0.12) / 0.2);
    return hertz * 2 ** ((onset * cents * Math.sin(2 * Math.PI * 5.6 * seconds)) / 1200);
  };
}
