import { perform } from '../score/score.ts';
import { decay } from '../synth/envelopes.ts';
import { chime, fife } from '../synth/instruments.ts';
import { triangle } from '../synth/oscillators.ts';
import { sound } from '../synth/signal.ts';
import { record } from '../tunes/jingles.ts';
import { type Effect, run } from './effect.ts';

/** Pitched in D, the key of the theme they play over. */
export const menuEffects: Readonly<Record<string, Effect>> = {
  move: { lufs: -17, sound: sound(0.07, decay(0.02), (rate) => triangle(rate, 880)) },
  confirm: { lufs: -13, sound: run(chime, 'D5 A5 D6', 0.05, 0.13) },
  cancel: { lufs: -15, sound: run(fife, 'A4 D4', 0.07, 0.08) },
  tally: { lufs: -18, sound: sound(0.035, decay(0.014), (rate) => triangle(rate, 1175)) },
  talk: { lufs: -23, sound: sound(0.03, decay(0.01), (rate) => triangle(rate, 587)) },
  record: { lufs: -12, sound: perform(record) },
  coin: { lufs: -15, sound: run(chime, 'D6 G6 B6', 0.04, 0.1) },
};
