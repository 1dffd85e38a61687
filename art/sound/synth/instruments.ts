import { type Adsr, adsr, decay, glide, vibrato } from './envelopes.ts';
import { filter } from './filters.ts';
import { fm, hertzOf, pulse, saw, sine, triangle } from './oscillators.ts';
import { type Signal, type Sound, sound } from './signal.ts';

/** Plays a MIDI key for some seconds; the sound may ring on beyond them. */
export type Instrument = (key: number, seconds: number) => Sound;

function sustained(shape: Adsr, patch: (rate: number, hertz: number) => Signal): Instrument {
  return (key, seconds) => {
    // Letting go early keeps repeated notes distinct.
    const held = seconds - Math.min(0.04, seconds * 0.2);
    return sound(held + shape.release, adsr(shape, held), (rate) => patch(rate, hertzOf(key)));
  };
}

export const lead = sustained({ attack: 0.004, fall: 0.12, sustain: 0.65, release: 0.07 }, (rate, hertz) =>
  filter(rate, 'low', 4200, pulse(rate, vibrato(hertz, 22), 0.25)),
);

export const fife = sustained({ attack: 0.012, fall: 0.2, sustain: 0.75, release: 0.09 }, (rate, hertz) =>
  filter(rate, 'low', hertz * 3, pulse(rate, vibrato(hertz, 25), 0.5)),
);

/** Two reeds a few cents apart: their beating is what makes a squeezebox. */
export const concertina = sustained(
  { attack: 0.02, fall: 0.25, sustain: 0.75, release: 0.08 },
  (rate, hertz) => {
    const main = pulse(rate, hertz * 0.999, 0.35);
    const sharp = saw(rate, hertz * 1.004);
    return filter(rate, 'low', 2600, (seconds) => 0.75 * main(seconds) + 0.4 * sharp(seconds));
  },
);

export const brass = sustained({ attack: 0.015, fall: 0.2, sustain: 0.75, release: 0.1 }, (rate, hertz) => {
  const reed = saw(rate, vibrato(hertz, 28));
  const body = pulse(rate, hertz / 2, 0.5);
  return filter(rate, 'low', glide(900, 3400, 0.06), (seconds) => reed(seconds) + 0.35 * body(seconds), 1.1);
});

/** The pulse adds overtones, without which small speakers would lose the bass line. */
export const bass = sustained({ attack: 0.004, fall: 0.15, sustain: 0.6, release: 0.04 }, (rate, hertz) => {
  const body = triangle(rate, hertz);
  const edge = filter(rate, 'low', glide(1400, 500, 0.15), pulse(rate, hertz, 0.25));
  return (seconds) => body(seconds) + 0.45 * edge(seconds);
});

export const growl = sustained({ attack: 0.004, fall: 0.1, sustain: 0.65, release: 0.04 }, (rate, hertz) =>
  filter(rate, 'low', glide(2000, 450, 0.14), saw(rate, hertz), 1.8),
);

export const pluck: Instrument = (key) =>
  sound(0.4, decay(0.09), (rate) => fm(rate, hertzOf(key), 1, glide(2.6, 0.4, 0.15)));

export const chime: Instrument = (key, seconds) =>
  sound(seconds * 2 + 0.1, decay(seconds * 0.45 + 0.02), (rate) => {
    const strike = fm(rate, hertzOf(key), 2, glide(0.9, 0.1, 0.2));
    const shimmer = sine(rate, hertzOf(key) * 1.003);
    return (time) => 0.75 * strike(time) + 0.25 * shimmer(time);
  });
