import { decay, glide } from './envelopes.ts';
import { filter } from './filters.ts';
import type { Instrument } from './instruments.ts';
import { noise, sine } from './oscillators.ts';
import { type Control, mix, type Sound, sound } from './signal.ts';

/** A falling sine: the body of every drum and impact. */
export function thump(from: number, to: number, fall: number): Sound {
  return sound(fall * 5, decay(fall), (rate) => sine(rate, glide(from, to, fall * 1.2)));
}

/** A burst of band-passed noise. */
export function hiss(centre: Control, fall: number): Sound {
  return sound(fall * 5, decay(fall), (rate) => filter(rate, 'band', centre, noise(7), 0.9));
}

/** General MIDI keys, so drum parts are ordinary notes to whatever reads a score. */
export const DRUM_KEYS = { kick: 36, snare: 38, hat: 42, tom: 45, crash: 49 } as const;

const KIT = new Map<number, Sound>([
  [DRUM_KEYS.kick, thump(170, 50, 0.055)],
  [
    DRUM_KEYS.snare,
    mix([
      { sound: hiss(2400, 0.045), gain: 1.1 },
      { sound: thump(260, 180, 0.03), gain: 0.45 },
    ]),
  ],
  [DRUM_KEYS.hat, mix([{ sound: hiss(7000, 0.016), gain: 0.32 }])],
  [DRUM_KEYS.tom, mix([{ sound: thump(200, 105, 0.08), gain: 0.8 }])],
  [DRUM_KEYS.crash, mix([{ sound: hiss(glide(6000, 3500, 1), 0.3), gain: 0.45 }])],
]);

export const drums: Instrument = (key) => {
  const drum = KIT.get(key);
  if (!drum) throw new Error(`No drum on key ${key}`);
  return drum;
};
