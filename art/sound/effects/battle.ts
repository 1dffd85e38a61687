import { perform } from '../score/score.ts';
import { hiss, thump } from '../synth/drums.ts';
import { echo } from '../synth/echo.ts';
import { decay, glide } from '../synth/envelopes.ts';
import { chime, fife, lead, pluck } from '../synth/instruments.ts';
import { triangle } from '../synth/oscillators.ts';
import { mix, sound } from '../synth/signal.ts';
import { levelUp, victory } from '../tunes/story-jingles.ts';
import { type Effect, run } from './effect.ts';

export const battleEffects: Readonly<Record<string, Effect>> = {
  encounter: {
    lufs: -13,
    sound: mix([
      { sound: run(lead, 'A4 D#5 A5 C5 F#5 C6 D#5 A5 D#6', 0.045, 0.15) },
      { sound: hiss(glide(600, 5000, 0.5), 0.16), gain: 0.7 },
    ]),
  },
  strike: {
    lufs: -13,
    sound: mix([
      { sound: hiss(glide(4000, 900, 0.1), 0.04), gain: 1.4 },
      { sound: thump(260, 70, 0.05), at: 0.02 },
    ]),
  },
  skill: {
    lufs: -13,
    sound: mix([
      { sound: run(pluck, 'A4 E5 A5 E6 A6', 0.035, 0.1), gain: 0.5 },
      { sound: hiss(glide(5000, 600, 0.4), 0.11), at: 0.14, gain: 1.3 },
      { sound: thump(220, 60, 0.08), at: 0.16 },
    ]),
  },
  mend: { lufs: -14, sound: echo(run(chime, 'C5 E5 G5 B5 E6', 0.07, 0.2), 0.12, 0.3) },
  faint: {
    lufs: -15,
    sound: mix([
      { sound: run(fife, 'E5 C5 A4 D#4', 0.07, 0.14), gain: 0.5 },
      { sound: sound(0.6, decay(0.16), (rate) => triangle(rate, glide(440, 70, 0.5))) },
    ]),
  },
  victory: { lufs: -12, sound: perform(victory) },
  'level-up': { lufs: -12, sound: perform(levelUp) },
};
