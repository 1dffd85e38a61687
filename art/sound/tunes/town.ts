import { accompany, groove } from '../score/accompaniment.ts';
import { phrase, repeat, rest, sequence } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, chime, concertina, fife, pluck } from '../synth/instruments.ts';

// An F major waltz, A A B A.
const A_CHORDS = 'F | Am | Bb | F | Gm | Dm | C | F';
const B_CHORDS = 'Bb | C | Am | Dm | Bb | F | G | C';
const CHORDS = [A_CHORDS, A_CHORDS, B_CHORDS, A_CHORDS].join('|');

const a = phrase(
  3,
  `
  A4:1 C5 F5 | E5:2 C5:1 | D5:1.5 F5:.5 D5:1 | C5:3 |
  Bb4:1 D5 G5 | F5:1.5 E5:.5 D5:1 | C5:1 G5 E5 | F5:2 r:1`,
);
const b = phrase(
  3,
  `
  F5:2 Bb5:1 | G5:1.5 F5:.5 E5:1 | E5:2 A5:1 | F5:1.5 E5:.5 D5:1 |
  D5:1 F5 Bb5 | A5:2 F5:1 | G5:1 D5 B4 | C5:2 Bb4:1`,
);
const counter = phrase(3, 'F4:3 | A4 | Bb4:2 F4:1 | A4:1 G4 F4 | G4:3 | A4 | G4:2 Bb4:1 | A4:2 r:1');

export const town: Score = {
  tempo: [{ beat: 0, bpm: 140 }],
  parts: {
    melody: { instrument: fife, gain: 0.7, echo: 1, phrase: sequence(a, a, rest(24), a) },
    squeezebox: { instrument: concertina, gain: 0.8, echo: 1, phrase: sequence(rest(48), b, rest(24)) },
    counter: { instrument: concertina, gain: 0.3, phrase: repeat(2, sequence(rest(24), counter)) },
    sparkle: {
      instrument: chime,
      gain: 0.2,
      phrase: sequence(rest(48), accompany(3, B_CHORDS, '1:1 5 8', 'F4'), rest(24)),
    },
    harmony: {
      instrument: pluck,
      gain: 0.26,
      phrase: accompany(3, CHORDS, 'r:1 1+3+5 1+3+5', 'G3', 'close'),
    },
    bass: { instrument: bass, gain: 0.6, phrase: accompany(3, CHORDS, '1:2 5:1', 'D2') },
    drums: { instrument: drums, gain: 0.3, phrase: repeat(32, groove(3, 'k:1 h h')) },
  },
};
