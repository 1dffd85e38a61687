import { accompany, groove } from '../score/accompaniment.ts';
import { phrase, repeat, rest, sequence } from '../score/notation.ts';
import type { Score } from '../score/score.ts';
import { drums } from '../synth/drums.ts';
import { bass, concertina, fife, lead, pluck } from '../synth/instruments.ts';

// A G major hornpipe: A A B A, with the B section in long notes to rest the ear.
const A_CHORDS = 'G | C G | Em | Am D | G | C G | C D | G';
const B_CHORDS = 'C | D | Bm | Em | C | G | F | D';
const CHORDS = [A_CHORDS, A_CHORDS, B_CHORDS, A_CHORDS].join('|');

const a = phrase(
  4,
  `
  G5:1 D5:.5 G5 r A5 B5:1 | C6:.5 B5 A5 G5 D5:2 | E5:1 B4:.5 E5 r F#5 G5:1 | A5:.5 G5 E5 C5 D5:1 E5:.5 F#5 |
  G5:1 D5:.5 G5 r A5 B5:1 | C6:.5 D6 E6:1 D6 B5 | C6:.5 B5 A5 G5 F#5 D5 A5:1 | G5:1 G5 G5 r`,
);
const b = phrase(
  4,
  `
  E5:1.5 G5:.5 C6:2 | A5:1.5 F#5:.5 D5:2 | D5:1.5 F#5:.5 B5:1 A5 | G5:3 F#5:.5 G5 |
  E5:1.5 G5:.5 C6:1 E6 | D6:1.5 B5:.5 G5:2 | A5:1.5 C6:.5 A5:1 F5 | F#5:1 A5 D5:.5 D5 E5 F#5`,
);
const counter = phrase(
  4,
  `
  B4:2 D5 | E5 B4 | G4 B4 | C5:1 A4 F#4 A4 | B4:2 D5 | E5:1 G5 G5 D5 | E5:2 D5:1 C5 | B4:1 B4 B4:.5 D5 B4 A4`,
);
const rhythm = groove(4, 'k:.5 h s h k k+h s h');
const section = sequence(
  groove(4, 'k+c:.5 h s h k k+h s h'),
  repeat(6, rhythm),
  groove(4, 'k+s:1 k+s k+s:.5 s:.25 s t:.5 t'),
);

export const voyage: Score = {
  tempo: [{ beat: 0, bpm: 168 }],
  parts: {
    melody: { instrument: lead, gain: 0.9, echo: 0.75, phrase: sequence(a, a, rest(32), a) },
    bridge: { instrument: fife, gain: 0.65, echo: 0.75, phrase: sequence(rest(64), b, rest(32)) },
    counter: {
      instrument: concertina,
      gain: 0.42,
      phrase: sequence(rest(32), counter, rest(32), counter),
    },
    ripple: {
      instrument: pluck,
      gain: 0.35,
      phrase: sequence(rest(64), accompany(4, B_CHORDS, '1:.5 5 8 5 3 5 8 5', 'B3'), rest(32)),
    },
    harmony: {
      instrument: concertina,
      gain: 0.25,
      phrase: accompany(4, CHORDS, 'r:.5 1+3+5 r 1+3+5 r 1+3+5 r 1+3+5', 'A3', 'close'),
    },
    bass: { instrument: bass, gain: 0.8, phrase: accompany(4, CHORDS, '1:1 5 1:.5 1 5:1', 'C2') },
    drums: { instrument: drums, gain: 0.9, phrase: repeat(4, section) },
  },
};
