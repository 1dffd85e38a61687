import { perform } from '../score/score.ts';
import { hiss, thump } from '../synth/drums.ts';
import { decay, glide, swell } from '../synth/envelopes.ts';
import { filter } from '../synth/filters.ts';
import { chime } from '../synth/instruments.ts';
import { saw, sine } from '../synth/oscillators.ts';
import { mix, sound } from '../synth/signal.ts';
import { lullaby } from '../tunes/story-jingles.ts';
import { type Effect, run } from './effect.ts';

const creak = sound(0.22, swell(0.22), (rate) =>
  filter(rate, 'band', glide(700, 1300, 0.2), saw(rate, glide(55, 110, 0.2)), 4),
);

/** A church bell's partials as multiples of its note. The minor third is what makes it a bell. */
const PARTIALS = [0.5, 1, 1.006, 1.19, 1.5, 2, 2.51, 3.01, 4.17, 5.43];
const toll = mix([
  { sound: hiss(2200, 0.02), gain: 1.5 },
  ...PARTIALS.map((ratio) => ({
    gain: 1 / (1 + Math.abs(ratio - 2) * 0.6),
    sound: sound(
      4,
      (seconds) => Math.exp(-seconds * ratio * 0.55) * (1 - seconds / 4),
      (rate) => sine(rate, 220 * ratio),
    ),
  })),
]);

export const fieldEffects: Readonly<Record<string, Effect>> = {
  door: {
    lufs: -16,
    sound: mix([
      { sound: creak, gain: 0.6 },
      { sound: thump(190, 80, 0.04), at: 0.2 },
      { sound: hiss(1200, 0.015), at: 0.2 },
    ]),
  },
  chest: {
    lufs: -13,
    sound: mix([{ sound: creak }, { sound: run(chime, 'F5 A5 C6 F6 A6', 0.06, 0.3), at: 0.18 }]),
  },
  lever: {
    lufs: -14,
    sound: mix([
      ...[0, 0.05, 0.1, 0.15].map((at) => ({ sound: hiss(2000 + at * 6000, 0.008), at })),
      { sound: thump(240, 70, 0.06), at: 0.22 },
      { sound: sound(0.25, decay(0.05), (rate) => sine(rate, 930)), at: 0.22, gain: 0.3 },
    ]),
  },
  bell: { lufs: -11, sound: toll },
  rest: { lufs: -14, sound: perform(lullaby) },
  item: { lufs: -13, sound: run(chime, 'C6 A5 C6 F6', 0.08, 0.25) },
};
