import { accompany, groove } from '../score/accompaniment.ts';
import { phrase, repeat, rest, sequence } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, chime, fife, pluck } from '../synth/instruments.ts';

// D minor, with chords from outside the key to keep the listener unsure of the way.
const CHORDS = 'Dm | G | Dm | Bb | Gm | Eb | Bb | A | Dm | Fm | Dm | Bb | Gm | Eb | E | A';

const call = phrase(
  4,
  `
  A5:2 F5:1 E5 | D5:1 B4:3 | A5:2 F5:1 A5 | D6:3 r:1 |
  Bb5:2 A5:1 G5 | G5:1 Eb5:3 | F5:2 D5:1 E5 | C#5:3 r:1`,
);
const answer = phrase(
  4,
  `
  D5:3 A4:1 | C5:2 Ab4 | A4:1 D5 E5 F5 | F5:3 r:1 |
  G5:2 D5 | Eb5:1.5 G5:.5 Bb4:2 | B4:2 G#4 | A4:3 r:1`,
);

export const cave: Score = {
  tempo: [{ beat: 0, bpm: 108 }],
  parts: {
    call: { instrument: chime, gain: 0.8, echo: 0.75, phrase: sequence(call, rest(32)) },
    answer: { instrument: fife, gain: 0.42, echo: 1.5, phrase: sequence(rest(32), answer) },
    ripple: {
      instrument: pluck,
      gain: 0.36,
      echo: 0.75,
      phrase: accompany(4, CHORDS, '1:.5 5 8 5 r 3 8 5', 'G3'),
    },
    drips: {
      instrument: pluck,
      gain: 0.14,
      echo: 0.75,
      phrase: repeat(4, phrase(8, 'r:3.5 A6:.5 r:4 | r:6.5 D7:.25 A6 r:1')),
    },
    bass: { instrument: bass, gain: 0.5, phrase: accompany(4, CHORDS, '1:4', 'D2') },
    drums: { instrument: drums, gain: 0.35, phrase: repeat(16, groove(4, 'k:.5 k:3.5')) },
  },
};
